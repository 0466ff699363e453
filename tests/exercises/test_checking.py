import subprocess
import sys

import pytest

from coursekit import notebook
from coursekit.exercises import check


def test_prints_the_verdict_under_the_exercises_number(capsys):
    def average(X, y, q, k):
        return y[((X - q) ** 2).sum(axis=1).argsort()[:k]].mean()

    assert check("1.1", average) is None
    assert capsys.readouterr().out == "Exercise 1.1: correct.\n"
    check("1.1", lambda X, y, q, k: y.mean())
    assert capsys.readouterr().out.startswith("Exercise 1.1: not right yet.\n  input:")


def test_it_reveals_on_request(capsys):
    answer = {"uniform winner": ..., "weighted winner": ..., "weighted share of red": 0}
    for reveal in (False, True):
        check("1.3", answer, reveal=reveal)
        assert ("0.63" in capsys.readouterr().out) == reveal  # 12/19


@pytest.mark.parametrize("number", ["1.99", "99.1", "", "one", 1.1])
def test_an_unknown_exercise_is_named(number):
    with pytest.raises(ValueError, match=f"no exercise {number!r}. Pass text"):
        check(number, ...)


ONLY_NUMPY = """
import sys
import numpy.random

before = set(sys.modules)
from coursekit.exercises import all_exercises, check

for number in all_exercises():
    check(number, ...)
new = {name.partition(".")[0] for name in set(sys.modules) - before}
print(sorted(new - sys.stdlib_module_names - {"numpy"}))
"""


def test_it_imports_only_numpy_and_the_notebook_package_offers_it_too():
    done = subprocess.run([sys.executable, "-c", ONLY_NUMPY], capture_output=True)
    imported = done.stdout.splitlines()[-1]
    assert imported == b"['coursekit', 'coursekit_answers']", done.stderr.decode()
    assert notebook.check is check


def test_a_slips_warning_is_not_shown_to_the_reader(recwarn):
    check("18.1", lambda train, rows: rows)  # one slip takes the deviation of one row
    assert not recwarn
