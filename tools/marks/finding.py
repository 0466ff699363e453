"""Find each student's files, in the folder that an instructor has collected."""

import calendar
import re
import time
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from zipfile import BadZipFile, ZipFile

LARGEST = 100_000_000  # bytes; a notebook keeps all that it has printed
ENDINGS = re.compile(r"(\.(ipynb|json|txt|zip|py|pdf|html|docx))+$", re.IGNORECASE)
# What Moodle and Blackboard put after the student, in the name of each file.
MOODLE = re.compile(r"_assignsubmission_.*")
BLACKBOARD = re.compile(r"_attempt_(\d{4}(-\d\d){5}).*")
CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini"}
ZIP_FAULTS = (BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)


@dataclass
class File:
    name: str  # its path in the collected folder
    saved: float
    content: bytes = b""
    fault: str = ""  # why there is no content


def _printable(name: str) -> str:
    """Spell out the characters that no page or spreadsheet can hold."""
    letters = []
    for letter in unicodedata.normalize("NFC", name):
        is_control = unicodedata.category(letter) in ("Cc", "Cs")
        letters.append(f"%{ord(letter):02X}" if is_control else letter)
    return "".join(letters)


def _is_clutter(path: PurePath) -> bool:
    return any(part.startswith(".") or part in CLUTTER for part in path.parts)


def _unzipped(path: Path, name: str) -> Iterator[File]:
    with ZipFile(path) as archive:
        for member in archive.infolist():
            if member.is_dir() or _is_clutter(PurePath(member.filename)):
                continue
            inner = f"{name}/{_printable(member.filename)}"
            saved = time.mktime((*member.date_time, 0, 0, -1))
            if member.file_size > LARGEST:
                yield File(inner, saved, fault="is over 100 MB")
            else:
                yield File(inner, saved, archive.read(member))


def _files_in(path: Path, name: str) -> list[File]:
    status = path.lstat()
    if path.is_symlink():  # it could lead to the solutions
        fault = "is only a link to another file"
    elif status.st_size > LARGEST:
        fault = "is over 100 MB"
    else:
        try:
            if path.suffix.lower() == ".zip":
                return list(_unzipped(path, name))
            return [File(name, status.st_mtime, path.read_bytes())]
        except ZIP_FAULTS as error:
            fault = f"cannot be opened ({type(error).__name__})"
    return [File(name, status.st_mtime, fault=fault)]


def students(folder: Path) -> dict[str, list[Path]]:
    """Return each student's entries: the files and folders that bear one name."""
    found: dict[str, list[Path]] = {}
    for entry in sorted(folder.iterdir()):
        if _is_clutter(PurePath(entry.name)):
            continue
        name = entry.name if entry.is_dir() else ENDINGS.sub("", entry.name)
        name = BLACKBOARD.sub("", MOODLE.sub("", name))
        found.setdefault(_printable(name), []).append(entry)
    return found


def files_of(entries: list[Path]) -> list[File]:
    """Return all the files in a student's entries, also those in zip files."""
    files = []
    for entry in entries:
        for path in [entry, *sorted(entry.rglob("*"))]:
            name = path.relative_to(entry.parent)
            if not path.is_dir() and not _is_clutter(name):
                files += _files_in(path, _printable(name.as_posix()))
    for file in files:
        if attempt := BLACKBOARD.search(file.name):
            when = [int(part) for part in attempt[1].split("-")]
            file.saved = calendar.timegm(tuple(when))
    return files
