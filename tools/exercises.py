"""Find each exercise's cells in the notebooks."""

import ast
import functools
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from tools.notebooks import all_notebooks, read


class Exercise(NamedTuple):
    statement: str  # from its title on, with the hints and any folded answer
    setup: str
    starter: str
    solution: str
    chapter: list[str]  # the notebook's code that belongs to no exercise
    untouched: str  # what the starter prints as it is
    path: Path
    page_title: str


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def printed(cell: NotebookNode) -> str:
    return "".join(out.get("text") or out.data["text/plain"] for out in cell.outputs)


def calls(source: str, *names: str) -> list[ast.Call]:
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in names]


def checked(cell: NotebookNode) -> list[str]:
    return [call.args[0].value for call in calls(cell.source, "check")]


@functools.cache
def exercises() -> dict[str, Exercise]:
    """Return the cells of each exercise by its number."""
    found = {}
    for path in all_notebooks():
        cells = read(path).cells
        title = cells[0].source.partition("\n")[0].removeprefix("# ")
        chapter = [
            cell.source
            for cell in cells
            if cell.cell_type == "code"
            and not any(tagged(cell, tag) for tag in ("setup", "exercise", "solution"))
        ]
        for i, cell in enumerate(cells):
            if tagged(cell, "exercise"):
                [number] = checked(cell)
                prose = [c.source for c in cells[:i] if c.cell_type == "markdown"]
                statement = "\n".join(prose).rpartition(f"### {number} ")[2]
                setup = cells[i - 1].source if tagged(cells[i - 1], "setup") else ""
                code = cell.source, cells[i + 1].source
                found[number] = Exercise(
                    statement, setup, *code, chapter, printed(cell), path, title
                )
    return found
