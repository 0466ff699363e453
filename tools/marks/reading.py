"""Read the code in a notebook or in the site's saved answers, whatever its name."""

import hashlib
import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from tools.homework.marker.sections import sections
from tools.marks.finding import File
from tools.marks.saved import FORMAT, VERSION, code_to_mark

HEADING = re.compile(r"# (\S+)\s+This homework is worth")  # its first cell
# The fault of a file that was hardly meant as the hand-in, such as a README.
OTHER_KIND = "is neither a notebook nor a file of saved answers"

Answers = dict[str, list[str]]  # each exercise's cells
Remarks = dict[str, list[str]]  # what a file says of how each exercise was solved


@dataclass
class Reading:
    """What one file holds for an assignment."""

    name: str
    saved: float
    digest: str
    answers: Answers = field(default_factory=dict)
    remarks: Remarks = field(default_factory=dict)
    fault: str = ""  # it follows the file's name in a sentence
    origin: str = ""  # the folder that it was collected from
    run: int = 0  # the run that first saw this content


@dataclass
class Contents:
    answers: Answers
    remarks: Remarks = field(default_factory=dict)


class Unreadable(Exception):
    pass


def _saved_answers(stored: dict[str, Any], numbers: Collection[str]) -> Contents:
    if stored["version"] > VERSION:
        raise Unreadable("was saved by a later edition of the book")
    contents = Contents({})
    for number in numbers:
        code, remarks = code_to_mark(stored, number)
        contents.answers[number] = [] if code is None else [code]
        contents.remarks[number] = remarks
    return contents


def _notebook(stored: dict[str, Any], name: str, numbers: Collection[str]) -> Answers:
    for cell in stored["cells"]:
        heading = HEADING.match("".join(cell["source"]))
        if heading and heading[1] != name:
            raise Unreadable(f"is the notebook of {heading[1]!r}")
    found = sections(stored)
    if not found:
        raise Unreadable("is a notebook without the homework's cells")
    if found.keys().isdisjoint(numbers):
        raise Unreadable(f"is a notebook with other exercises ({' '.join(found)})")
    return {number: found[number] for number in numbers if number in found}


def _parsed(file: File) -> Any:
    try:
        return json.loads(file.content)
    except (ValueError, RecursionError):
        if not file.content.strip():
            raise Unreadable("is empty") from None
        is_meant = file.name.lower().endswith((".ipynb", ".json"))
        if is_meant or file.content.lstrip().startswith(b"{"):
            raise Unreadable("is damaged") from None
        return None


def _contents(file: File, name: str, numbers: Collection[str]) -> Contents:
    if file.fault:
        raise Unreadable(file.fault)
    match _parsed(file):
        case {"format": kind} as stored if kind == FORMAT:
            return _saved_answers(stored, numbers)
        case {"cells": _} as stored:
            return Contents(_notebook(stored, name, numbers))
    raise Unreadable(OTHER_KIND)


def read_file(file: File, name: str, numbers: Collection[str]) -> Reading:
    """Find the code for the exercises of an assignment. No stored mark counts."""
    reading = Reading(file.name, file.saved, hashlib.sha256(file.content).hexdigest())
    try:
        contents = _contents(file, name, numbers)
        reading.remarks = contents.remarks
        for number, cells in contents.answers.items():
            # JSON can hold half a character, which no file can.
            whole = [cell.encode(errors="replace").decode() for cell in cells]
            reading.answers[number] = whole
    except Unreadable as fault:
        reading.fault = str(fault)
    except (AttributeError, KeyError, TypeError):
        reading.fault = "is damaged"
    return reading
