"""Decide what is marked, of all that one student has handed in."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tools.homework.assignment import Task
from tools.homework.marker.sections import attempted
from tools.marks.finding import File
from tools.marks.reading import Answers, OtherFile, Unreadable, answers_in

COPY = re.compile(r" ?\((\d+)\)(?=[^/]*$)")  # a browser's "week1 (2).ipynb"
SAME_TIME = 2  # seconds; copying or unpacking files gives them times this close
MOST_FILES = 12


@dataclass
class HandIn:
    student: str
    answers: Answers = field(default_factory=dict)  # of the attempted exercises
    sources: dict[str, str] = field(default_factory=dict)  # the file of each
    reason: str = ""  # why it cannot be marked
    notes: list[str] = field(default_factory=list)
    fingerprints: list[str] = field(default_factory=list)  # they outlast a renaming


class Undecided(Exception):
    """Two files have different answers, and neither is known to be the newer."""


def _copy_number(file: File) -> int:
    found = COPY.search(file.name)
    return int(found[1]) if found else 0


def _newest(attempts: list[tuple[File, list[str]]]) -> tuple[File, list[str]]:
    latest = max(file.saved for file, _ in attempts)
    close = [pair for pair in attempts if latest - pair[0].saved < SAME_TIME]
    chosen, cells = max(close, key=lambda pair: _copy_number(pair[0]))
    for file, other_cells in close:
        is_earlier_copy = COPY.sub("", file.name) == COPY.sub("", chosen.name)
        if other_cells != cells and not is_earlier_copy:
            raise Undecided(
                f"{chosen.name} and {file.name} have different answers and the same "
                "time. Remove the older one."
            )
    return chosen, cells


def _choose(
    handin: HandIn, read: list[tuple[File, Answers]], tasks: Mapping[str, Task]
) -> None:
    """Take each exercise from the newest file that attempts it."""
    for number, task in tasks.items():
        attempts = []
        for file, answers in read:
            cells = [cell for cell in answers.get(number, []) if cell != task["setup"]]
            if attempted(cells, task["starter"]):
                attempts.append((file, cells))
        if attempts:
            file, handin.answers[number] = _newest(attempts)
            handin.sources[number] = file.name
    if not handin.answers:
        handin.notes.append("No exercise of this homework was attempted.")
    elif len(read) > 1:
        names = ", ".join(file.name for file, _ in read)
        handin.notes.append(f"Each exercise's newest answer counts, of {names}.")


def _fingerprint(file: File) -> str:
    return f"{file.saved} {hashlib.sha256(file.content).hexdigest()}"


def handin_from(student: str, files: list[File], tasks: Mapping[str, Task]) -> HandIn:
    handin = HandIn(student, fingerprints=[_fingerprint(file) for file in files])
    read = []
    others = []
    for file in files:
        try:
            read.append((file, answers_in(file, tasks)))
        except OtherFile as fault:
            others.append(f"{file.name} {fault}.")
        except Unreadable as fault:
            handin.notes.append(f"{file.name} {fault}.")
    if not read:
        causes = handin.notes or others or ["There is no file."]
        handin.reason = " ".join(causes[:3])
        handin.notes = []
    elif len(read) > MOST_FILES:
        handin.reason = (
            f"There are {len(read)} hand-ins in {student}. If it holds a whole class, "
            "mark that folder. If not, remove the older ones."
        )
    else:
        try:
            _choose(handin, read, tasks)
        except Undecided as doubt:
            handin.reason = str(doubt)
    return handin
