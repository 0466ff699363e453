"""Read the code in a notebook or in the site's saved answers, whatever its name."""

import json
from collections.abc import Collection
from typing import Any

from tools.homework.marker.sections import sections
from tools.marks.finding import File

SAVED_ANSWERS = "neighbors-and-neurons-answers"  # as in web/exercises/format.js
VERSION = 1

Answers = dict[str, list[str]]  # each exercise's cells


class Unreadable(Exception):
    """Its message follows the file's name in a sentence."""


class OtherFile(Unreadable):
    """A file that was hardly meant as the hand-in, such as a README."""


def _saved_answers(stored: dict[str, Any]) -> Answers:
    if stored["version"] > VERSION:
        raise Unreadable("was saved by a later edition of the book")
    codes = {number: answer["code"] for number, answer in stored["answers"].items()}
    return {number: [code] for number, code in codes.items() if code is not None}


def _notebook(stored: dict[str, Any], numbers: Collection[str]) -> Answers:
    found = sections(stored)
    if not found:
        raise Unreadable("is a notebook without the homework's cells")
    if found.keys().isdisjoint(numbers):
        raise Unreadable(f"is a notebook with other exercises ({' '.join(found)})")
    return found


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


def answers_in(file: File, numbers: Collection[str]) -> Answers:
    """Return the cells of those exercises that a file has. No stored mark is read."""
    if file.fault:
        raise Unreadable(file.fault)
    try:
        match _parsed(file):
            case {"format": kind} as stored if kind == SAVED_ANSWERS:
                found = _saved_answers(stored)
            case {"cells": _} as stored:
                found = _notebook(stored, numbers)
            case _:
                raise OtherFile("is neither a notebook nor a file of saved answers")
        # JSON can hold half a character, which no file can.
        return {
            number: [cell.encode(errors="replace").decode() for cell in found[number]]
            for number in numbers
            if number in found
        }
    except (AttributeError, KeyError, TypeError):
        raise Unreadable("is damaged") from None
