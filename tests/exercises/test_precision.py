"""A right answer in float32 is told that precision is the cause."""

import numpy as np
import pytest

from coursekit.exercises.kinds import CORRECT, Function
from coursekit.neighbors import KNNRegressor

FAR = np.array([1.0, 3.0]) + 1e9  # float32 cannot tell these apart
SPREAD = Function(np.ptp, lambda: [(np.array([1.0, 3.0]),), (FAR,)])


def converted_back(x):
    x = x.astype("f")
    return float(x[1] - x[0])


@pytest.mark.parametrize(
    "answer",
    [
        converted_back,
        lambda x: np.float32(x[1]) - np.float32(x[0]),
        lambda x: (np.float32(x[1:]) - np.float32(x[0])).tolist(),
        lambda x: (np.float32(x[1:]) - np.float32(x[0])).astype(float),
        lambda x: float(np.ptp(np.float32(x))),
    ],
)
def test_float32_is_named_however_far_off_the_result_is(answer):
    verdict = SPREAD.verdict(answer)
    assert "Your code computes in float32" in verdict
    assert verdict.endswith("use float64.")


def test_float32_passes_where_it_has_enough_digits():
    assert Function(np.ptp, lambda: [(FAR - 1e9,)]).verdict(converted_back) == CORRECT


def test_other_mistakes_are_not_blamed_on_precision():
    def by_the_kit(x):  # its search screens the rows in float32
        X = np.random.default_rng(0).normal(size=(2000, 30))
        return KNNRegressor(1).fit(X, X[:, 0]).predict(X[:100])[0]

    for answer in [np.sum, lambda x: 0.5, by_the_kit, lambda x: np.float32(x)[9]]:
        assert "computes in" not in SPREAD.verdict(answer)
