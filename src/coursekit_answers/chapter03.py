"""Exercises of chapter 3, How good can it get?"""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from coursekit._base.types import Array
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier, KNNRegressor
from coursekit_answers._bans import BEYOND_NUMPY
from coursekit_answers._ties import possible_means


def _residuals(x: Array, y: Array, k: int) -> Array:
    nearest = np.argsort(abs(_differences(x)), axis=1, kind="stable")[:, :k]
    return y[nearest].mean(axis=1) - y


def _error(x: Array, y: Array, k: int) -> float:
    return float(np.mean(_residuals(x, y, k) ** 2))


def _possible_errors(x: Array, y: Array, k: int) -> set[float]:
    """Return the error for each way to break the ties, point by point."""
    choices = [possible_means(D, y, k) for D in abs(_differences(x))]
    return {float(np.mean((means - y) ** 2)) for means in product(*choices)}


def _error_by_table(D: Array, y: Array, k: int, skip: int = 0) -> float:
    """Predict from the k smallest entries in each row of D, after skipping some."""
    nearest = np.argsort(D, axis=1, kind="stable")[:, skip : skip + k]
    return np.mean((y[nearest].mean(axis=1) - y) ** 2)


def _differences(x: Array, diagonal: float = np.inf) -> Array:
    return np.where(np.eye(len(x)), diagonal, x[:, None] - x)


def _error_without_equal_points(x: Array, y: Array, k: int) -> float:
    D = np.where(x[:, None] == x, np.inf, abs(_differences(x)))
    return _error_by_table(D, y, k)


def _error_cases() -> Iterator[tuple[Array, Array, int]]:
    x = np.array([0.0, 1.0, 3.0])
    y = np.array([2.0, 4.0, 9.0])
    yield x, y, 1
    yield x, y, 2
    # Two points coincide, and are equally near to the third.
    yield np.array([0.0, 0.0, 1.0, 3.0]), np.array([0.0, 10.0, 4.0, 9.0]), 1
    # One row is entered twice, and the point at 3 has two neighbors at one distance.
    yield np.array([0.0, 0.0, 2.0, 3.0, 4.0]), np.array([5.0, 5.0, 1.0, 9.0, 3.0]), 2
    yield np.ones(3), y, 1
    yield x[:2], y[:2], 1
    # The gaps exceed a number that might be put on the diagonal for infinity.
    yield np.array([3000.0, -9000.0, 0.0]), y, 1
    rng = np.random.default_rng(0)
    for k in (1, 4):
        yield rng.normal(size=12), rng.normal(size=12), k


def _limits(P: list[float]) -> dict[str, float]:
    """Return the errors for equally likely regions with these class probabilities."""
    r = np.minimum(P, np.subtract(1, P))
    return {
        "Bayes error": r.mean(),
        "1-NN error": np.mean(2 * r * (1 - r)),
        "upper bound": 2 * r.mean() * (1 - r.mean()),
    }


_NOISY = "noisy training labels"
_CLEAN = "clean training labels"
_REGIONS = [0.9, 0.3]


def _disagreement(training: float, test: float = 0.2) -> float:
    """Return the probability that just one of two labels is flipped."""
    return training * (1 - test) + test * (1 - training)


def _flip_errors() -> dict[str, float]:
    return {_NOISY: _disagreement(0.2), _CLEAN: _disagreement(0)}


def _training_error() -> dict[str, float]:
    x = np.arange(100)
    flipped = x % 5 == 0
    return {_NOISY: 1 - KNNClassifier().fit(x, flipped).score(x, flipped)}


def _orange_counts(p: float, k: int) -> Array:
    """Return the probabilities that 0, 1, …, k of the neighbors are orange."""
    # The coefficient of z ** j in (1 − p + p z) ** k is the probability of j oranges.
    coefficients = np.ones(1)
    for _ in range(k):
        coefficients = np.convolve(coefficients, [1 - p, p])
    return coefficients


