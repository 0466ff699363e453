"""An exercise needs its own set-up cell and nothing else, not even Matplotlib."""

import ast
import builtins
import re
import sys
from types import SimpleNamespace

from coursekit import datasets, evaluation, neighbors, networks
from tests.book.cells import assigned, each_exercise, statements, used
from tools.exercises import listed_exercises

IN_THE_BROWSER = {"numpy", "coursekit", *sys.stdlib_module_names}
NEEDS_MORE = re.compile(r"coursekit\W(import )?notebook|read_table")
KIT = {"np", "datasets", *datasets.__all__, *neighbors.__all__, *networks.__all__}
KIT |= {
    name
    for name, value in vars(evaluation).items()
    if getattr(value, "__module__", None) == evaluation.__name__
}


def mentioned(prose):
    """Return the names in the pieces of code that some prose quotes."""
    names = set()
    for code in re.findall(r"`([^`\n]+)`", prose):
        try:
            names |= used(code)
        except SyntaxError:  # such as `.copy()`
            continue
    return names


def foreign_imports(code):
    """Return the imports that cannot work in the page."""
    foreign = []
    for source in statements(code):
        found = re.match(r"(?:from|import) (\w+)", source)
        if found and (found[1] not in IN_THE_BROWSER or NEEDS_MORE.search(source)):
            foreign.append(source)
    return foreign


def missing_names(exercise):
    """Return the names that a statement takes from its chapter, or from the kit."""
    given = assigned(exercise.setup) | assigned(exercise.starter)
    for node in ast.walk(ast.parse(f"{exercise.setup}\n{exercise.starter}")):
        if isinstance(node, ast.arg):
            given.add(node.arg)
    elsewhere = KIT.union(*map(assigned, exercise.chapter))
    return mentioned(exercise.statement) & elsewhere - given


@each_exercise
def test_the_set_up_is_short_and_says_whose_it_is(number):
    lines = listed_exercises()[number].setup.splitlines()
    assert lines[:2] == [f"# Set-up for {number}", "import numpy as np"], (
        "Put a cell tagged `setup` just above the starter, and begin it with the lines "
        f"`# Set-up for {number}` and `import numpy as np`."
    )
    assert len(lines) <= 25, "Shorten the set-up to 25 lines: it stands above the box."


@each_exercise
def test_the_code_needs_only_the_set_up(number):
    exercise = listed_exercises()[number]
    for answer in (exercise.starter, exercise.solution):
        code = f"{exercise.setup}\n{answer}"
        unknown = used(code) - assigned(code) - set(dir(builtins))
        assert not unknown, (
            f"Define {unknown} in the set-up. On the site, no other cell has run."
        )


@each_exercise
def test_the_code_imports_only_what_the_browser_has(number):
    exercise = listed_exercises()[number]
    code = "\n".join([exercise.setup, exercise.starter, exercise.solution])
    assert not foreign_imports(code), (
        f"Remove {foreign_imports(code)}. The site has only NumPy and the kit, without "
        "`notebook` and `read_table`. Take `check` from coursekit.exercises."
    )


@each_exercise
def test_every_name_in_the_statement_is_there(number):
    missing = missing_names(listed_exercises()[number])
    assert not missing, f"The statement mentions {missing}. Define it in the set-up."


def test_a_missing_name_is_found():
    exercise = SimpleNamespace(
        statement="Fit `KNNClassifier(k)` to `digits[:9]`, `labels` and `mine`.",
        setup="labels = 1",
        starter="def mine(k): ...",
        chapter=["digits = labels = k = 1"],
    )
    assert missing_names(exercise) == {"KNNClassifier", "digits"}
