"""Exercises of chapter 4, The curse of dimensionality."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from coursekit._base.types import Array, Labels
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer, train_test_split
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier
from coursekit_answers._bans import BEYOND_NUMPY

MeanAndVariance = tuple[float, float]


def _class_means(X: Array, labels: Labels, y: Labels) -> Array:
    return np.array([X[y == label].mean(axis=0) for label in labels])


def _usefulness(X: Array, y: Labels) -> Array:
    return _class_means(X, y, y).var(axis=0) / X.var(axis=0)


def _padded_usefulness(X: Array, y: Labels) -> Array:
    return _class_means(X, y, y).var(axis=0) / (X.var(axis=0) + 1e-12)


def _usefulness_cases() -> Iterator[tuple[Array, Labels]]:
    X = np.array([[0.0, 1.0], [2.0, 5.0], [4.0, 5.0], [6.0, 1.0]])
    yield X, np.array([0, 0, 1, 1])
    yield X, np.array([0, 0, 0, 1])
    yield X, np.array([7, -1, 2, 7])
    yield X[:, :1], np.array([1, 1, 1, 1])
    yield X * [1e-10, 1], np.array([0, 0, 0, 1])  # the units do not matter
    rng = np.random.default_rng(0)
    yield rng.normal(size=(12, 3)), rng.permutation(list("aaaaabbbccdd"))


def _widened_penguins(tested: bool = True) -> dict[str, float]:
    """Score the three ways, on the test set or else on the training set."""
    birds, species = load_penguins()
    noise = np.random.default_rng(0).normal(size=(len(birds), 50))
    X, Q, y, truth = train_test_split(
        np.hstack([birds, noise]), species, test_size=0.4, random_state=0
    )
    scaler = Standardizer().fit(X)
    X, Q = scaler.transform(X), scaler.transform(Q)
    if not tested:
        Q, truth = X, y
    ways = {
        "all copied": [0, 1, 2, 3] * 13,
        "mass copied": [0, 1, 2, 3] + [3] * 48,
        "noise added": list(range(52)),
    }
    return {
        name: KNNClassifier().fit(X[:, columns], y).score(Q[:, columns], truth)
        for name, columns in ways.items()
    }


def _cube(d: int = 10, faces: int = 2, wanted: int = 5) -> dict[str, float]:
    return {
        "side": 0.01 ** (1 / d),
        "share near a face": 1 - (1 - faces * 0.05) ** d,
        "points": wanted / 0.5**d,
    }


def _moments(
    q: Array, s: Array, mu: Array, v: Array, t: Array, f: Array
) -> MeanAndVariance:
    c = mu - q
    mean = np.dot(s**2, v + c**2)
    variance = np.dot(s**4, f - v**2 + 4 * c * t + 4 * c**2 * v)
    return mean, variance


def _moments_cases() -> Iterator[tuple[Array, ...]]:
    # One feature: normal, then exponential, each at its mean and away from it.
    for case in [
        (0, 1, 0, 1, 0, 3),
        (2, 1, 0, 1, 0, 3),
        (2, 1, 2, 4, 16, 144),
        (5, 1, 2, 4, 16, 144),
        (5, 2, 2, 4, 16, 144),
        (5, 2, 2, 0, 0, 0),  # a constant
    ]:
        yield tuple(np.array([number], dtype=float) for number in case)
    rng = np.random.default_rng(0)
    for d in (2, 3, 5):
        X = rng.exponential(size=(9, d))
        mu = X.mean(axis=0)
        v = ((X - mu) ** 2).mean(axis=0)
        t = ((X - mu) ** 3).mean(axis=0)
        f = ((X - mu) ** 4).mean(axis=0)
        yield rng.normal(size=d), rng.uniform(0.5, 2, d), mu, v, t, f


def _with_variance(variance: Callable[..., float]) -> Callable[..., MeanAndVariance]:
    """Return an answer with the right mean, and the variance that is given."""
    return lambda *case: (_moments(*case)[0], variance(*case))


def _unsquared_scales(q: Array, s: Array, *rest: Array) -> MeanAndVariance:
    return _moments(q, np.sqrt(s), *rest)


def _from_added_deviations(*case: Array) -> float:
    """Return the variance that adding the terms' standard deviations gives."""
    variances = []
    for j in range(len(case[0])):
        one_feature = [argument[[j]] for argument in case]
        _, variance = _moments(*one_feature)
        variances.append(variance)
    return np.sqrt(variances).sum() ** 2


