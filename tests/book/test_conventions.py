"""What every notebook must do, checked on its committed form without running it."""

import ast
import copy
import re

from coursekit.exercises import all_exercises
from coursekit.exercises.kinds import CORRECT, NOT_ATTEMPTED
from tests.book.cells import (
    NOTEBOOKS,
    assigned,
    code_cells,
    each_notebook,
    globals_used,
    statements,
    symbols_of,
)
from tools.exercises import calls, checked, printed
from tools.notebooks import read, tidy


def rebound_under_a_slider(sources):
    """Return the names that a slider's function uses and a later cell assigns.

    An exercise's set-up may repeat the very statement that gave a name its value.
    """
    uses, live, faults, given_by = {}, set(), set(), {}
    for source in sources:
        for statement in statements(source):
            for name in assigned(statement):
                repeat = (
                    source.startswith("# Set-up") and given_by.get(name) == statement
                )
                if name in live and not repeat:
                    faults.add(name)
                given_by[name] = statement
        for table in symbols_of(source).get_children():
            uses[table.get_name()] = globals_used(table)
        for call in calls(source, "explore"):
            draw = call.args[0]
            todo = uses["lambda"] if isinstance(draw, ast.Lambda) else {draw.id}
            todo, seen = set(todo), set()
            while todo:
                seen.add(name := todo.pop())
                todo |= uses.get(name, set()) - seen
            live |= seen - {getattr(draw, "id", None)}
    return faults


def test_a_name_rebound_under_a_slider_is_found():
    cells = ["X = 1\ndef f(): return X\ndef g(k): return f()\nexplore(g)", "X = Y = 2"]
    assert rebound_under_a_slider(cells) == {"X"}
    assert rebound_under_a_slider([cells[0], "# Set-up\nX = 2"]) == {"X"}
    assert not rebound_under_a_slider([cells[0], "# Set-up\nX = 1"])


@each_notebook
def test_each_figure_with_sliders_names_its_positions_for_paper(path):
    for cell in code_cells(path):
        assert bool(calls(cell.source, "explore")) == ("printed" in cell.metadata)


@each_notebook
def test_sliders_still_work_after_run_all(path):
    assert not rebound_under_a_slider([cell.source for cell in code_cells(path)])


@each_notebook
def test_is_in_committed_form(path):
    notebook, cells = read(path), code_cells(path)
    assert tidy(copy.deepcopy(notebook)) == notebook, "run `make refresh`"
    for cell in cells:
        assert all(out.get("name") != "stderr" for out in cell.outputs)
        assert "] Error: " not in printed(cell)


@each_notebook
def test_every_picture_is_described(path):
    for cell in code_cells(path):
        assert "<Figure" not in printed(cell), "show it with show(fig, alt=...)"
        for call in calls(cell.source, "explore", "show"):
            alt = [ast.unparse(k.value) for k in call.keywords if k.arg == "alt"]
            assert alt and len(alt[0].split()) >= 8, cell.source


@each_notebook
def test_markdown_is_plain_enough_for_jupyterlab(path):
    text = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    assert not re.search(r"```\{|:::|\{(ref|doc|cite|eq)\}`|<a id", text)


@each_notebook
def test_each_exercise_has_a_starter_and_a_folded_solution_that_passes(path):
    starters, solutions = code_cells(path, "exercise"), code_cells(path, "solution")
    assert list(map(checked, starters)) == list(map(checked, solutions))
    for starter, solution in zip(starters, solutions):
        [number] = checked(starter)
        assert printed(starter).endswith(f"Exercise {number}: {NOT_ATTEMPTED}\n")
        assert printed(solution).endswith(f"Exercise {number}: {CORRECT}\n")
        assert "hide-cell" in solution.metadata.tags
        # JupyterLab shows the first line of a folded cell.
        assert solution.source.startswith(f"# Solution to {number}\n")
        assert not assigned(starter.source) & assigned(solution.source)


@each_notebook
def test_nothing_else_depends_on_a_solution(path):
    """The handouts drop the solutions, and must still run."""
    solutions, only_there, elsewhere = code_cells(path, "solution"), set(), set()
    for cell in code_cells(path):
        if cell in solutions:
            only_there |= assigned(cell.source) - elsewhere
        else:
            elsewhere |= assigned(cell.source)
            used = globals_used(symbols_of(cell.source))
            assert not used & (only_there - elsewhere)


def test_the_book_and_the_kit_list_the_same_exercises():
    starters = [cell for path in NOTEBOOKS for cell in code_cells(path, "exercise")]
    assert sorted(n for c in starters for n in checked(c)) == sorted(all_exercises())
