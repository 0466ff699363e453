"""What a statement forbids is refused, and an honest answer never is."""

import sys

import numpy as np
import pytest

from coursekit.exercises.kinds import CORRECT, Function

FACTOR = Function(
    np.linalg.cholesky,
    lambda: [(np.array([[4.0]]),), (np.diag([1.0, 9.0]),)],
    {"Take the root.": lambda A: np.linalg.cholesky(A) ** 2},
    forbidden=("cholesky", "KNNRegressor", "sorted"),
)
SETUP = """
from functools import partial
import numpy as np
from coursekit.neighbors import KNNRegressor
"""


def verdict_of(code):
    namespace = {"__name__": "__main__"}
    exec(SETUP + code, namespace)
    return FACTOR.verdict(namespace["f"])


@pytest.mark.parametrize(
    "code",
    [
        "f = np.linalg.cholesky",
        "f = partial(np.linalg.cholesky, upper=False)",
        "f = lambda A: np.linalg.cholesky(A)",
        "f = lambda A: np.linalg.cholesky(A) + 1",
        "f = lambda A: np.linalg.cholesky(-A)",
        "f = lambda A: np.sqrt(A) if len(A) == 1 else np.linalg.cholesky(A)",
        "def helper(A): return np.linalg.cholesky(A)\ndef f(A): return helper(A)",
        "def f(A):\n from numpy.linalg import cholesky as c\n return c(A)",
        "def f(A): yield from np.linalg.cholesky(A)",
        "f = (lambda g: lambda A: g(A))(np.linalg.cholesky)",
        "class F:\n def run(self, A): return np.linalg.cholesky(A)\nf = F().run",
        "import scipy.linalg\nf = lambda A: scipy.linalg.cholesky(A)",
    ],
)
def test_a_forbidden_function_is_named(code):
    assert verdict_of(code).startswith("not right yet.\n  `cholesky` is not allowed")


def test_the_function_that_calls_it_is_named_if_it_has_a_name():
    code = "def helper(A): return np.linalg.cholesky(A)\nf = lambda A: helper(A)"
    assert "exercise, and `helper` calls it. Write" in verdict_of(code)
    for code in ["f = np.linalg.cholesky", "f = lambda A: np.linalg.cholesky(A)"]:
        assert verdict_of(code).endswith("in this exercise. Write that step yourself.")


@pytest.mark.parametrize(
    "code, name",
    [
        ("f = lambda A: KNNRegressor(1)", "KNNRegressor"),
        ("model = KNNRegressor(1)\nf = lambda A: model.fit(A, A[0])", "KNNRegressor"),
        ("class Mine(KNNRegressor): pass\nf = lambda A: Mine(1)", "KNNRegressor"),
        ("f = lambda A: sorted(A[0])", "sorted"),
    ],
)
def test_a_forbidden_class_or_built_in_is_named(code, name):
    assert f"`{name}` is not allowed" in verdict_of(code)


@pytest.mark.parametrize(
    "code",
    [
        "def f(A):\n 'No cholesky.'\n return np.sqrt(A)  # np.linalg.cholesky(A)",
        "def f(A):\n cholesky = np.sqrt(A)\n return cholesky",
        "def cholesky(A): return np.sqrt(A)\nf = cholesky",
        "def cholesky(A): return np.sqrt(A)\nf = lambda A: cholesky(A)",
        "@np.errstate()\ndef cholesky(A): return np.sqrt(A)\nf = cholesky",
        "class KNNRegressor:\n def g(self, A): return A**0.5\nf = KNNRegressor().g",
        "f = np.sqrt\nassert f(4) == np.linalg.cholesky([[4]])",
        "import statistics\nf = lambda A: np.sqrt(A) * statistics.median([1])",
    ],
)
def test_an_honest_answer_passes(code):
    assert verdict_of(code) == CORRECT


def test_slips_and_errors_are_told_as_ever_and_the_watch_ends():
    assert verdict_of("f = lambda A: A").endswith("Take the root.")
    assert "calls itself too many times" in verdict_of("def f(A): return f(A)")
    assert sys.getprofile() is None
