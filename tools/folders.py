"""Write generated files into a folder where their owner may have edited them."""

import hashlib
import json
from argparse import ArgumentParser
from collections.abc import Collection, Mapping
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


def _recorded(record: Path) -> dict[str, str]:
    if not record.exists():
        return {}
    try:
        return dict(json.loads(record.read_text("utf-8")))
    except (ValueError, TypeError):
        raise SystemExit(
            f"{record} is damaged, so old files cannot be told from yours. "
            "Move that folder away, and run the command again."
        ) from None


def _remove(unwanted: Mapping[str, str], folder: Path) -> list[str]:
    """Remove the files that still have these digests. Return the edited ones."""
    folder = folder.resolve()
    edited = []
    for name, digest in unwanted.items():
        path = folder / name
        # A `..` or a symbolic link could lead to a file that was never ours.
        is_inside = path == path.resolve() and path.is_relative_to(folder)
        if not is_inside or not path.is_file():
            continue
        if _digest(path.read_bytes()) != digest:
            edited.append(name)
            continue
        path.unlink()
        for parent in path.parents:
            if parent == folder or any(parent.iterdir()):
                break
            parent.rmdir()
    return edited


def save(
    files: Mapping[str, bytes],
    folder: Path,
    overwrite: bool = False,
    within: Collection[str] = ("",),
) -> list[str]:
    """Write `files`, by their paths in `folder`. Ask before replacing edited ones.

    Other files that were written earlier are removed, if their paths begin with one
    of `within` and they were not edited. Return the edited `files` that were kept.
    """
    record = folder / RECORD
    written = _recorded(record)
    unwanted = {
        name: digest
        for name, digest in written.items()
        if name not in files and name.startswith(tuple(within))
    }
    left = _remove(unwanted, folder)
    for name in unwanted.keys() - left:
        del written[name]
    if left:
        print("These files do not belong here any more, but you changed them.")
        print("They are kept. Remove them before you give the folder out:")
        for name in left:
            print(f"  {folder / name}")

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
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps(written, indent=1), "utf-8")
    return kept
