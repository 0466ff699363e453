"""The `check` that students have in a homework, for every exercise."""

import re
import sys
from types import ModuleType

import pytest

from coursekit.exercises import find
from coursekit.exercises.kinds import CORRECT, Function, Values
from tests.tools.marks.classroom import AVERAGE, VOTE
from tools.exercises import exercises, listed_exercises
from tools.homework.assignment import assignment, task
from tools.homework.examples import examples_file
from tools.homework.marker.values import decode, encode

SOLUTION = re.compile(r"### BEGIN SOLUTION.*### END SOLUTION", re.DOTALL)


@pytest.fixture
def run(monkeypatch, capsys):
    def run(number, code):
        """Run code after the set-up. Return its names and its last verdict."""
        module = ModuleType("examples")
        exec(examples_file("a", [number]), vars(module))
        monkeypatch.setitem(sys.modules, "examples", module)
        names = {"__name__": "__main__"}
        exec(task(number)["setup"].replace("%reset -f", "") + "\n" + code, names)
        return names, capsys.readouterr().out.rpartition(f"Exercise {number}: ")[2]

    return run


@pytest.mark.slow
@pytest.mark.parametrize("number", listed_exercises())
def test_the_solution_passes_the_examples_and_reaches_the_judge(number, run):
    answer = assignment("a", [number]).cells[3].source
    assert SOLUTION.sub("", answer) == exercises()[number].starter
    names, said = run(number, answer)
    assert said.startswith(
        ("right on these", "it has the right form", "there is no ex")
    )
    exercise = find(number)
    if isinstance(exercise, Function):
        shown = said.count(" gives ")
        assert min(1, len(list(exercise.cases())) // 2) <= shown
        assert shown <= len(list(exercise.cases())) / 2
    elif not callable(value := names[task(number)["name"]]):
        assert exercise.verdict(decode(encode(value))) == CORRECT


def test_an_untouched_function_shows_its_examples(run):
    _, said = run("1.1", exercises()["1.1"].starter)
    assert "X=[[0], [1], [5]], y=[10, 20, 60], q=[4], k=1 gives 60" in said


def test_an_example_finds_a_slip_and_a_forbidden_call(run):
    assert run("1.1", AVERAGE.format("sum"))[1].startswith("not right yet")
    by_the_kit = (
        "from coursekit.neighbors import KNNRegressor\n"
        'check("1.1", lambda X, y, q, k: KNNRegressor(k).fit(X, y).predict([q]))'
    )
    assert "`KNNRegressor` is not allowed" in run("1.1", by_the_kit)[1]


def test_right_and_wrong_values_get_the_same_words(run):
    said = [
        run("1.3", VOTE.format(share).replace("by_hand)", "by_hand, reveal=True)"))[1]
        for share in (0.63, 0.2)
    ]
    assert said[0] == said[1]
    assert not re.search(r"63|blue|red", said[0])


@pytest.mark.parametrize(
    "share, advice",
    [("63", "Give a fraction"), ("'0.63'", "Give a number"), ("...", "Still to do")],
)
def test_the_form_of_values_is_checked(share, advice, run):
    assert advice in run("1.3", VOTE.format(share))[1]


def test_the_file_does_not_depend_on_the_right_values(monkeypatch):
    before = examples_file("a", ["1.3"])
    other = {"uniform winner": "x", "weighted winner": "yy", "weighted share of red": 1}
    changed = Values(lambda: other, slips={}, fractions=find("1.3").fractions)
    monkeypatch.setattr("tools.homework.examples.find", lambda number: changed)
    assert examples_file("a", ["1.3"]) == before
