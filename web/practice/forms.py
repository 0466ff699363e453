"""Describe a problem for the page, which shows its fields and judges them.

The results are the `Version` and the `Key` of types.d.ts.
"""

import functools
import hashlib
import json
from collections.abc import Sequence
from typing import Any

from tools.sheets.answers import (
    Answer,
    Choice,
    Line,
    Names,
    Numbers,
    Selection,
    Weights,
)
from tools.sheets.markup import Value, show
from tools.sheets.problem import Part, Problem
from tools.sheets.typeset import typeset, typeset_inline

Json = dict[str, Any]


def flat(value: Value) -> list[Any]:
    """Return the numbers or the names in a value, in order."""
    if isinstance(value, str) or not isinstance(value, Sequence):
        return [value]
    return [member for item in value for member in flat(item)]


def groups(value: Value, items: Sequence[str]) -> list[Json]:
    """Return a label and a number of fields for each member of a list."""
    members = value if isinstance(value, Sequence) else [value]
    labels = items or [""] * len(members)
    return [
        {"label": typeset_inline(label), "size": len(flat(member))}
        for label, member in zip(labels, members, strict=True)
    ]


@functools.singledispatch
def form(answer: Answer[Any]) -> Json:
    """Return what is particular to an answer's type."""
    raise TypeError(f"The page has no field for {type(answer).__name__}.")


@form.register
def _numbers(answer: Numbers) -> Json:
    return {"groups": groups(answer.value, answer.items), "digits": answer.digits}


@form.register
def _options(answer: Choice | Selection) -> Json:
    options = [
        {"value": str(option), "label": typeset_inline(show(option))}
        for option in answer.options
    ]
    return {"options": options}


@form.register
def _names(answer: Names) -> Json:
    return {"letters": answer.letters}


@form.register
def _weights(answer: Weights) -> Json:
    conditions = [
        {"factors": factors, "relation": relation, "advice": typeset_inline(advice)}
        for factors, relation, advice in answer.conditions
    ]
    return {"groups": groups(answer.value, answer.items), "conditions": conditions}


@form.register
def _line(answer: Line) -> Json:
    return {"picture": answer.picture}


def key(name: str, answer: Answer[Any]) -> Json:
    slips = [
        {"advice": typeset_inline(advice), "value": flat(value)}
        for advice, value in answer.slips.items()
    ]
    return {
        "name": name,
        "type": type(answer).__name__.lower(),
        "label": typeset_inline(answer.label or name[0].upper() + name[1:]),
        "value": flat(answer.value),
        "shown": typeset_inline(answer.shown),
        "slips": slips,
        **form(answer),
    }


def part_of_version(part: Part) -> Json:
    return {
        "question": typeset(part.question),
        "working": typeset(part.working),
        "marks": part.marks,
        "keys": [key(name, answer) for name, answer in part.answers.items()],
    }


def as_json(value: object) -> str:
    """Write fractions as decimals."""
    return json.dumps(value, default=float, ensure_ascii=False, separators=(",", ":"))


def with_text_keys(value: object) -> object:
    """Write a key such as the edge (1, 3) as text, which JSON needs."""
    if not isinstance(value, dict):
        return value
    return {show(name): with_text_keys(member) for name, member in value.items()}


def version(problem: Problem) -> Json:
    given = as_json(with_text_keys(problem.given))
    return {
        # A reader's entries are kept under it, so it must change with the numbers.
        "id": hashlib.sha256(given.encode()).hexdigest()[:8],
        "given": given,
        "statement": typeset(problem.statement),
        "parts": [part_of_version(part) for part in problem.parts],
    }
