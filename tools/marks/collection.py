"""Keep an assignment's hand-ins from run to run, in the course's folder `collected`."""

import hashlib
import json
import re
import shutil
from dataclasses import asdict
from pathlib import Path

from tools.marks.handins import HandIn

FOLDER = "collected"
RECORD = "handin.json"


def identifier(student: str) -> str:
    """Return a name that is safe in a path, and in nbgrader's patterns."""
    safe = re.sub(r"[^\w .()-]", "_", student)[:60].strip(" .")
    if safe == student:
        return safe
    return f"{safe}-{hashlib.sha256(student.encode()).hexdigest()[:6]}"


def folder_of(course: Path, name: str, student: str) -> Path:
    return course / FOLDER / identifier(student) / name


def collect(course: Path, name: str, origin: Path, new: list[HandIn]) -> list[HandIn]:
    """Store the hand-ins from `origin`. Return them, with the other earlier ones."""
    handins = {handin.student: handin for handin in new}
    present = {mark for handin in new for mark in handin.fingerprints}
    for path in sorted(course.glob(f"{FOLDER}/*/{name}/{RECORD}")):
        record = json.loads(path.read_bytes())
        earlier = HandIn(**record["handin"])
        if earlier.student in handins:
            continue
        was_here = record["origin"] == str(origin.resolve())
        if was_here and present.issuperset(earlier.fingerprints):
            shutil.rmtree(path.parent)  # its files go by another student's name
        else:
            earlier.notes.append("Handed in for an earlier run.")
            handins[earlier.student] = earlier
    for handin in new:
        folder = folder_of(course, name, handin.student)
        folder.mkdir(parents=True, exist_ok=True)
        record = {"origin": str(origin.resolve()), "handin": asdict(handin)}
        (folder / RECORD).write_text(json.dumps(record, indent=1), "utf-8")
    return sorted(handins.values(), key=lambda handin: handin.student.casefold())
