"""Exercises of chapter 17, Hopfield networks."""

from collections.abc import Callable, Iterator
from functools import partial
from math import comb, erfc, log, sqrt
from numbers import Real

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Hopfield, hebb

_PATTERNS = np.array([[1.0, 1, 1, -1, -1], [1, -1, 1, -1, 1]])


def _round_with(
    tie: Callable[[float], float], W: Array, s: Array, order: list[int]
) -> Array:
    s = s.copy()
    for j in order:
        z = s @ W[:, j]
        s[j] = tie(s[j]) if z == 0 else np.sign(z)
    return s


def _one_round(W: Array, s: Array, order: list[int]) -> Array:
    return _round_with(lambda value: value, W, s, order)


def _all_at_once(W: Array, s: Array, order: list[int]) -> Array:
    new = s.copy()
    for j in order:
        z = s @ W[:, j]
        if z != 0:
            new[j] = np.sign(z)
    return new


def _until_stable(W: Array, s: Array, order: list[int]) -> Array:
    new = _one_round(W, s, order)
    return new if np.array_equal(new, s) else _until_stable(W, new, order)


def _round_cases() -> Iterator[tuple[Array, Array, list[int]]]:
    # Binary fractions, so that a sum of 0 is exactly 0 however it is added up.
    differ = np.array([[0.0, -1], [-1, 0]])
    yield differ, np.array([1, 1]), [0, 1]
    yield differ, np.array([1, 1]), [1, 0]
    yield differ, np.array([1, 1]), [1]
    yield 1 - np.eye(3), np.array([-1, 1, -1]), [0]
    yield 1 - np.eye(3), np.array([1, 1, -1]), [0]
    yield differ / 2**22, np.array([1, 1]), [0]
    yield differ / 2**22, np.array([-1, -1]), [0]
    yield differ, np.array([1, 1]), []
    yield np.zeros((1, 1)), np.array([-1]), [0]
    chain = np.array([[0.0, 1, 0], [1, 0, 2], [0, 2, 0]])
    yield chain, np.array([1, 1, -1]), [0, 0, 1, 0]
    for w in (1, 0.5):  # unit 0 flips, and then has a sum of 0, or flips back
        W = np.array([[0.0, 1, w, 0], [1, 0, 0, 3], [w, 0, 0, 0], [0, 3, 0, 0]])
        yield W, np.array([1, -1, -1, 1]), [0, 1, 0]
    rng = np.random.default_rng(0)
    for _ in range(5):
        upper = np.triu(rng.integers(-3, 4, (8, 8)), 1).astype(float)
        yield upper + upper.T, rng.choice([-1, 1], 8), rng.permutation(8)[:6].tolist()


def _judge_trio(trio: object) -> str | None:
    pictures = load_mnist()[0]
    if np.iterable(trio):
        trio = list(trio)
    rows = np.array(trio, dtype=object).ravel().tolist()
    numbers = {row for row in rows if isinstance(row, Real)}
    known = numbers & set(range(len(pictures)))
    if len(rows) != 3 or len(known) != 3:
        return f"Pass three different row numbers, from 0 to {len(pictures) - 1}."
    X = np.where(pictures[np.array(rows, dtype=int)] > 127, 1, -1)
    moved = (Hopfield().fit(X).recall(X, random_state=0) != X).any(axis=1)
    if not moved.any():
        return None
    i = int(moved.argmax())
    a, b = np.delete(X @ X[i], i) / X.shape[1]
    return (
        f"Row {rows[i]} is not stable: the other two rows win the vote, with overlaps "
        f"of {a:.3f} and {b:.3f}. Look for pictures that overlap less."
    )


def _by_hand(W: Array | None = None, factor: float = -0.5) -> dict[str, float]:
    if W is None:
        W = hebb(_PATTERNS)
    s = np.array([1, 1, 1, 1, -1])
    after = _one_round(W, s, [3])
    return {
        "w12": W[0, 1],
        "w14": W[0, 3],
        "z4": s @ W[:, 3],
        "energy": round(factor * s @ W @ s, 9) + 0,  # adding 0 turns −0 into 0
        "energy after": factor * after @ W @ after,
    }


def _after_adding(times: int) -> dict[str, float]:
    """Change the energy by so many times s z, where unit 4 has s = 1."""
    parts = _by_hand()
    return {"energy after": parts["energy"] + times * parts["z4"]}


def _flip(signal: int, terms: int, ties: float = 0) -> tuple[float, float]:
    """`ties` is the probability that a sum of 0 flips the unit."""
    # Logarithms, because 2**terms may be too large for a float.
    log_factorials = np.r_[0, np.log(np.arange(1, terms + 1)).cumsum()]
    log_ways = log_factorials[-1] - log_factorials - log_factorials[::-1]
    probabilities = np.exp(log_ways - terms * log(2))
    margins = signal + np.arange(-terms, terms + 1, 2)
    flips = np.where(margins == 0, ties, margins < 0)
    exact = float(probabilities @ flips)
    approximate = erfc(signal / sqrt(2 * terms)) / 2
    return exact, approximate


def _flip_probability(N: int, n: int, f: int, ties: float = 0) -> tuple[float, float]:
    return _flip(N - 1 - 2 * f, (n - 1) * (N - 1), ties)


