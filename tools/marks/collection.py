"""Keep an assignment's hand-ins from run to run, in the course's folder `collected`."""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from tools.marks.reading import Reading

FOLDER = "collected"
RECORD = "files.json"

Readings = Mapping[str, list[Reading]]  # by student


def identifier(student: str) -> str:
    """Return a name that is safe in a path, and in nbgrader's patterns."""
    safe = re.sub(r"[^\w .()-]", "_", student)[:60].strip(" .")
    if safe == student:
        return safe
    return f"{safe}-{hashlib.sha256(student.encode()).hexdigest()[:6]}"


def folder_of(course: Path, name: str, student: str) -> Path:
    return course / FOLDER / identifier(student) / name


def _stored(course: Path, name: str) -> Readings:
    stored = {}
    for path in course.glob(f"{FOLDER}/*/{name}/{RECORD}"):
        record = json.loads(path.read_bytes())
        stored[record["student"]] = [Reading(**file) for file in record["files"]]
    return stored


def _store(folder: Path, student: str, files: list[Reading]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    record = {"student": student, "files": [asdict(file) for file in files]}
    (folder / RECORD).write_text(json.dumps(record, indent=1), "utf-8")


def collect(course: Path, name: str, origin: Path, found: Readings) -> Readings:
    """Add the files `found` in the folder `origin`. Return every student's files."""
    stored = _stored(course, name)
    here = str(origin.resolve())
    run = 1 + max((file.run for files in stored.values() for file in files), default=0)
    present = {(file.digest, file.saved) for files in found.values() for file in files}
    everyone = {}
    for student in sorted(stored.keys() | found.keys(), key=str.casefold):
        earlier = stored.get(student, [])
        first_seen = {file.digest: file.run for file in earlier}
        files = found.get(student, [])
        for file in files:
            file.origin = here
            file.run = first_seen.get(file.digest, run)
        for file in earlier:
            # A file that is still here, but not this student's, has been renamed.
            is_replaced = student in found or (file.digest, file.saved) in present
            if file.origin != here or not is_replaced:
                files.append(file)
        folder = folder_of(course, name, student)
        if files or student in found:
            _store(folder, student, files)
            everyone[student] = files
        else:
            shutil.rmtree(folder)
    return everyone
