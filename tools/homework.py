"""Write chosen exercises as an assignment in a course folder, for nbgrader to mark."""

import argparse
import ast
import re
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.exercises import Exercise, calls, exercises
from tools.folders import add_overwrite_flag, save
from tools.notebooks import KERNEL, ROOT
from tools.unsolved import FOLDED_ANSWER, without_dead_links
from tools.wheel import instructions, kit_files

POINTS = {"Easy": 1, "Medium": 2, "Hard": 3}
LEVEL = re.compile(rf"^\*({'|'.join(POINTS)}), .*\*$", re.MULTILINE)

CONFIG = """\
c = get_config()

# Each answer cell has its own starter, so nothing takes the solution's place.
c.ClearSolutions.code_stub = {"python": ""}

# The seconds that one cell may run. The usual 30 would stop a slow but right answer.
c.Execute.timeout = 120


# If one student has copied a cell, nbgrader 0.9.6 leaves empty metadata on the copy,
# takes that for an old format, and stops marking the whole class.
def mend_copied_cells(notebook, resources):
    for cell in notebook.cells:
        if cell.metadata.get("nbgrader") == {}:
            del cell.metadata["nbgrader"]
    return notebook, resources


c.Autograde.sanitize_preprocessors.insert(2, mend_copied_cells)  # after DeduplicateIds
"""

INTRODUCTION = """\
# {name}

This homework is worth {points}. Its exercises come from the book *Neighbors and \
Neurons*, and have the same numbers there. The file `README.md` says what to install.

Each exercise has three cells. Run them in order.

1. The **set-up** removes all earlier variables and functions. When you return to an \
exercise, run its set-up again.
2. Write your **answer** in the second cell, and replace every `...`. Keep the name \
that is passed to `check`. You may add cells between the set-up and the test.
3. The **test** gives all of the exercise's points, or none. It shows an error until \
your answer is right.

Before you hand in this file, choose **Kernel → Restart Kernel and Run All Cells**, \
and save. Hand in only this file, and do not rename it."""

# The student's own call of `check` counts first, since it may pass another name.
# nbgrader gives 0 to a cell that writes to stderr, as any warning does.
TEST = """\
# Test of {number}, for {points}
import contextlib
import sys

from coursekit import exercises

verdict = exercises.checking.verdicts.get("{number}", "not attempted yet.")
if verdict != "correct." and "{name}" in globals():
    with contextlib.redirect_stderr(sys.stdout):  # a warning costs no points
        verdict = exercises.find("{number}").verdict({name})
assert verdict == "correct.", verdict
print("Exercise {number}: correct, {points}.")"""


def _points(exercise: Exercise) -> int:
    return POINTS[LEVEL.findall(exercise.statement)[0]]


def _in_words(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"


def _statement(number: str, exercise: Exercise) -> str:
    text = FOLDED_ANSWER.sub("", exercise.statement)
    text = text.replace("](#", f"]({exercise.path.name}#")  # those headings stay behind
    text = without_dead_links(text, exercise.path.parent, alive=())
    facts = f"({_in_words(_points(exercise))}, from “{exercise.page_title}”)"
    text = LEVEL.sub(lambda level: f"{level[0]} {facts}", text, count=1)
    return f"## {number} {text}"


def _split_at_check(code: str) -> tuple[str, str, str]:
    """Return the code before the call of `check`, the call, and what it passes."""
    [call] = calls(code, "check")
    lines, at = code.splitlines(keepends=True), call.lineno - 1
    return "".join(lines[:at]), "".join(lines[at:]), ast.unparse(call.args[1])


def _answer(exercise: Exercise) -> str:
    """Put the solution on the starter's last empty line, which nbgrader gives back."""
    starter, check, name = _split_at_check(exercise.starter)
    solution, _, solved = _split_at_check(exercise.solution)
    hidden = f"### BEGIN SOLUTION\n{solution}{name} = {solved}\n### END SOLUTION\n"
    return starter.removesuffix("\n") + hidden + check


def _for_nbgrader(cell: NotebookNode, label: str, **role: int) -> NotebookNode:
    cell.id = label.replace(".", "-")
    usual = {"grade": False, "solution": False, "locked": True, "schema_version": 3}
    cell.metadata.nbgrader = usual | role | {"grade_id": cell.id}
    return cell


def _cells(number: str) -> list[NotebookNode]:
    exercise = exercises()[number]
    points, name = _points(exercise), _split_at_check(exercise.starter)[2]
    statement = new_markdown_cell(_statement(number, exercise))
    # As on the site, no name of one exercise reaches the next.
    setup = new_code_cell(exercise.setup.replace("\n", "\n%reset -f\n", 1))
    answer = new_code_cell(_answer(exercise))
    test = new_code_cell(
        TEST.format(number=number, name=name, points=_in_words(points))
    )
    test.metadata.jupyter = {"source_hidden": True}
    answer.metadata.tags = test.metadata.tags = ["raises-exception"]  # Run All goes on
    return [
        _for_nbgrader(statement, f"statement-{number}"),
        _for_nbgrader(setup, f"setup-{number}"),
        _for_nbgrader(answer, f"answer-{number}", solution=True, locked=False),
        _for_nbgrader(test, f"test-{number}", grade=True, points=points),
    ]


def assignment(name: str, numbers: Sequence[str]) -> NotebookNode:
    """Return the instructor's notebook, from which nbgrader makes the students'."""
    total = _in_words(sum(_points(exercises()[number]) for number in numbers))
    top = new_markdown_cell(INTRODUCTION.format(name=name, points=total), id="top")
    cells = [top, *(cell for number in numbers for cell in _cells(number))]
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return new_notebook(cells=cells, metadata=metadata)


def _complaint(name: str, numbers: Sequence[str]) -> str | None:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        return (
            f"{name!r} cannot name an assignment. Use only English letters, digits, "
            "- and _, and begin with a letter or a digit, as in week1."
        )
    if name == "feedback":
        return "nbgrader keeps the name 'feedback' for itself. Choose another."
    for number in numbers:
        if number not in exercises():
            page = number.partition(".")[0].upper() + "."
            near = " ".join(n for n in exercises() if n.startswith(page))
            advice = f"That page has {near}." if near else "Write them as in 1.2 G.1."
            return f"there is no exercise {number!r}. {advice}"
        if numbers.count(number) > 1:
            return f"exercise {number} is given more than once."
    return None


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.homework", description=__doc__)
    parser.add_argument("numbers", nargs="+", metavar="EXERCISE", help="such as 1.2")
    parser.add_argument("--name", required=True, help="such as week1")
    parser.add_argument(
        "--output",
        type=Path,
        default=ROOT / "handouts/course",
        help="the course folder; default: handouts/course",
    )
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    name, course = options.name, options.output
    if complaint := _complaint(name, options.numbers):
        parser.error(complaint)
    if course.is_file():
        parser.error(f"{course} is a file, and --output needs a folder.")
    notebook = nbformat.writes(assignment(name, options.numbers)).encode()
    given = {f"{name}.ipynb": notebook, **kit_files(extras=False)}
    given |= instructions(f"{name}.ipynb")
    files = {f"source/{name}/{file}": content for file, content in given.items()}
    save(files | {"nbgrader_config.py": CONFIG.encode()}, course, options.overwrite)
    print(f"The assignment, with its solutions, is in {course / 'source' / name}")
    print(f"To make the students' copy, run this in {course}:")
    print(f"  nbgrader generate_assignment {name} --force")


if __name__ == "__main__":
    main()
