"""The self-test of the guide to the Nanjing lecture."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from numbers import Integral

import numpy as np

from coursekit._base.types import Array, Labels
from coursekit.datasets import make_xor
from coursekit.exercises.kinds import Exercise, Function, Goal
from coursekit.neighbors import KNNClassifier, KNNRegressor
from coursekit.networks import Network, train


def _judge_band(answer: object) -> str | None:
    keys = ["w", "b", "v", "c"]
    if not isinstance(answer, dict) or not set(keys) <= answer.keys():
        return "Pass a dictionary with the keys 'w', 'b', 'v' and 'c'."
    form = "Give a list of two numbers for each of w, b and v, and one number for c."
    try:
        w, b, v, c = (np.array(answer[key], dtype=float).ravel() for key in keys)
    except (TypeError, ValueError):
        return form
    if [len(w), len(b), len(v), len(c)] != [2, 2, 2, 1]:
        return form
    if not np.isfinite([*w, *b, *v, *c]).all():
        return "Every weight and bias must be a finite number."
    for x, wanted in enumerate([0, 0, 1, 1, 0]):
        hidden = (np.round(w * x + b, 9) > 0).astype(int)
        output = int(np.round(hidden @ v + c[0], 9) > 0)
        if output != wanted:
            return (
                f"At x = {x} the hidden units say {hidden.tolist()}, "
                f"and the output is {output}. It should be {wanted}."
            )
    return None


def _judge_seeds(answer: object) -> str | None:
    if not isinstance(answer, dict) or answer.keys() != {"solves", "sticks"}:
        return "Pass a dictionary with the keys 'solves' and 'sticks'."
    if not all(isinstance(n, Integral) and int(n) >= 0 for n in answer.values()):
        return "Give each seed as one whole number, 0 or more."
    X, y = make_xor()
    for claimed in ["solves", "sticks"]:
        seed = answer[claimed]
        network = Network([2, 2, 1], scale=1, random_state=seed)
        train(network, X, y, epochs=2000, learning_rate=4, momentum=0.9)
        loss = network.loss(X, y)
        fate = "solves" if loss < 0.05 else "sticks"
        if fate != claimed:
            return f"Seed {seed} ends at L = {loss:.3f}: it {fate}."
    return None


def _classify(
    X: Array, y: Labels, Q: Array, k: int, metric: str = "euclidean"
) -> Labels:
    return KNNClassifier(k, metric=metric).fit(X, y).predict(Q)


def _possible_labels(X: Array, y: Labels, q: Array, k: int) -> set[bool]:
    """Return the labels that win if ties in distance go to class 0, or to class 1."""
    D = np.linalg.norm(X - q, axis=1).round(9)
    orders = [np.lexsort((y, D)), np.lexsort((-y, D))]
    return {y[order[:k]].mean() > 0.5 for order in orders}


def _with_other_ties(X: Array, y: Labels, Q: Array, k: int) -> Iterator[object]:
    return product(*(_possible_labels(X, y, q, k) for q in Q))


def _partitioned_at_k(X: Array, y: Labels, Q: Array, k: int) -> list[int]:
    nearest = [np.linalg.norm(X - q, axis=1).argpartition(k)[:k] for q in Q]
    return [int(y[rows].mean() > 0.5) for rows in nearest]


def _all_tied_vote(X: Array, y: Labels, Q: Array, k: int) -> list[int]:
    distances = [np.linalg.norm(X - q, axis=1) for q in Q]
    return [int(y[np.sort(D)[k - 1] >= D].mean() > 0.5) for D in distances]


def _first_at_each_distance(X: Array, y: Labels, Q: Array, k: int) -> list[int]:
    distances = [np.linalg.norm(X - q, axis=1).tolist() for q in Q]
    nearest = [[D.index(each) for each in sorted(D)[:k]] for D in distances]
    return [int(y[rows].mean() > 0.5) for rows in nearest]


def _classify_cases() -> Iterator[tuple[Array, Labels, Array, int]]:
    X = np.array([[0.0], [2.0], [3.0], [9.0]])
    y = np.array([1, 0, 0, 1])
    yield X, y, np.array([[0.5]]), 1
    yield X, y, np.array([[0.5]]), 3
    yield X, y, X.copy(), 1
    yield X[:1], y[:1], np.array([[5.0]]), 1
    # Two points are equally near. Either may vote for k = 1, and both do for k = 3.
    X = np.array([[-1.0], [1.0], [2.0]])
    for k in [1, 3]:
        yield X, np.array([1, 0, 0]), np.zeros((1, 1)), k
    # Three points tie for the last vote.
    X = np.array([[0.0], [1.0], [2.0], [2.0], [2.0]])
    yield X, np.array([1, 1, 0, 0, 0]), np.zeros((1, 1)), 3
    # Integers, whose distances are not integers.
    yield (
        np.array([[1, 1], [1, 0], [1, -1]]),
        np.array([0, 1, 0]),
        np.array([[0, 0]]),
        1,
    )
    # The Manhattan distance prefers row 0, and the largest difference row 2.
    X = np.array([[0.0, 13], [5, 11], [9, 9]])
    yield X, np.array([0, 1, 0]), np.zeros((1, 2)), 1
    # Equal points each have a vote.
    X = np.array([[1.0], [1], [0], [3], [4]])
    yield X, np.array([1, 1, 0, 0, 0]), np.array([[0.0], [5]]), 3
    rng = np.random.default_rng(0)
    for k, d in [(1, 3), (5, 3), (11, 5)]:
        X = rng.normal(size=(20, d))
        Q = rng.normal(size=(12, d))
        yield X, rng.permutation(20) % 2, Q, k


EXERCISES: dict[str, Exercise] = {
    "N.1": Goal(_judge_band),
    "N.2": Goal(_judge_seeds),
    "N.3": Function(
        _classify,
        _classify_cases,
        slips={
            "Only the nearest point has a say. Let all k vote.": (
                lambda X, y, Q, k: _classify(X, y, Q, 1)
            ),
            "That is the Manhattan distance. Square the differences.": partial(
                _classify, metric="manhattan"
            ),
            "That is the fraction of votes for 1. Turn it into a label.": (
                lambda X, y, Q, k: KNNRegressor(k).fit(X, y).predict(Q)
            ),
            "k may equal n. Partition at position k − 1, not at k.": _partitioned_at_k,
            "Exactly k points vote, even if others are just as near.": _all_tied_vote,
            "Two points are equally near, and .index finds the first one twice.": (
                _first_at_each_distance
            ),
        },
        others=_with_other_ties,
        forbidden=("KNNClassifier", "KNNRegressor", "KNeighborsClassifier"),
    ),
}
