"""What every notebook must do, checked on its committed form without running it."""

import ast
import copy
import re

from coursekit.exercises.catalog import answer_file
from coursekit.exercises.kinds import CORRECT, NOT_ATTEMPTED
from tests.book.cells import (
    assigned,
    code_cells,
    each_exercise,
    each_notebook,
    globals_used,
    statements,
    symbols_of,
)
from tools.exercises import (
    ANSWERS,
    calls,
    checked,
    listed_exercises,
    named,
    printed,
    tagged,
)
from tools.exercises.answers import answered_in
from tools.notebooks import ROOT, read, tidy


def rebound_under_a_slider(sources):
    """Return the names that a slider's function uses and a later cell assigns.

    A lab or a set-up may repeat the very statement that gave a name its value.
    """
    uses = {}  # the outside names of each function
    given_by = {}  # the statement that last assigned each name
    live = set()
    faults = set()
    for source in sources:
        stands_alone = source.startswith(("# Set-up", "# Lab"))
        for statement in statements(source):
            for name in assigned(statement):
                repeat = stands_alone and given_by.get(name) == statement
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
        if calls(cell.source, "explore"):
            assert "printed" in cell.metadata, (
                f"In the metadata of {named(cell)}, list the positions that the text "
                'discusses: "printed": ["1", "9"], or ["9 | equal"] for two sliders.'
            )
        else:
            assert "printed" not in cell.metadata, (
                f"Remove the metadata `printed` from {named(cell)}: it has no slider."
            )


@each_notebook
def test_sliders_still_work_after_run_all(path):
    names = rebound_under_a_slider([cell.source for cell in code_cells(path)])
    assert not names, (
        f"A slider's function uses {names}, which a later cell assigns again, so the "
        "figure changes after Run All. Use another name in the later cell."
    )


@each_notebook
def test_is_in_committed_form(path):
    notebook = read(path)
    is_tidy = tidy(copy.deepcopy(notebook)) == notebook
    assert is_tidy, f"Run: make refresh NOTEBOOKS={path.relative_to(ROOT)}"


@each_notebook
def test_no_cell_warns_or_fails(path):
    for cell in code_cells(path):
        warns = any(output.get("name") == "stderr" for output in cell.outputs)
        assert not warns, f"Remove the cause of the warning in {named(cell)}."
        fails = "] Error: " in printed(cell)
        assert not fails, f"Mend the function that draws in {named(cell)}: it fails."


@each_notebook
def test_every_picture_is_described(path):
    for cell in code_cells(path):
        assert "<Figure" not in printed(cell), (
            f"In {named(cell)}, show the picture with show(fig, alt=...)."
        )
        for call in calls(cell.source, "explore", "show"):
            alt = [ast.unparse(k.value) for k in call.keywords if k.arg == "alt"]
            assert alt and len(alt[0].split()) >= 8, (
                f'In {named(cell)}, pass alt="...": a sentence of eight words or more, '
                "which says what the picture shows to a reader who cannot see it."
            )


@each_notebook
def test_markdown_is_plain_enough_for_jupyterlab(path):
    text = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    found = re.findall(r"```\{|:::|\{(?:ref|doc|cite|eq)\}`|<a id", text)
    assert not found, (
        f"JupyterLab does not understand {found}. Use plain Markdown, $ for math, "
        "<details> for folds, and links such as file.ipynb#Heading-with-hyphens."
    )


@each_exercise
def test_a_starter_is_empty_and_its_folded_solution_passes(number):
    path = listed_exercises()[number].path
    [starter] = [c for c in code_cells(path, "exercise") if checked(c) == [number]]
    [solution] = [c for c in code_cells(path, "solution") if checked(c) == [number]]
    assert printed(starter).endswith(f"Exercise {number}: {NOT_ATTEMPTED}\n"), (
        f"Leave `...` for every answer in the starter of {number}."
    )
    assert printed(solution).endswith(f"Exercise {number}: {CORRECT}\n"), (
        f"The solution to {number} fails its check. Correct it, or its answer in "
        f"{answer_file(number).name} in src/coursekit_answers."
    )
    assert tagged(solution, "hide-cell"), f"Tag solution {number} `hide-cell`."
    assert solution.source.startswith(f"# Solution to {number}\n"), (
        f"Begin with the line `# Solution to {number}`: JupyterLab shows the first "
        "line of a folded cell."
    )
    shared = assigned(starter.source) & assigned(solution.source)
    assert not shared, (
        f"Rename {shared} in the solution to {number}, as in `name_solution`. "
        "Otherwise Run All replaces the reader's answer."
    )


@each_notebook
def test_nothing_else_depends_on_a_solution(path):
    only_there = set()
    elsewhere = set()
    for cell in code_cells(path):
        if tagged(cell, "solution"):
            only_there |= assigned(cell.source) - elsewhere
            continue
        elsewhere |= assigned(cell.source)
        borrowed = globals_used(symbols_of(cell.source)) & (only_there - elsewhere)
        assert not borrowed, (
            f"Define {borrowed} in {named(cell)}. It comes from a solution, and the "
            "downloads and handouts have none."
        )


@each_notebook
def test_the_page_and_its_answers_list_the_same_exercises(path):
    asked = listed_exercises()
    for file in {answer_file(n) for n in asked if asked[n].path == path}:
        numbers = [number for number in asked if answer_file(number) == file]
        assert set(answered_in(file)) == set(numbers), (
            f"In {ANSWERS}/{file.name}, let EXERCISES hold {numbers}, and no others."
        )
