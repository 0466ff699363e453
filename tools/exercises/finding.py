"""Find each exercise's cells in the notebooks."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from tools.contents import listed_notebooks
from tools.exercises.cells import printed, tagged
from tools.exercises.form import TAGS, starters, statement
from tools.notebooks import ROOT, NotebookFault, all_notebooks, read


class Exercise(NamedTuple):
    statement: str  # from its title on, with the hints and any folded answer
    setup: str
    starter: str
    solution: str
    chapter: list[str]  # the notebook's code that belongs to no exercise or lab
    untouched: str  # what the starter prints as it is
    path: Path
    page_title: str


def _is_chapter_code(cell: NotebookNode) -> bool:
    stands_alone = any(tagged(cell, tag) for tag in [*TAGS, "lab"])
    return cell.cell_type == "code" and not stands_alone


def exercises_in(path: Path) -> dict[str, Exercise]:
    """Return a notebook's exercises by their numbers, or say what to mend in them."""
    cells = read(path).cells
    chapter = [cell.source for cell in cells if _is_chapter_code(cell)]
    found = {}
    try:
        for number, at in starters(cells).items():
            found[number] = Exercise(
                statement=statement(number, cells[:at]),
                setup=cells[at - 1].source,
                starter=cells[at].source,
                solution=cells[at + 1].source,
                chapter=chapter,
                untouched=printed(cells[at]),
                path=path,
                page_title=cells[0].source.partition("\n")[0].lstrip("# "),
            )
    except NotebookFault as fault:
        raise NotebookFault(f"In {path.name}, {fault}") from None
    return found


def _gathered(notebooks: Iterable[Path], root: Path) -> dict[str, Exercise]:
    found: dict[str, Exercise] = {}
    for path in sorted(set(notebooks)):
        for number, exercise in exercises_in(path).items():
            if number in found:
                raise NotebookFault(
                    f"Both {found[number].path.relative_to(root)} and "
                    f"{path.relative_to(root)} have an exercise {number}. If one is a "
                    "copy, move it out of the book's folder. If not, renumber one."
                )
            found[number] = exercise
    return found


@functools.cache
def listed_exercises(root: Path = ROOT) -> dict[str, Exercise]:
    """Return the exercises on the pages of _toc.yml. No other notebook is read."""
    return _gathered(listed_notebooks(root), root)


@functools.cache
def exercises(root: Path = ROOT) -> dict[str, Exercise]:
    """Return every exercise, also those in the notebooks that _toc.yml leaves out."""
    return _gathered([*listed_notebooks(root), *all_notebooks(root)], root)
