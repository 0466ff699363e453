"""Find each exercise's cells in the notebooks."""

import ast
import functools
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from tools.notebooks import NotebookFault, all_notebooks, read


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


def named(cell: NotebookNode) -> str:
    """Name a cell so that its author can find it."""
    first_line = cell.source.partition("\n")[0]
    return f"the cell that begins `{first_line}`"


def printed(cell: NotebookNode) -> str:
    return "".join(out.get("text") or out.data["text/plain"] for out in cell.outputs)


def calls(source: str, *names: str) -> list[ast.Call]:
    """Return the calls of the functions with these names."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in names:
                found.append(node)
    return found


def checked(cell: NotebookNode) -> list[str]:
    """Return the numbers of the exercises that a cell checks."""
    return [ast.literal_eval(call.args[0]) for call in calls(cell.source, "check")]


def _is_chapter_code(cell: NotebookNode) -> bool:
    of_exercise = any(tagged(cell, tag) for tag in ("setup", "exercise", "solution"))
    return cell.cell_type == "code" and not of_exercise


def exercises_in(path: Path) -> dict[str, Exercise]:
    cells = read(path).cells
    title = cells[0].source.partition("\n")[0].removeprefix("# ")
    chapter = [cell.source for cell in cells if _is_chapter_code(cell)]
    found = {}
    for i, cell in enumerate(cells):
        if not tagged(cell, "exercise"):
            continue
        if len(checked(cell)) != 1 or cell is cells[-1]:
            raise NotebookFault(
                f"In {path.name}, {named(cell)} has the tag `exercise`. End it in one "
                'call such as check("1.2", answer), and put its solution under it.'
            )
        [number] = checked(cell)
        prose = [above.source for above in cells[:i] if above.cell_type == "markdown"]
        previous = cells[i - 1]
        found[number] = Exercise(
            statement="\n".join(prose).rpartition(f"### {number} ")[2],
            setup=previous.source if tagged(previous, "setup") else "",
            starter=cell.source,
            solution=cells[i + 1].source,
            chapter=chapter,
            untouched=printed(cell),
            path=path,
            page_title=title,
        )
    return found


@functools.cache
def exercises() -> dict[str, Exercise]:
    """Return the cells of each exercise by its number."""
    found: dict[str, Exercise] = {}
    for path in all_notebooks():
        found |= exercises_in(path)
    return found