def _with_squared_means_left_in(
    q: Array, s: Array, mu: Array, v: Array, t: Array, f: Array
) -> MeanAndVariance:
    mean, variance = _moments(q, s, mu, v, t, f)
    term_means = v + (mu - q) ** 2
    return mean, variance + np.dot(s**4, term_means**2)


EXERCISES: dict[str, Exercise] = {
    "4.1": Function(
        _usefulness,
        _usefulness_cases,
        slips={
            "Divide by each column's variance, so that its units do not matter.": (
                lambda X, y: _class_means(X, y, y).var(axis=0)
            ),
            "You overwrote X before measuring its variance. Work on X.copy().": (
                lambda X, y: _usefulness(_class_means(X, y, y), y)
            ),
            "That is a ratio of standard deviations. Use variances.": (
                lambda X, y: np.sqrt(_usefulness(X, y))
            ),
            "Each class's mean should count once for each of its rows.": (
                lambda X, y: _class_means(X, np.unique(y), y).var(0) / X.var(0)
            ),
            "That is the variance within the classes. Use that of the class means.": (
                lambda X, y: (X - _class_means(X, y, y)).var(0) / X.var(0)
            ),
            "Divide the variance after the replacement by the variance before it.": (
                lambda X, y: 1 / _usefulness(X, y)
            ),
            "A column in tiny units has a tiny variance. Do not add a small number to "
            "it, and do not treat it as 0.": _padded_usefulness,
        },
        may_change=("X",),  # the statement says to replace its entries
        forbidden=BEYOND_NUMPY,
    ),
    "4.2": Values(
        _widened_penguins,
        slips={
            "That is the error rate. Give the accuracy.": (
                lambda: {name: 1 - value for name, value in _widened_penguins().items()}
            ),
            "Score on Q: each row of X is its own nearest neighbor.": (
                partial(_widened_penguins, tested=False)
            ),
        },
        fractions=("all copied", "mass copied", "noise added"),
    ),
    "4.3": Values(
        _cube,
        slips={
            "That is the answer in two dimensions, but d = 10.": partial(_cube, d=2),
            "That is the answer in three dimensions, but d = 10.": partial(_cube, d=3),
            "Each feature has two faces, so the inner cube loses 0.05 at both ends.": (
                partial(_cube, faces=1)
            ),
            "That is the fraction in the inner cube.": (
                lambda: {"share near a face": 1 - _cube()["share near a face"]}
            ),
            "A point can be near several faces. Count it only once.": (
                lambda: {"share near a face": 10 * 2 * 0.05}
            ),
            "That number of points gives one point in the small cube, not five.": (
                partial(_cube, wanted=1)
            ),
        },
        fractions=("side", "share near a face"),
    ),
    "4.4": Function(
        _moments,
        _moments_cases,
        slips={
            "The term with t is missing. It is 0 only for a symmetric feature.": (
                lambda q, s, mu, v, t, f: _moments(q, s, mu, v, 0 * t, f)
            ),
            "The term with t has the wrong sign: x − q = (x − μ) + (μ − q).": (
                lambda q, s, mu, v, t, f: _moments(q, s, mu, v, -t, f)
            ),
            "The query need not be at the mean. Your result must depend on μ − q.": (
                lambda q, s, mu, v, t, f: _moments(mu, s, mu, v, t, f)
            ),
            "Each term of D² has the factor s², not s.": _unsquared_scales,
            "A constant factor multiplies a variance by the square of that factor.": (
                _with_variance(lambda *case: _unsquared_scales(*case)[1])
            ),
            "Return the variance, not the standard deviation.": (
                _with_variance(lambda *case: np.sqrt(_moments(*case)[1]))
            ),
            "Add the variances of the terms, not their standard deviations.": (
                _with_variance(_from_added_deviations)
            ),
            "Subtract the square of each term's mean from the mean of its square.": (
                _with_squared_means_left_in
            ),
        },
    ),
}
