"""Read the code in a notebook or in the site's saved answers, whatever its name."""

import hashlib
import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from tools.homework.marker.sections import sections
from tools.marks.finding import File

SAVED_ANSWERS = "neighbors-and-neurons-answers"  # as in web/exercises/format.js
VERSION = 1
HEADING = re.compile(r"# (\S+)\s+This homework is worth")  # its first cell
# The fault of a file that was hardly meant as the hand-in, such as a README.
OTHER_KIND = "is neither a notebook nor a file of saved answers"

Answers = dict[str, list[str]]  # each exercise's cells


@dataclass
class Reading:
    """What one file holds for an assignment."""

    name: str
    saved: float
    digest: str
    answers: Answers = field(default_factory=dict)
    fault: str = ""  # it follows the file's name in a sentence
    origin: str = ""  # the folder that it was collected from
    run: int = 0  # the run that first saw this content


class Unreadable(Exception):
    pass


def _saved_answers(stored: dict[str, Any], numbers: Collection[str]) -> Answers:
    if stored["version"] > VERSION:
        raise Unreadable("was saved by a later edition of the book")
    # The site saves no code for an exercise that the reader has not touched.
    codes = {n: stored["answers"].get(n, {"code": None})["code"] for n in numbers}
    return {n: [] if code is None else [code] for n, code in codes.items()}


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


def _answers(file: File, name: str, numbers: Collection[str]) -> Answers:
    if file.fault:
        raise Unreadable(file.fault)
    match _parsed(file):
        case {"format": kind} as stored if kind == SAVED_ANSWERS:
            return _saved_answers(stored, numbers)
        case {"cells": _} as stored:
            return _notebook(stored, name, numbers)
    raise Unreadable(OTHER_KIND)


def read_file(file: File, name: str, numbers: Collection[str]) -> Reading:
    """Find the code for the exercises of an assignment. No stored mark is read."""
    reading = Reading(file.name, file.saved, hashlib.sha256(file.content).hexdigest())
    try:
        for number, cells in _answers(file, name, numbers).items():
            # JSON can hold half a character, which no file can.
            whole = [cell.encode(errors="replace").decode() for cell in cells]
            reading.answers[number] = whole
    except Unreadable as fault:
        reading.fault = str(fault)
    except (AttributeError, KeyError, TypeError):
        reading.fault = "is damaged"
    return reading
