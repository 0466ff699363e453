"""An exercise needs its own set-up cell and nothing else, not even Matplotlib."""

import ast
import builtins
import re
import sys

import pytest

from coursekit import datasets, evaluation, neighbors, networks
from tests.book.cells import assigned, statements, used
from tools.exercises import exercises

each_exercise = pytest.mark.parametrize("number", exercises(), ids="exercise_{}".format)
IN_THE_BROWSER = {"numpy", "coursekit", *sys.stdlib_module_names}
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
    lines = exercises()[number].setup.splitlines()
    assert lines[:2] == [f"# Set-up for {number}", "import numpy as np"]
    assert len(lines) <= 25


@each_exercise
def test_the_code_needs_only_the_set_up(number):
    exercise = exercises()[number]
    for answer in (exercise.starter, exercise.solution):
        code = f"{exercise.setup}\n{answer}"
        assert used(code) - assigned(code) - {*dir(builtins)} == set()
        for source in statements(code):
            if found := re.match(r"(?:from|import) (\w+)", source):
                assert found[1] in IN_THE_BROWSER, source
                assert not re.search(r"coursekit\W(import )?(notebook|tables)", source)


@each_exercise
def test_every_name_in_the_statement_is_there(number):
    assert exercises()[number].statement
    assert not missing_names(exercises()[number])


def test_a_missing_name_is_found():
    exercise = exercises()["1.1"]._replace(
        statement="Fit `KNNClassifier(k)` to `digits[:9]`, `labels` and `mine`.",
        setup="labels = 1",
        chapter=["digits = labels = k = 1"],
    )
    assert missing_names(exercise) == {"KNNClassifier", "digits"}
