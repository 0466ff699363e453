"""The form that every exercise has: a statement, a set-up, a starter and a solution."""

import ast
import re
from collections.abc import Sequence

from nbformat import NotebookNode

from tools.exercises.cells import calls, checked, named, tagged
from tools.notebooks import NotebookFault

TAGS = ("setup", "exercise", "solution")  # of its code cells, in their order
LEVEL = re.compile(r"^\*(Easy|Medium|Hard), .*\*$", re.MULTILINE)


def _require_plain_python(cell: NotebookNode) -> None:
    if cell.cell_type != "code":
        raise NotebookFault(f"make {named(cell)} a code cell, or remove its tag.")
    try:
        ast.parse(cell.source)
    except SyntaxError as error:
        raise NotebookFault(
            f"mend line {error.lineno} of {named(cell)}: {error.msg}. An exercise is "
            "plain Python, so no line may begin with % or !."
        ) from None


def _final_check(cell: NotebookNode) -> tuple[str, ast.Call]:
    """Return the call of `check` that ends a cell, after the number in it."""
    numbers = checked(cell)
    if len(numbers) == len(calls(cell.source, "check")) == 1:
        match ast.parse(cell.source).body[-1]:
            case ast.Expr(ast.Call(ast.Name("check"), args=[_, _]) as call):
                return numbers[0], call
    raise NotebookFault(
        f'end {named(cell)} in one call such as check("1.2", answer), and call '
        "`check` nowhere else in it."
    )


def _number(cells: Sequence[NotebookNode], at: int) -> str:
    """Return the number of the starter at this place, if its neighbors are right."""
    number, call = _final_check(cells[at])
    if call.keywords or not isinstance(call.args[1], ast.Name):
        raise NotebookFault(
            f"give the answer a name in the starter of {number}, and pass only that "
            f'name: check("{number}", answer).'
        )
    first_line = f"# Set-up for {number}"
    has_setup = at > 0 and tagged(cells[at - 1], "setup")
    if not has_setup or not cells[at - 1].source.startswith(f"{first_line}\n"):
        raise NotebookFault(
            f"put a cell with the tag `setup` just above the starter of {number}. "
            f"Begin it with the line `{first_line}`, and import `check` in it."
        )
    has_solution = at + 1 < len(cells) and tagged(cells[at + 1], "solution")
    if not has_solution or _final_check(cells[at + 1])[0] != number:
        raise NotebookFault(
            "put a cell with the tags `solution` and `hide-cell` just below the "
            f'starter of {number}. End it in check("{number}", …).'
        )
    return number


def starters(cells: Sequence[NotebookNode]) -> dict[str, int]:
    """Return the place of each exercise's starter. Refuse cells of another form."""
    for cell in cells:
        if any(tagged(cell, tag) for tag in TAGS):
            _require_plain_python(cell)
    places: dict[str, int] = {}
    for at, cell in enumerate(cells):
        if tagged(cell, "exercise"):
            number = _number(cells, at)
            if number in places:
                raise NotebookFault(f"renumber one of the two exercises {number}.")
            places[number] = at
    taken = {at + step for at in places.values() for step in (-1, 0, 1)}
    for at, cell in enumerate(cells):
        # Without its tag, a solution would be handed out.
        if at not in taken and (tagged(cell, "setup") or checked(cell)):
            raise NotebookFault(
                f"{named(cell)} is part of no exercise. Remove it, or give three "
                "cells in a row the tags `setup`, `exercise` and `solution`."
            )
    return places


def statement(number: str, above: Sequence[NotebookNode]) -> str:
    """Return an exercise's text, from its title on."""
    prose = "\n".join(cell.source for cell in above if cell.cell_type == "markdown")
    _, heading, text = prose.rpartition(f"### {number} ")
    if not heading:
        raise NotebookFault(
            f"begin the statement of {number} with the heading `### {number} Title`."
        )
    if not LEVEL.search(text):
        raise NotebookFault(
            f"write the level of {number} on a line under its heading, as in "
            "*Easy, about 5 minutes.* The levels are Easy, Medium and Hard."
        )
    return text
