"""Exercises of chapter 8, Hashing."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import ceil, comb, log
from numbers import Integral
from typing import TypeVar

import numpy as np

from coursekit._base.types import Array, Indices
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import AngularLSH
from coursekit.neighbors.hashing import build_tables, candidates, position_bits

Probability = TypeVar("Probability", float, Array)

BUDGET = 1500
MOST_BITS = 40  # the limit that AngularLSH documents

_WORDS = ["110101001", "110010100", "000110110", "111001001", "000011101"]
_QUERY = "110001100"
_STRINGS = np.array([[int(bit) for bit in word] for word in [*_WORDS, _QUERY]])
_D = (_STRINGS[:5] != _STRINGS[5]).sum(axis=1)  # from the query, which comes last
_P = 1 - _D.min() / 9


def _gather(keys: Indices, query_keys: Indices) -> list[int]:
    return candidates(build_tables(keys == 1), query_keys == 1)


def _gather_across_tables(keys: Indices, query_keys: Indices) -> Indices:
    # The axes are the point, its table, and the query's table.
    matches = (keys[:, :, None] == query_keys).all(axis=3)
    return np.flatnonzero(matches.any(axis=(1, 2)))


def _gather_by_numbers(keys: Indices, query_keys: Indices) -> Indices:
    powers = 2 ** np.arange(query_keys.shape[1])
    return np.flatnonzero((keys @ powers == query_keys @ powers).any(axis=1))


def _gather_cases() -> Iterator[tuple[Indices, Indices]]:
    yield np.array([[[1, 1]], [[1, 0]]]), np.array([[1, 0]])
    yield np.array([[[1, 0], [0, 0]], [[0, 1], [1, 0]]]), np.array([[1, 0], [0, 1]])
    yield np.array([[[1], [0]]]), np.array([[1], [0]])
    yield np.array([[[1, 1]]]), np.array([[0, 0]])
    # Python lists the set {1, 8} as [8, 1].
    yield np.array([0, 1, 0, 0, 0, 0, 0, 0, 1]).reshape(9, 1, 1), np.array([[1]])
    rng = np.random.default_rng(0)
    for shape in [(2, 3), (4, 3), (7, 4)]:
        yield rng.integers(2, size=(10, *shape)), rng.integers(2, size=shape)
    # Each stored key but the last differs from the query's in one bit.
    yield np.eye(13, 12, dtype=int)[:, None], np.zeros((1, 12), dtype=int)
    # The one bit that differs is lost in a 64-bit number, counted from either end.
    yield 1 - np.eye(1, 129, 64, dtype=int)[:, None], np.ones((1, 129), dtype=int)


@cache
def _digits() -> tuple[Array, Array, Array, Indices]:
    """Return the stored digits, the queries, their angles and the true neighbors."""
    X, Q = np.split(load_mnist()[0][:4200], [4000])
    columns = (X / np.linalg.norm(X, axis=1, keepdims=True)).T.copy()
    # Most pixels are blank, and a browser multiplies matrices slowly.
    cosines = [np.einsum("j,ji", q[q > 0], columns[q > 0]) for q in Q]
    angles = np.arccos(cosines / np.linalg.norm(Q, axis=1, keepdims=True))
    return X, Q, angles, angles.argpartition(10)[:, :10]


def _chance(P: Probability, bits: int = 3, tables: int = 2) -> Probability:
    return 1 - (1 - P**bits) ** tables


def _judge_setting(setting: object) -> str | None:
    if not isinstance(setting, dict) or setting.keys() != {"bits", "tables"}:
        return "Pass a dictionary with the keys 'bits' and 'tables'."
    if not all(isinstance(n, Integral) and int(n) > 0 for n in setting.values()):
        return "Give a whole number, 1 or more, for both the bits and the tables."
    bits, tables = int(setting["bits"]), int(setting["tables"])
    if bits * tables > BUDGET:
        return f"The keys alone cost {bits * tables:,}, which is too much work."
    if bits > MOST_BITS:
        return f"A key can have at most {MOST_BITS} bits."
    X, Q, angles, true_ten = _digits()
    # Such crowded buckets could take a minute to search.
    if _chance(1 - angles[:20] / np.pi, bits, tables).mean() > 0.9:
        return "Nearly every digit would be a candidate. That is too much work."
    search = AngularLSH(X, bits=bits, tables=tables, random_state=0)
    _, found_ten = search.query(Q, 10)
    recall = np.mean([np.isin(true, found) for true, found in zip(true_ten, found_ten)])
    work = search.n_distances / len(Q) + bits * tables
    result = f"The recall is {recall:.4f} and the work {work:,.1f}."
    if recall < 0.9:
        return f"{result} The recall is too low: use more tables or fewer bits."
    if work > BUDGET:
        return f"{result} That is too much work: try fewer tables, or change the bits."
    return None


def _returned() -> int:
    keys = position_bits(_STRINGS, np.array([[2, 5, 9], [1, 4, 6]]) - 1)
    rows = candidates(build_tables(keys[:5]), keys[5])
    return min(rows, key=lambda row: _D[row])


def _tables_by_hand(first: int = 1) -> dict[str, float]:
    return {
        "returned": _returned() + first,
        "nearest": _D.argmin() + first,
        "chance": _chance(_P),
    }


def _at_most_one_differs(P: float, B: int) -> float:
    return sum(comb(B, m) * (1 - P) ** m * P ** (B - m) for m in (0, 1))


def _cheapest(
    n: int,
    P1: float,
    P2: float,
    target: float,
    one_table: Callable[[float, int], float] = _at_most_one_differs,
    whole: Callable[[float], float] = ceil,
    buckets: Callable[[int], int] = lambda B: B + 1,
    any_table: Callable[[float, float], float] = lambda S, T: 1 - (1 - S) ** T,
    lengths: range = range(2, 21),
    far_table: Callable[[float, int], float] | None = None,
) -> tuple[int, float, float]:
    """Return the cheapest setting. Each argument after `target` is one of the steps."""
    far_table = far_table or one_table
    settings = []
    for B in lengths:
        T = whole(log(1 - target) / log(1 - one_table(P1, B)))
        work = T * (B + buckets(B)) + n * any_table(far_table(P2, B), T)
        settings.append((B, T, work))
    return min(settings, key=lambda setting: setting[2])


def _cheapest_cases() -> Iterator[tuple[int, float, float, float]]:
    yield 4, 0.75, 0.5, 0.9  # the shortest keys are the cheapest
    yield 4, 0.75, 0.5, 0.9375  # one table reaches the target exactly
    yield 100, 0.75, 0.25, 0.8
    yield 1000, 0.8, 0.5, 0.95
    yield 5000, 0.9, 0.4, 0.99
    yield 100_000, 0.9, 0.7, 0.5  # the longest keys are the cheapest
    yield 10**8, 0.625, 0.375, 0.9  # over a thousand tables


class _NumberedStrings(Values):
    """Values in which one of the five strings may stand for its number."""

    def verdict(self, answer: object, reveal: bool = False) -> str:
        if isinstance(answer, dict):
            numbers = {word: number for number, word in enumerate(_WORDS, 1)}
            answer = {
                name: numbers.get(str(value).strip(), value)
                for name, value in answer.items()
            }
        return super().verdict(answer, reveal)


EXERCISES: dict[str, Exercise] = {
    "8.1": Function(
        _gather,
        _gather_cases,
        slips={
            "You asked for a match in every table. One table is enough.": (
                lambda keys, q: np.flatnonzero((keys == q).all(axis=(1, 2)))
            ),
            "One equal bit is not enough: a bucket needs the whole key.": (
                lambda keys, q: np.flatnonzero((keys == q).any(axis=(1, 2)))
            ),
            "The axes are swapped: all bits (axis 2), then any table (axis 1).": (
                lambda keys, q: np.flatnonzero((keys == q).all(axis=1).any(axis=1))
            ),
            "You swapped `all` and `any`. All bits must match, in any one table.": (
                lambda keys, q: np.flatnonzero((keys == q).any(axis=2).all(axis=1))
            ),
            "Your True and False values are right. np.flatnonzero gives the rows.": (
                lambda keys, q: (keys == q).all(axis=2).any(axis=1)
            ),
            "np.where and np.nonzero return a tuple. Take its item [0].": (
                lambda keys, q: (_gather(keys, q),)
            ),
            "Those are the right points, but a set has no order. Use sorted().": (
                lambda keys, q: set(_gather(keys, q))
            ),
            "A list made from a set need not be in order. Use sorted().": (
                lambda keys, q: list(set(_gather(keys, q)))
            ),
            "Look in every table, not only in the first.": (
                lambda keys, q: _gather(keys[:, :1], q[:1])
            ),
            "Compare each table's keys with the query's key for that same table.": (
                _gather_across_tables
            ),
            "Keys with equally many 1s can still differ. Compare them bit by bit.": (
                lambda keys, q: np.flatnonzero((keys.sum(2) == q.sum(1)).any(axis=1))
            ),
            "This key has too many bits to fit into one number. Compare the bits.": (
                _gather_by_numbers
            ),
            "A point found in several tables must be listed only once.": (
                lambda keys, q: np.nonzero((keys == q).all(axis=2))[0]
            ),
        },
    ),
    "8.2": Goal(_judge_setting),
    "8.3": _NumberedStrings(
        _tables_by_hand,
        slips={
            "Only strings in the query's buckets can be returned.": (
                lambda: {"returned": _D.argmin() + 1}
            ),
            "That string has neither key in common with the query.": (
                lambda: {"returned": list(_D).index(_D[_returned()]) + 1}
            ),
            "Measure all five strings, also those that are not candidates.": (
                lambda: {"nearest": _returned() + 1}
            ),
            "Did you number the strings from 0? They are numbered from 1.": partial(
                _tables_by_hand, first=0
            ),
            "That is the probability that both tables find it. One is enough.": (
                lambda: {"chance": (_P**3) ** 2}
            ),
            "That is the probability for one table. There are two tables.": (
                lambda: {"chance": _chance(_P, tables=1)}
            ),
            # Swapping B and T gives the same two decimals as the sum.
            "Did you add the tables' probabilities, or swap B and T? A sum counts "
            "twice the case that both tables find it.": lambda: {"chance": 2 * _P**3},
            "That is the probability that both tables fail to find it.": (
                lambda: {"chance": 1 - _chance(_P)}
            ),
            "Use the distance of the truly nearest string, not of the one returned.": (
                lambda: {"chance": _chance(1 - _D[_returned()] / 9)}
            ),
            "Positions may repeat, so every bit matches with the same probability.": (
                lambda: {"chance": _chance(comb(9 - _D.min(), 3) / comb(9, 3), bits=1)}
            ),
        },
        fractions=("chance",),
    ),
    "8.4": Function(
        _cheapest,
        _cheapest_cases,
        slips={
            "A table also finds a point whose key differs in exactly one bit.": (
                partial(_cheapest, one_table=lambda P, B: P**B)
            ),
            "Any one of the B bits can be the bit that differs.": partial(
                _cheapest, one_table=lambda P, B: P**B + (1 - P) * P ** (B - 1)
            ),
            "The number of tables must be a whole number. Round it up.": partial(
                _cheapest, whole=float
            ),
            "Round the number of tables up, or the target is not reached.": partial(
                _cheapest, whole=lambda T: max(1, int(T))
            ),
            "Here one table reaches the target exactly, and that is enough.": partial(
                _cheapest, whole=lambda T: int(T) + 1
            ),
            "Round the number of tables up, not to the nearest whole number.": partial(
                _cheapest, whole=lambda T: max(1, round(T))
            ),
            "Try B = 20 too. A `range` stops before its last number.": partial(
                _cheapest, lengths=range(2, 20)
            ),
            "The extra buckets hold far points too. Use the same formula for P2.": (
                partial(_cheapest, far_table=lambda P, B: P**B)
            ),
            "Each table opens the query's own bucket too, besides the B others.": (
                partial(_cheapest, buckets=lambda B: B)
            ),
            "The work also counts the buckets that are opened.": partial(
                _cheapest, buckets=lambda B: 0
            ),
            "A far point counts only once, even if several tables find it.": partial(
                _cheapest, any_table=lambda S, T: S * T
            ),
        },
        tolerance=1e-4,
    ),
}
