"""Write generated files into a folder where their owner may have edited them."""

import hashlib
import json
from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path

RECORD = ".written.json"  # each file's digest, as it was last written from here


def add_overwrite_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--overwrite", action="store_true", help="replace edited files without asking"
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _may_replace(edited: list[Path]) -> bool:
    print("These files were changed after they were written:", *edited, sep="\n  ")
    try:
        agreed = input("Replace them? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:  # nobody is there to ask
        agreed = False
    if not agreed:
        print("\nThey are kept. To replace them, answer y, or pass --overwrite.")
    return agreed


def save(files: Mapping[str, bytes], folder: Path, overwrite: bool = False) -> None:
    """Write `files`, by their paths in `folder`. Ask before replacing edited ones."""
    record = folder / RECORD
    written: dict[str, str] = {}
    if record.exists():
        written = json.loads(record.read_text("utf-8"))

    def is_edited(name: str) -> bool:
        path = folder / name
        if not path.exists():
            return False
        ours = [written.get(name), _digest(files[name])]
        return _digest(path.read_bytes()) not in ours

    kept = []
    if not overwrite:
        edited = [name for name in files if is_edited(name)]
        if edited and not _may_replace([folder / name for name in edited]):
            kept = edited
    for name, content in files.items():
        if name not in kept:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            written[name] = _digest(content)
    record.write_text(json.dumps(written, indent=1), "utf-8")
