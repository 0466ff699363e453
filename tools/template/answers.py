"""Exercises of chapter XX: one of each kind. Replace them by yours, of any kinds."""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from coursekit._base.types import Array, Labels
from coursekit.exercises.kinds import Exercise, Function, Goal, Repair, Values


def _class_means(X: Array, y: Labels) -> Array:
    members = np.eye(y.max() + 1)[y].T
    return members @ X / members.sum(axis=1, keepdims=True)


def _divided_by_all(X: Array, y: Labels) -> Array:
    return _class_means(X, y) * np.bincount(y)[:, None] / len(X)


def _labelled_points() -> Iterator[tuple[Array, Labels]]:
    """A verdict shows the first case that fails, so the smallest comes first."""
    yield np.array([[0.0], [1.0], [4.0], [9.0]]), np.array([0, 0, 1, 1])
    rng = np.random.default_rng(0)
    for n, d, c in [(7, 2, 2), (10, 2, 3), (60, 3, 4)]:
        yield rng.normal(size=(n, d)).round(2), rng.permutation(np.arange(n) % c)


def _border(red_mean: float = (1 + 2 + 6) / 3) -> dict[str, float]:
    blue_mean = (8 + 10) / 2
    return {"red mean": red_mean, "border": (red_mean + blue_mean) / 2}


def _judge_red_points(answer: Any) -> str | None:
    red = np.asarray(answer, dtype=float)
    if red.ndim != 1 or not red.size:
        return "Give a list of numbers."
    if np.any(np.abs(red) < np.abs(red - red.mean())):
        return None
    return "No red point is nearer to the blue mean than to the red mean."


def _predict_left_out(X: Array, y: Labels, *, bugs: Collection[str] = ()) -> list[int]:
    power = 1 if "distance" in bugs else 2
    predictions = []
    for i, q in enumerate(X):
        if "own mean" in bugs:
            means = _class_means(X, y)
        else:
            means = _class_means(np.delete(X, i, axis=0), np.delete(y, i))
        distances = (np.abs(means - q) ** power).sum(axis=1)
        predictions.append(int(distances.argmin()))
    return predictions


# A slip is code that makes a likely mistake, under words that give no value away.
EXERCISES: dict[str, Exercise] = {
    # The reader writes a function, which must agree with ours on the cases.
    "XX.1": Function(
        _class_means,
        _labelled_points,
        slips={"Divide by the size of the class, not by n.": _divided_by_all},
    ),
    # The reader works out named values.
    "XX.2": Values(
        _border,
        slips={
            "You took the median of the red points.": lambda: _border(red_mean=2),
            "That is the border of 1-NN.": lambda: {"border": (6 + 8) / 2},
        },
    ),
    # Anything that meets a goal is right. The judge returns its complaint, or None.
    "XX.3": Goal(_judge_red_points),
    # The reader corrects planted bugs. Each question is asked once its bug is the last.
    "XX.4": Repair(
        _predict_left_out,
        _labelled_points,
        bugs={
            "own mean": "Which points go into the means?",
            "distance": "Which distance does the statement ask for?",
        },
    ),
}