def _dividing_by_variance(N: int, n: int, f: int) -> tuple[float, float]:
    exact, _ = _flip_probability(N, n, f)
    mean = N - 1 - 2 * f
    variance = (n - 1) * (N - 1)
    return exact, erfc(mean / variance / sqrt(2)) / 2


def _upper_tail(N: int, n: int, f: int) -> tuple[float, float]:
    exact, approximate = _flip_probability(N, n, f)
    return exact, 1 - approximate


def _shifted_threshold(N: int, n: int, f: int) -> tuple[float, float]:
    exact, _ = _flip_probability(N, n, f)
    _, approximate = _flip(N - 2 * f, (n - 1) * (N - 1))
    return exact, approximate


def _through_a_float(N: int, n: int, f: int) -> tuple[float, float]:
    terms = (n - 1) * (N - 1)
    float(comb(terms, terms // 2))  # overflows, as in comb(K, k) * 0.5**K
    return _flip_probability(N, n, f)


def _flip_cases() -> Iterator[tuple[int, int, int]]:
    yield from [(3, 3, 0), (4, 2, 1), (4, 3, 1), (5, 4, 0), (2, 2, 1), (6, 2, 0)]
    yield from [(7, 3, 5), (6, 5, 5), (12, 5, 2), (30, 6, 3), (100, 12, 10)]


EXERCISES: dict[str, Exercise] = {
    "17.1": Function(
        _one_round,
        _round_cases,
        slips={
            "You updated all at once. Each sum must use the earlier flips.": (
                _all_at_once
            ),
            "np.sign(0) is 0, but a unit with a sum of 0 must not change.": partial(
                _round_with, lambda value: 0
            ),
            "A sum of 0 turned a unit to +1. Leave such a unit as it is.": partial(
                _round_with, lambda value: 1
            ),
            "A sum of 0 turned a unit to −1. Leave such a unit as it is.": partial(
                _round_with, lambda value: -1
            ),
            "A sum of 0 flipped a unit. Leave such a unit as it is.": partial(
                _round_with, lambda value: -value
            ),
            "Update only the units in `order`, and in that order.": (
                lambda W, s, order: _one_round(W, s, list(range(len(s))))
            ),
            "Take the units as `order` lists them, not from lowest to highest.": (
                lambda W, s, order: _one_round(W, s, sorted(order))
            ),
            "You ran until nothing changed. Go through `order` only once.": (
                _until_stable
            ),
        },
        may_change=("s",),
    ),
    "17.2": Goal(_judge_trio),
    "17.3": Values(
        _by_hand,
        slips={
            "That is the first pattern alone. Add up the terms of both.": lambda: (
                _by_hand(hebb(_PATTERNS[:1]))
            ),
            "That is the second pattern alone. Add up the terms of both.": lambda: {
                "w12": hebb(_PATTERNS[1:])[0, 1]
            },
            "Divide by the number of units, N = 5.": lambda: _by_hand(
                hebb(_PATTERNS) * 5
            ),
            "Divide by the number of units, not of patterns.": lambda: _by_hand(
                hebb(_PATTERNS) * 5 / 2
            ),
            "The diagonal is zero: a unit has no weight to itself.": lambda: _by_hand(
                _PATTERNS.T @ _PATTERNS / 5
            ),
            "You counted each pair twice and left out the half.": partial(
                _by_hand, factor=-1
            ),
            "The energy has a minus sign in front.": partial(_by_hand, factor=0.5),
            "A flip changes the energy by 2 s z, not by s z.": partial(
                _after_adding, 1
            ),
            "That is the energy before the update. Does unit 4 flip?": partial(
                _after_adding, 0
            ),
            "Check the signs: units that differ in a pattern get a negative term.": (
                lambda: _by_hand(-hebb(_PATTERNS))
            ),
        },
    ),
    "17.4": Function(
        _flip_probability,
        _flip_cases,
        slips={
            "A margin of exactly 0 does not flip the unit.": partial(
                _flip_probability, ties=1
            ),
            "A flipped unit reverses a term, so it lowers the signal by 2/N.": (
                lambda N, n, f: _flip(N - 1 - f, (n - 1) * (N - 1))
            ),
            "The flipped units weaken the signal. Your result does not use f.": (
                lambda N, n, f: _flip_probability(N, n, 0)
            ),
            "Pattern 1 gives the signal. Only the other patterns give crosstalk.": (
                lambda N, n, f: _flip_probability(N, n + 1, f)
            ),
            "A unit has no weight to itself, so each pattern gives N − 1 terms.": (
                lambda N, n, f: _flip_probability(N + 1, n, f)
            ),
            "A unit has no weight to itself, so the signal has N − 1 terms.": (
                lambda N, n, f: _flip(N - 2 * f, (n - 1) * (N - 1))
            ),
            "Each other pattern gives N − 1 terms of crosstalk, not N.": (
                lambda N, n, f: _flip(N - 1 - 2 * f, (n - 1) * N)
            ),
            "The approximation needs the probability below 0, not above it.": (
                _upper_tail
            ),
            "In the approximation, check the mean, and compare with exactly 0.": (
                _shifted_threshold
            ),
            "comb(K, k) is too large for a float. Divide it by the integer 2**K.": (
                _through_a_float
            ),
            "Divide the mean by the standard deviation, not by the variance.": (
                _dividing_by_variance
            ),
            "Those are the probabilities that the unit does not flip.": (
                lambda *case: [1 - p for p in _flip_probability(*case)]
            ),
        },
    ),
}
