"""Make the notebook of an assignment, and the tasks for its marker."""

import ast
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.exercises import Exercise, calls, exercises
from tools.exercises.form import LEVEL
from tools.homework.marker.sections import label
from tools.notebooks import KERNEL
from tools.templating import templates_beside
from tools.unsolved import without_answers, without_dead_links

POINTS = {"Easy": 1, "Medium": 2, "Hard": 3}
SECONDS = 120  # for one exercise of one student; a slow but right answer must fit
GIGABYTES = 2
BOOKS_CHECK = re.compile(r"^from coursekit\.\w+ import check$", re.MULTILINE)
HOMEWORKS_CHECK = "from examples import check"
TEMPLATES = templates_beside(__file__)

Task = dict[str, Any]


class Checked(NamedTuple):
    """Code that ends in a call of `check`."""

    before: str
    call: str
    name: str  # what the call passes


def _cell_source(template: str, **values: object) -> str:
    return TEMPLATES.get_template(template).render(values).removesuffix("\n")


def _points(exercise: Exercise) -> int:
    return POINTS[LEVEL.findall(exercise.statement)[0]]


def _in_words(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def _statement(number: str, exercise: Exercise) -> str:
    text = without_answers(exercise.statement)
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
    """Put the solution above the starter's `check`. nbgrader leaves an empty line."""
    starter = _split_at_check(exercise.starter)
    solution = _split_at_check(exercise.solution)
    hidden = (
        "### BEGIN SOLUTION\n"
        f"{solution.before}{starter.name} = {solution.name}\n"
        "### END SOLUTION\n"
    )
    above = re.sub(r"\n\n\Z", "\n", starter.before)
    return above + hidden + starter.call


def _setup(number: str, exercise: Exercise) -> str:
    heading = f"# Set-up for {number}\n"
    code = BOOKS_CHECK.sub(HOMEWORKS_CHECK, exercise.setup.removeprefix(heading))
    if HOMEWORKS_CHECK not in code:  # the book's comes with other names, or not at all
        code += f"\n{HOMEWORKS_CHECK}"
    # As on the site, no name of one exercise reaches the next.
    return f"{heading}%reset -f\n{code}"


def _for_nbgrader(cell: NotebookNode, name: str, **role: int) -> NotebookNode:
    cell.id = name
    usual = {"grade": False, "solution": False, "locked": True, "schema_version": 3}
    cell.metadata.nbgrader = usual | role | {"grade_id": name}
    return cell


def _cells(name: str, number: str) -> list[NotebookNode]:
    exercise = exercises()[number]
    points = _points(exercise)
    statement = new_markdown_cell(_statement(number, exercise))
    setup = new_code_cell(_setup(number, exercise))
    answer = new_code_cell(_answer(exercise))
    answer.metadata.tags = ["raises-exception"]  # Run All goes on
    test = new_code_cell(
        _cell_source(
            "test.py.jinja", number=number, name=name, points=_in_words(points)
        )
    )
    return [
        _for_nbgrader(statement, label("statement", number)),
        _for_nbgrader(setup, label("setup", number)),
        _for_nbgrader(answer, label("answer", number), solution=True, locked=False),
        _for_nbgrader(test, label("test", number), grade=True, points=points),
    ]


def assignment(name: str, numbers: Sequence[str]) -> NotebookNode:
    """Return the instructor's notebook, from which nbgrader makes the students'."""
    total = _in_words(sum(_points(exercises()[number]) for number in numbers))
    introduction = _cell_source(
        "introduction.md.jinja", name=name, points=total, seconds=SECONDS
    )
    cells = [new_markdown_cell(introduction, id="top")]
    for number in numbers:
        cells += _cells(name, number)
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = new_notebook(cells=cells, metadata=metadata)
    return notebook


def task(number: str) -> Task:
    exercise = exercises()[number]
    return {
        "number": number,
        "title": exercise.statement.partition("\n")[0],
        "setup": _setup(number, exercise),
        "starter": exercise.starter,
        "name": _split_at_check(exercise.starter).name,
        "seconds": SECONDS,
        "gigabytes": GIGABYTES,
    }
