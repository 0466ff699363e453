"""Make the notebook of an assignment, and the settings that nbgrader needs for it."""

import ast
import re
from collections.abc import Sequence
from typing import NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.exercises import Exercise, calls, exercises
from tools.notebooks import KERNEL
from tools.templating import templates_beside
from tools.unsolved import FOLDED_ANSWER, without_dead_links

POINTS = {"Easy": 1, "Medium": 2, "Hard": 3}
LEVEL = re.compile(rf"^\*({'|'.join(POINTS)}), .*\*$", re.MULTILINE)
TEMPLATES = templates_beside(__file__)


class Checked(NamedTuple):
    """Code that ends in a call of `check`."""

    before: str
    call: str
    name: str  # what the call passes


def _cell_source(template: str, **values: str) -> str:
    return TEMPLATES.get_template(template).render(values).removesuffix("\n")


def _points(exercise: Exercise) -> int:
    return POINTS[LEVEL.findall(exercise.statement)[0]]


def _in_words(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def _statement(number: str, exercise: Exercise) -> str:
    text = FOLDED_ANSWER.sub("", exercise.statement)
    text = text.replace("](#", f"]({exercise.path.name}#")  # those headings stay behind
    text = without_dead_links(text, exercise.path.parent, alive=())
    facts = f"({_in_words(_points(exercise))}, from “{exercise.page_title}”)"
    text = LEVEL.sub(lambda level: f"{level[0]} {facts}", text, count=1)
    return f"## {number} {text}"


def _split_at_check(code: str) -> Checked:
    [call] = calls(code, "check")
    lines = code.splitlines(keepends=True)
    at = call.lineno - 1
    return Checked("".join(lines[:at]), "".join(lines[at:]), ast.unparse(call.args[1]))


def _answer(exercise: Exercise) -> str:
    """Put the solution on the starter's last empty line, which nbgrader gives back."""
    starter = _split_at_check(exercise.starter)
    solution = _split_at_check(exercise.solution)
    hidden = (
        "### BEGIN SOLUTION\n"
        f"{solution.before}{starter.name} = {solution.name}\n"
        "### END SOLUTION\n"
    )
    return starter.before.removesuffix("\n") + hidden + starter.call


def _for_nbgrader(cell: NotebookNode, label: str, **role: int) -> NotebookNode:
    cell.id = label.replace(".", "-")
    usual = {"grade": False, "solution": False, "locked": True, "schema_version": 3}
    cell.metadata.nbgrader = usual | role | {"grade_id": cell.id}
    return cell


def _cells(number: str) -> list[NotebookNode]:
    exercise = exercises()[number]
    points = _points(exercise)
    name = _split_at_check(exercise.starter).name
    statement = new_markdown_cell(_statement(number, exercise))
    # As on the site, no name of one exercise reaches the next.
    setup = new_code_cell(exercise.setup.replace("\n", "\n%reset -f\n", 1))
    answer = new_code_cell(_answer(exercise))
    test = new_code_cell(
        _cell_source(
            "test.py.jinja", number=number, name=name, points=_in_words(points)
        )
    )
    test.metadata.jupyter = {"source_hidden": True}
    for cell in (answer, test):
        cell.metadata.tags = ["raises-exception"]  # Run All goes on
    return [
        _for_nbgrader(statement, f"statement-{number}"),
        _for_nbgrader(setup, f"setup-{number}"),
        _for_nbgrader(answer, f"answer-{number}", solution=True, locked=False),
        _for_nbgrader(test, f"test-{number}", grade=True, points=points),
    ]


def assignment(name: str, numbers: Sequence[str]) -> NotebookNode:
    """Return the instructor's notebook, from which nbgrader makes the students'."""
    total = _in_words(sum(_points(exercises()[number]) for number in numbers))
    introduction = _cell_source("introduction.md.jinja", name=name, points=total)
    cells = [new_markdown_cell(introduction, id="top")]
    for number in numbers:
        cells += _cells(number)
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = new_notebook(cells=cells, metadata=metadata)
    return notebook


def nbgrader_config() -> str:
    return TEMPLATES.get_template("nbgrader_config.py.jinja").render()
