"""The answers to the exercises in book/my-exercises.ipynb."""

import numpy as np

from coursekit._base.types import Array
from coursekit.exercises.kinds import Exercise, Function, Values


def _farthest(X: Array, q: Array) -> float:
    return float(np.sqrt(((X - q) ** 2).sum(axis=1)).max())


def _farthest_cases() -> list[tuple[Array, Array]]:
    """Return the arguments on which an answer is tried, the smallest first."""
    cases = [(np.array([[1.0, 0.0], [3.0, 4.0]]), np.array([0.0, 0.0]))]
    rng = np.random.default_rng(0)
    for n, d in [(1, 1), (5, 2), (8, 3), (20, 2), (50, 6)]:
        cases.append((rng.normal(size=(n, d)), rng.normal(size=d)))
    return cases


def _predictions() -> dict[str, float]:
    return {"1-NN": 14, "3-NN": (14 + 31 + 6) / 3}


EXERCISES: dict[str, Exercise] = {
    # The student writes a function, which must agree with yours on the cases.
    "H.1": Function(_farthest, _farthest_cases),
    # The student works out named values. Each number may be off by `tolerance`.
    "H.2": Values(_predictions, tolerance=0.0051),
}
