"""Lay versions out for printing: as sheets, as worked keys, and as a table of answers.

Each page is a whole HTML file, which loads nothing else.
"""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from tools.sheets.answers import Choice, Line, Selection
from tools.sheets.markup import blocks
from tools.sheets.problem import Part, Version
from tools.sheets.typeset import typeset, typeset_inline
from tools.templating import templates_beside

PROMPTS = {Choice: "*Choose one.*", Selection: "*Select all that apply.*"}


class Exam(NamedTuple):
    """The instructor's own words, as plain text. The date may be empty."""

    title: str
    date: str


def _marks(count: int) -> str:
    return "1 mark" if count == 1 else f"{count} marks"


def _question(part: Part) -> str:
    """Return a part's question, with the options that are listed."""
    texts = [part.question]
    for answer in part.answers.values():
        if isinstance(answer, Choice | Selection) and answer.listed:
            texts.append(PROMPTS[type(answer)])
            texts.append("\n".join(f"- {option}" for option in answer.options))
    return blocks(*texts)


def _pictures(part: Part) -> str:
    """Return the pictures in which a student draws. A key has them in its working."""
    answers = part.answers.values()
    return blocks(*(answer.picture for answer in answers if isinstance(answer, Line)))


def _results(part: Part) -> str:
    results = [f"{name}: {answer.shown}" for name, answer in part.answers.items()]
    return "; ".join(results)


TEMPLATES = templates_beside(__file__)
TEMPLATES.globals["letters"] = ascii_lowercase
TEMPLATES.filters.update(
    marks=_marks,
    pictures=_pictures,
    question=_question,
    results=_results,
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
