"""Lay versions out for printing: as sheets, as worked keys, and as a table of answers.

Each page is a whole HTML file, which loads nothing else.
"""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from tools.sheets.markup import show
from tools.sheets.problem import Part, Version
from tools.sheets.typeset import typeset, typeset_inline
from tools.templating import templates_beside


class Exam(NamedTuple):
    """The instructor's own words, as plain text. The date may be empty."""

    title: str
    date: str


def _marks(count: int) -> str:
    return "1 mark" if count == 1 else f"{count} marks"


def _results(part: Part, digits: int) -> str:
    results = [f"{name}: {show(value, digits)}" for name, value in part.answers.items()]
    return "; ".join(results)


TEMPLATES = templates_beside(__file__)
TEMPLATES.globals["letters"] = ascii_lowercase
TEMPLATES.filters.update(
    marks=_marks,
    results=_results,
    show=show,
    typeset=typeset,
    typeset_inline=typeset_inline,
)


def sheets(versions: Sequence[Version], exam: Exam) -> str:
    """Return one file of sheets, each starting on a new page."""
    return TEMPLATES.get_template("sheets.html").render(versions=versions, exam=exam)


def keys(versions: Sequence[Version], exam: Exam) -> str:
    """Return one file of worked keys, each starting on a new page."""
    return TEMPLATES.get_template("keys.html").render(versions=versions, exam=exam)


def answers(versions: Sequence[Version], exam: Exam) -> str:
    """Return a table for each problem, with a row for each version."""
    return TEMPLATES.get_template("answers.html").render(versions=versions, exam=exam)
