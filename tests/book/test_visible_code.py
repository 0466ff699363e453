"""The code on the page is the code that ran, and only drawing is folded away."""

import ast
import inspect
import re

import pytest
from nbformat.v4 import new_code_cell

from coursekit import neighbors, networks
from tests.book.cells import (
    assigned,
    code_cells,
    each_chapter,
    each_notebook,
    folded,
    statements,
    used,
)
from tools.exercises import calls, named, tagged

# Calls that learn from data or draw random numbers.
EXPERIMENTS = {
    *("fit", "fit_transform", "train", "condense", "descend_width", "recall"),
    *("leave_one_out", "cross_validate", "default_rng", "train_test_split"),
    *("descend", "run_epochs", "best_of_restarts", "hart", "settle"),
}
FILLED = r"^ *(\w+)(?:\.append\(|\[.*\] = )"  # a list or dictionary gains an entry


def folded_names_in_view(cells):
    """Return the names that an open cell or a solution takes from a folded cell."""
    hidden = set()
    opened = set()
    faults = set()
    for cell in cells:
        if folded(cell):
            hidden |= assigned(cell.source)
            continue
        for source in statements(cell.source):
            compound = source.startswith(("for ", "while ", "if ", "with ", "try:"))
            reads = used(source) - (assigned(source) if compound else set())
            faults |= reads & hidden
            hidden -= assigned(source)
        opened |= assigned(cell.source)
    # A function may also read a name that only a later cell gives it.
    in_view = [used(c.source) for c in cells if not folded(c)]
    return faults | (set().union(*in_view) & hidden - opened)


def experiments_in(source):
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    names = {getattr(c.func, "attr", None) or getattr(c.func, "id", "") for c in found}
    return {name for name in names if name in EXPERIMENTS or name.startswith("make_")}


def exported(name, cells):
    """Return what a notebook imports as `name`, if it is a name on the API page."""
    packages = {
        node.module
        for cell in cells
        for node in ast.walk(ast.parse(cell.source))
        if isinstance(node, ast.ImportFrom) and name in [a.name for a in node.names]
    }
    for module in (neighbors, networks):
        if packages == {module.__name__} and name in module.__all__:
            return getattr(module, name)
    pytest.fail(
        f"`show_source` shows what the API page lists. Import {name} from "
        "coursekit.neighbors or coursekit.networks, or define it in an open cell."
    )


def idle_code(cells):
    """Return a complaint for each shown function that no figure or assert rests on."""
    apart = ("solution", "setup", "lab")
    cells = [cell for cell in cells if not any(tagged(cell, tag) for tag in apart)]
    needs = {}  # the names that each name's value is made from
    shown = []
    drawn = set()
    asserted = set()

    def behind(source):
        todo, seen = used(source), set()
        while todo:
            seen.add(name := todo.pop())
            todo |= needs.get(name, set()) - seen
        return seen

    for cell in cells:
        for call in calls(cell.source, "show_source"):
            for name in (argument.id for argument in call.args):
                shown.append(name)
                needs[name] = used(inspect.getsource(exported(name, cells)))
    passed = set()
    for cell in cells:
        for source in statements(cell.source):
            if not source.startswith(("import ", "from ")):
                needs |= dict.fromkeys(assigned(source), used(source))
                for name in re.findall(FILLED, source, re.MULTILINE):
                    needs[name] = needs.get(name, set()) | used(source)
        for call in calls(cell.source, "show_source"):
            passed |= {argument.id for argument in call.args}
        if calls(cell.source, "explore", "show"):
            drawn |= behind(cell.source)
        checks = any(
            isinstance(n, ast.Assert) for n in ast.walk(ast.parse(cell.source))
        )
        if checks and not folded(cell):
            work = [
                s for s in statements(cell.source) if not s.startswith("show_source(")
            ]
            asserted |= passed & behind("\n".join(work))
    undrawn = {f"{name} draws no figure" for name in shown if name not in drawn}
    unchecked = {f"no assert follows {name}" for name in shown if name not in asserted}
    return undrawn | unchecked


def cells_of(*sources):
    """Make cells. One that begins with a # is folded."""
    return [
        new_code_cell(s, metadata={"tags": ["hide-input"] * s.startswith("#")})
        for s in sources
    ]


@each_notebook
def test_no_open_cell_needs_a_folded_name(path):
    names = folded_names_in_view(code_cells(path))
    assert not names, (
        f"An open cell uses {names} from a cell tagged `hide-input`, where the reader "
        "cannot see it. Define it in an open cell."
    )


@each_chapter
def test_a_folded_cell_holds_no_experiment(path):
    for cell in code_cells(path, "hide-input"):
        names = experiments_in(cell.source)
        assert not names, (
            f"Only drawing is folded. Move the calls of {names} out of {named(cell)}, "
            "into an open cell above it."
        )


@each_chapter
def test_shown_code_is_exported_draws_a_figure_and_is_checked(path):
    complaints = idle_code(code_cells(path))
    assert not complaints, (
        f"{complaints}. Use each function of `show_source` for a figure. Below it, "
        "in an open cell, assert that the kit's estimator gives the same result."
    )


def test_a_folded_name_is_found():
    cells = cells_of("def f(): return e", "#\na = b = c = e = 1", "a = a + 1\nb = 2\nb")
    assert folded_names_in_view(cells) == {"a", "e"}


def test_an_experiment_is_found():
    source = "def draw(k):\n    ax.plot(Model(k).fit(*datasets.make_xor()).predict(Q))"
    assert experiments_in(source) == {"fit", "make_xor"}


def test_code_that_is_only_shown_is_found():
    shown = "show_source(forward)"
    run = "from coursekit.networks import forward\ndef f(): return forward()"
    drawn, checked = "#\nexplore(lambda: f())", "assert f()"
    assert not idle_code(cells_of(run, drawn, shown, checked))
    assert idle_code(cells_of(run, shown, checked)) == {"forward draws no figure"}
    for cells in [(run, drawn, checked, shown), (run, drawn, shown, f"#\n{checked}")]:
        assert idle_code(cells_of(*cells)) == {"no assert follows forward"}
