"""Read and write the zip files that Python in the page unpacks."""

import hashlib
import io
import re
import zipfile
from collections.abc import Container
from pathlib import Path
from types import ModuleType

Files = dict[str, bytes]  # by their paths in an archive

# What no running program reads, and the entries for folders.
UNUSED = re.compile(r"/(tests|f2py|include|_examples|__pycache__)/|\.(pyi|pxd|a)$|/$")


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def add_file(site: Path, folder: str, name: str, suffix: str, content: bytes) -> str:
    """Return an address that changes with the content: no browser mixes editions."""
    address = f"{folder}/{name}-{fingerprint(content)}{suffix}"
    (site / address).write_bytes(content)
    return address


def pack(files: Files) -> bytes:
    """Zip files with no dates, so that the same files keep their address."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            if not UNUSED.search(name):
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def package_files(package: ModuleType, without: Container[str] = ()) -> Files:
    """Read one of our packages, `without` some of the files or folders at its top."""
    folder = Path(package.__path__[0])
    prefix = package.__name__.replace(".", "/")
    files = {}
    for path in folder.rglob("*"):
        inside = path.relative_to(folder)
        top = inside.parts[0]
        if path.is_file() and top != "py.typed" and top not in without:
            files[f"{prefix}/{inside.as_posix()}"] = path.read_bytes()
    return files