def _ties(P: Array, k: int) -> Array:
    """Return the probability of a tied vote in each region."""
    if k % 2:
        return np.zeros(len(P))
    return np.array([_orange_counts(p, k)[k // 2] for p in P])


def _orange_wins(P: Array, k: int, tie: float | Array = 0.5) -> Array:
    """Return the probability for each region. Orange wins that fraction of ties."""
    majority = np.array([_orange_counts(p, k)[k // 2 + 1 :].sum() for p in P])
    return majority + tie * _ties(P, k)


def _orange_wins_with_ties_at_odd_k(P: Array, k: int) -> Array:
    wins = np.heaviside(np.arange(k + 1) - k // 2, 0.5)
    return np.array([_orange_counts(p, k) for p in P]) @ wins


def _orange_wins_in_one_order(P: Array, k: int) -> Array:
    j = np.arange(k + 1)[:, None]
    wins = np.heaviside(j - k / 2, 0.5)
    return np.sum(wins * P**j * (1 - P) ** (k - j), axis=0)


def _mismatch(P: Array, V: Array) -> float:
    return float(np.mean(P + V - 2 * P * V))


def _limit_error(P: Array, k: int, tie: float | Array = 0.5) -> float:
    return _mismatch(P, _orange_wins(P, k, tie))


def _limit_cases() -> Iterator[tuple[Array, int]]:
    for k in (1, 3, 2):
        yield np.array([0.75]), k
    yield np.array([0.25]), 3
    yield np.array([0.75, 0.4]), 3
    yield np.array([0.75, 0.75, 0.4]), 2  # equal regions count twice
    for k in (4, 5, 6, 15):
        yield np.array([0.0, 0.15, 0.5, 0.6, 1.0]), k


EXERCISES: dict[str, Exercise] = {
    "3.1": Function(
        _error,
        _error_cases,
        slips={
            "Each point is among its own neighbors. Leave it out.": (
                lambda x, y, k: np.mean((KNNRegressor(k).fit(x, y).predict(x) - y) ** 2)
            ),
            "You added the squared errors, but did not divide by n.": (
                lambda x, y, k: len(x) * _error(x, y, k)
            ),
            "That is the square root of the mean squared error. Take no root.": (
                lambda x, y, k: _error(x, y, k) ** 0.5
            ),
            "Square the errors before you average them.": (
                lambda x, y, k: np.abs(_residuals(x, y, k)).mean()
            ),
            "A difference can be negative. Take abs to make it a distance.": (
                lambda x, y, k: _error_by_table(_differences(x), y, k)
            ),
            "A difference can be negative. Take abs before you sort.": (
                lambda x, y, k: _error_by_table(-_differences(x, -np.inf), y, k)
            ),
            "With equal x values, a point may not sort first. Leave it out by index.": (
                lambda x, y, k: _error_by_table(abs(_differences(x, 0)), y, k, skip=1)
            ),
            "Another point at distance 0 is a neighbor. Leave out only point i.": (
                _error_without_equal_points
            ),
        },
        others=_possible_errors,
        forbidden=BEYOND_NUMPY,
    ),
    "3.2": Values(
        _flip_errors,
        slips={
            "That is the accuracy. The error rate is 1 minus the accuracy.": (
                lambda: {name: 1 - value for name, value in _flip_errors().items()}
            ),
            "When both labels are flipped they agree, so do not just add the rates.": (
                lambda: {_NOISY: 0.2 + 0.2}
            ),
            "Either label can be the flipped one: the query's or the neighbor's.": (
                lambda: {_NOISY: 0.2 * (1 - 0.2)}
            ),
            "In this part both the training labels and the test labels are noisy.": (
                lambda: {_NOISY: _disagreement(0)}
            ),
            "Test with another seed: a training point is its own nearest neighbor.": (
                _training_error
            ),
            "Correct only the training labels. The test labels stay noisy.": (
                lambda: {_CLEAN: _disagreement(0, test=0)}
            ),
            "In this part the neighbor's label is never flipped.": (
                lambda: {_CLEAN: 0.2 * (1 - 0.2)}
            ),
        },
        tolerance=0.015,
        fractions=(_NOISY, _CLEAN),
    ),
    "3.3": Values(
        lambda: _limits(_REGIONS),
        slips={
            "The Bayes rule picks the more probable class in each region separately.": (
                lambda: _limits([sum(_REGIONS) / 2])
            ),
            "That is the accuracy. The error rate is 1 minus the accuracy.": (
                lambda: {name: 1 - value for name, value in _limits(_REGIONS).items()}
            ),
            "You added the two regions. Each has half of the queries, so average.": (
                lambda: {name: 2 * value for name, value in _limits(_REGIONS).items()}
            ),
            "Apply 2r(1 − r) in each region first, and average afterward.": (
                lambda: {"1-NN error": _limits(_REGIONS)["upper bound"]}
            ),
            "For the bound, average r first. That gives R*.": (
                lambda: {"upper bound": _limits(_REGIONS)["1-NN error"]}
            ),
            "That is 2R*. The bound that we want has a factor 1 − R*.": (
                lambda: {"upper bound": 2 * _limits(_REGIONS)["Bayes error"]}
            ),
        },
        fractions=("Bayes error", "1-NN error", "upper bound"),
    ),
    "3.4": Function(
        _limit_error,
        _limit_cases,
        slips={
            "That is the accuracy. The error rate is 1 minus the accuracy.": (
                lambda P, k: 1 - _limit_error(P, k)
            ),
            "The query can also have the less probable label. Include that case.": (
                lambda P, k: _orange_wins(np.minimum(P, 1 - P), k).mean()
            ),
            "You gave every tie to blue. Each class wins half of the ties.": (
                partial(_limit_error, tie=0)
            ),
            "You gave every tie to orange. Each class wins half of the ties.": (
                partial(_limit_error, tie=1)
            ),
            "You gave every tie to the more probable class, but the classifier does "
            "not know P. Each class wins half of the ties.": (
                lambda P, k: _limit_error(P, k, tie=P > 0.5)
            ),
            "You gave every tie to the less probable class. "
            "Each class wins half of the ties.": (
                lambda P, k: _limit_error(P, k, tie=P < 0.5)
            ),
            "Neither P nor one more neighbor decides a tie. "
            "Each class wins half of the ties.": (
                lambda P, k: _limit_error(P, k, tie=P)
            ),
            "You counted every tie as an error. Only half of the ties are errors.": (
                lambda P, k: _limit_error(P, k) + _ties(P, k).mean() / 2
            ),
            "You counted no tie as an error. Half of the ties are errors.": (
                lambda P, k: _limit_error(P, k) - _ties(P, k).mean() / 2
            ),
            "With an odd k, no vote is tied. Compare j with k / 2, not with k // 2.": (
                lambda P, k: _mismatch(P, _orange_wins_with_ties_at_odd_k(P, k))
            ),
            "Find the error in each region first, and average afterward.": (
                lambda P, k: _limit_error(P.mean(keepdims=True), k)
            ),
            "You added the errors of the regions. Take their mean.": (
                lambda P, k: len(P) * _limit_error(P, k)
            ),
            "Several sequences have j orange labels. Count them with choose(k, j).": (
                lambda P, k: _mismatch(P, _orange_wins_in_one_order(P, k))
            ),
        },
    ),
}
