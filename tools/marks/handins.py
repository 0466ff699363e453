"""Decide what is marked, of all that one student has handed in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tools.homework.assignment import Task
from tools.homework.marker.sections import attempted
from tools.marks.reading import OTHER_KIND, Answers, Reading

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


class Undecided(Exception):
    """Two files have different answers, and neither is known to be the newer."""


def _copy_number(file: Reading) -> int:
    found = COPY.search(file.name)
    return int(found[1]) if found else 0


def _newest(files: list[Reading], number: str) -> Reading:
    """Go by the run that first saw a file, then by its time, then by its name."""
    last = max(files, key=lambda file: (file.run, file.saved))
    same_run = [file for file in files if file.run == last.run]
    close = [file for file in same_run if last.saved - file.saved < SAME_TIME]
    chosen = max(close, key=_copy_number)
    for file in close:
        is_earlier_copy = COPY.sub("", file.name) == COPY.sub("", chosen.name)
        if file.answers[number] != chosen.answers[number] and not is_earlier_copy:
            raise Undecided(
                f"{chosen.name} and {file.name} have different answers and the same "
                "time. Remove the older one."
            )
    return chosen


def _choose(handin: HandIn, files: list[Reading], tasks: Mapping[str, Task]) -> None:
    """Take each exercise from the newest file that attempts it."""
    for number, task in tasks.items():
        having = [file for file in files if number in file.answers]
        attempts = [f for f in having if attempted(f.answers[number], task["starter"])]
        if attempts:
            newest = _newest(attempts, number)
            handin.answers[number] = newest.answers[number]
            handin.sources[number] = newest.name
            remarks = newest.remarks.get(number, [])
            handin.notes += [f"{number}: {remark}" for remark in remarks]
        elif not having:
            handin.notes.append(f"The cells of {number} were not found.")
    if not handin.answers:
        handin.notes.append("No exercise of this homework was attempted.")


def handin_from(
    student: str, files: list[Reading], tasks: Mapping[str, Task]
) -> HandIn:
    readable = [file for file in files if not file.fault]
    faulty = [file for file in files if file.fault not in ("", OTHER_KIND)]
    if not readable:
        causes = [f"{file.name} {file.fault}." for file in faulty or files]
        return HandIn(student, reason=" ".join(causes[:3]) or "There is no file.")
    if len({file.digest for file in readable}) > MOST_FILES:
        reason = (
            f"There are {len(readable)} hand-ins in {student}. If it holds a whole "
            "class, mark that folder. If not, remove the older ones."
        )
        return HandIn(student, reason=reason)
    handin = HandIn(student, notes=[f"{file.name} {file.fault}." for file in faulty])
    try:
        _choose(handin, readable, tasks)
    except Undecided as doubt:
        return HandIn(student, reason=str(doubt))
    return handin
