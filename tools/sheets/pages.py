"""Lay versions out for printing: as sheets, as worked keys, and as a table of answers.

Each page is a whole HTML file, which loads nothing else.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from tools.sheets.markup import show
from tools.sheets.problem import Part, Version
from tools.sheets.typeset import typeset, typeset_inline
from tools.templating import templates_beside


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


def sheets(versions: Sequence[Version]) -> str:
    """Return one file of sheets, each starting on a new page."""
    return TEMPLATES.get_template("sheets.html").render(versions=versions)


def keys(versions: Sequence[Version], command: str) -> str:
    """Return one file of worked keys, each starting on a new page."""
    template = TEMPLATES.get_template("keys.html")
    return template.render(versions=versions, command=command)


def answers(versions: Sequence[Version], command: str) -> str:
    """Return a table for each problem, with a row for each version."""
    template = TEMPLATES.get_template("answers.html")
    return template.render(versions=versions, command=command)
