"""The self-test of the primer."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from coursekit._base.types import Array, Labels
from coursekit.exercises.kinds import Exercise, Function, Values


def _order(X: Array, Q: Array, power: int = 2) -> Labels:
    return np.array([np.linalg.norm(X - q, power, axis=1).argsort() for q in Q])


def _two_nearest(X: Array, Q: Array) -> Labels:
    return _order(X, Q)[:, :2]


def _by_partition(X: Array, Q: Array) -> Labels:
    return np.linalg.norm(Q[:, None] - X, axis=2).argpartition(2)[:, :2]


def _nearest_cases() -> Iterator[tuple[Array, Array]]:
    yield np.array([[9.0], [0], [5], [2]]), np.array([[4.0]])
    yield np.array([[3.0, 0], [9, 9], [2, 2]]), np.array([[0.0, 0], [8, 7]])
    # There are only two rows, and each query is one of them.
    yield np.array([[0.0], [5000]]), np.array([[0.0], [5000]])
    rng = np.random.default_rng(0)
    X = rng.normal(size=(9, 4))
    yield X, rng.normal(size=(6, 4))
    yield (
        X,
        X.copy(),
    )  # multiplied out, a squared distance of 0 may round to less than 0


def _project(X: Array, v: Array) -> Array:
    return X @ np.outer(v, v) / (v @ v)


def _projection_cases() -> Iterator[tuple[Array, Array]]:
    yield np.array([[3.0, 4]]), np.array([1.0, 0])
    yield np.array([[3.0, 4], [-1, 2], [0, 5]]), np.array([2.0, 2])
    yield np.array([[3.0], [-1]]), np.array([-2.0])
    yield np.array([[0.0, 0], [3, 4]]), np.array([0.0, 1])
    yield np.array([[3, 4]]), np.array([1.0, 1])
    yield np.array([[3.0, 4]]), np.array([1e-20, 0])  # only the direction matters
    rng = np.random.default_rng(0)
    yield rng.normal(size=(5, 3)), rng.normal(size=3)


def _descent(by_a: float = -4, by_b: float = 3, rate: float = 0.1) -> dict[str, float]:
    """Apply the chain rule, given the derivatives of L by a and by b."""
    w1, w2 = 2, -1
    first = by_a * w2 + by_b
    second = by_a * w1 + by_b * 2
    return {"dL/dw1": first, "dL/dw2": second, "new w1": w1 - rate * first}


AVERAGE = "standard deviation of the average"
ANY = "at least one 5"


def _moments() -> dict[str, float]:
    y = np.array([5, 0, 0, 0, 0])  # five equally likely outcomes
    return {
        "mean": y.mean(),
        "variance": y.var(),
        AVERAGE: y.std() / np.sqrt(16),
        ANY: 1 - np.mean(y == 0) ** 16,
    }


EXERCISES: dict[str, Exercise] = {
    "P.1": Function(
        _two_nearest,
        _nearest_cases,
        slips={
            "These are the farthest rows: argsort puts the smallest first.": (
                lambda X, Q: _order(X, Q)[:, :-3:-1]
            ),
            "That is the order of all the rows. Keep the first two columns.": _order,
            "You added absolute differences. Add their squares.": (
                lambda X, Q: _order(X, Q, 1)[:, :2]
            ),
            "You exchanged X and Q. The result needs one row for each row of Q.": (
                lambda X, Q: _two_nearest(Q, X)
            ),
            "argpartition at position 2 needs a third row, and does not order the "
            "first two. Use argsort.": _by_partition,
        },
    ),
    "P.2": Function(
        _project,
        _projection_cases,
        slips={
            "The formula needs a unit vector. Divide v by its length first.": (
                lambda X, v: np.outer(X @ v, v)
            ),
            "These numbers say how far each row reaches. Multiply each by u.": (
                lambda X, v: X @ v / np.linalg.norm(v)
            ),
            "The unit vector appears twice in the formula, and you used v once.": (
                lambda X, v: _project(X, v) * np.linalg.norm(v)
            ),
            "This X holds integers. An array like it drops the fractions of your "
            "result. Use np.zeros, which holds floats.": (
                lambda X, v: _project(X, v).astype(X.dtype)
            ),
            "A small number added to the length spoils a short v. "
            "Add nothing: v is not zero.": (
                lambda X, v: X @ np.outer(v, v) / (v @ v + 1e-12)
            ),
        },
    ),
    "P.3": Values(
        _descent,
        slips={
            "You left out the route through b.": partial(_descent, by_b=0),
            "You left out the route through a.": partial(_descent, by_a=0),
            "Descent subtracts the gradient, and you added it.": (
                partial(_descent, rate=-0.1)
            ),
        },
    ),
    "P.4": Values(
        _moments,
        slips={
            "That is the mean of Y². Subtract the square of the mean.": (
                lambda: {"variance": 0.2 * 5**2}
            ),
            "That is the variance of the average. Take its square root.": (
                lambda: {AVERAGE: _moments()[AVERAGE] ** 2}
            ),
            "Divide the standard deviation by √n. Only the variance is divided by n.": (
                lambda: {AVERAGE: _moments()[AVERAGE] / 4}
            ),
            "That is the probability that none of them is 5.": (
                lambda: {ANY: 1 - _moments()[ANY]}
            ),
        },
        fractions=(ANY,),
    ),
}
