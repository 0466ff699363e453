"""A slip is what a student gets who makes the mistake that its advice names."""

from collections import defaultdict
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from scipy.special import expit
from scipy.stats import binom, norm

from tests.tools.sheets.keys import named_answers
from tests.tools.sheets.solvers.common import floats
from tools.sheets.answers import Numbers, Selection
from tools.sheets.problems import KINDS
from tools.sheets.typeset import typeset_inline


def is_marked_right(answer, value):
    if isinstance(answer, Numbers):
        tolerance = 1e-9 if answer.digits is None else 0.5 * 10**-answer.digits
        return np.abs(floats(value) - floats(answer.value)).max() <= tolerance
    if isinstance(answer, Selection):
        return set(value) == set(answer.value)
    return value == answer.value


@pytest.mark.slow
@pytest.mark.parametrize("problems", [range(100)], indirect=True, ids=["many"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_slip_is_wrong_in_most_versions(problems, kind):
    right = defaultdict(list)
    for problem in problems(kind):
        for name, answer in named_answers(problem).items():
            for advice, value in answer.slips.items():
                right[name, advice].append(is_marked_right(answer, value))
    assert [slip for slip, cases in right.items() if np.mean(cases) >= 0.5] == []
    assert not any("$" in typeset_inline(advice) for _, advice in right)


def distances(p, metric, **options):
    return cdist([p.q], p.X, metric, **options)[0]


def delta_after_the_update(p):
    hidden = expit(np.dot(p.x, [[p.w[i, j] for j in (3, 4)] for i in (1, 2)]))
    w = floats([p.w[3, 5], p.w[4, 5]])
    output = expit(hidden @ w)
    delta = (p.y - output) * output * (1 - output)
    w += p.eta * delta * hidden
    return (hidden * (1 - hidden) * w * delta)[0]


def sums_from_the_start(p):
    W = (np.transpose(p.X) @ p.X - 3 * np.eye(5)) / 5
    return (W @ p.s)[np.subtract(p.order, 1)]


def both_tables_miss(p):
    bits = floats([list(string) for string in [p.q, *p.X]])
    match = 1 - cdist(bits[:1], bits[1:], "hamming").min()
    return binom.pmf(0, 2, match**3)


def kernel_with_half(p):
    return norm.pdf(p.x, p.q, p.K) / norm.pdf(0, 0, p.K)


def without_relu(p):
    hidden = np.c_[np.ones(4), p.X] @ np.transpose(p.hidden)
    return np.c_[np.ones(4), hidden] @ p.output


# A kind, an answer, words of the advice, and the mistake made with other tools.
MISTAKES = [
    ("vote", "distances", "square root", lambda p: distances(p, "sqeuclidean")),
    ("vote", "distances", "Manhattan", lambda p: distances(p, "cityblock")),
    (
        "distances",
        "standardized",
        "variance",
        lambda p: distances(p, "seuclidean", V=floats(p.deviations) ** 4),
    ),
    (
        "distances",
        "Mahalanobis",
        "twice",
        lambda p: distances(p, "mahalanobis", VI=np.triu(p.M)),
    ),
    ("kernel", "weights", "2K^2", kernel_with_half),
    ("hashing", "probability", "miss", both_tables_miss),
    ("neuron", r"$\hat y$", "bias", lambda p: expit(floats(p.w[1:]) @ p.X[0])),
    ("hidden-layer", "$z_5$", "ReLU", without_relu),
    ("backpropagation", r"$\delta_3$", "before", delta_after_the_update),
    ("overfitting", "variance", "by 4", lambda p: np.var(p.predictions, ddof=1)),
    ("codes", "codes", "bias", lambda p: expit(p.W)),
    ("projection", "variance", "by 3", lambda p: np.var(p.X @ floats(p.v), ddof=1)),
    ("hopfield", "sums", "at once", sums_from_the_start),
]


@pytest.mark.parametrize(("kind", "name", "words", "mistake"), MISTAKES)
def test_a_slip_is_the_result_of_its_mistake(problems, kind, name, words, mistake):
    for problem in problems(kind):
        slips = named_answers(problem)[name].slips
        [value] = [value for advice, value in slips.items() if words in advice]
        assert floats(value) == approx(mistake(SimpleNamespace(**problem.given)))
