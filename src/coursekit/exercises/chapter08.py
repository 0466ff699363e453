"""Exercises of chapter 8, Hashing."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._checks import check_count
from coursekit._types import Array
from coursekit.datasets import load_mnist
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.neighbors import AngularLSH, LinearSearch, pairwise_distances
from coursekit.neighbors.hashing import build_tables, candidates, position_bits

BUDGET = 1500


def _gather(keys: Array, query_keys: Array) -> list[int]:
    return candidates(build_tables(keys == 1), query_keys == 1)


def _gather_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[[1, 1]], [[1, 0]]]), np.array([[1, 0]])
    yield np.array([[[1, 0], [0, 0]], [[0, 1], [1, 0]]]), np.array([[1, 0], [0, 1]])
    yield np.array([[[1], [0]]]), np.array([[1], [0]])
    yield np.array([[[1, 1]]]), np.array([[0, 0]])
    rng = np.random.default_rng(0)
    for shape in [(2, 3), (4, 3), (3, 5)]:
        yield rng.integers(2, size=(30, *shape)), rng.integers(2, size=shape)


def _judge_setting(setting: Any) -> str | None:
    if not isinstance(setting, dict) or setting.keys() != {"bits", "tables"}:
        return "Pass a dictionary with the keys 'bits' and 'tables'."
    bits, tables = (check_count(name, setting[name]) for name in ("bits", "tables"))
    if bits * tables > BUDGET:
        return f"The keys alone cost {bits * tables:,}, which is over the budget."
    X = load_mnist()[0]
    X, Q = X[:4000], X[4000:4200]
    search = AngularLSH(X, bits=bits, tables=tables, random_state=0)
    pairs = zip(LinearSearch(X, metric="angle").query(Q, 10)[1], search.query(Q, 10)[1])
    recall = np.mean([np.isin(true, found) for true, found in pairs])
    work = search.n_distances / len(Q) + bits * tables
    result = f"The recall is {recall:.4f} and the work {work:,.1f}."
    if recall < 0.9:
        return f"{result} Too many neighbors are missed: add tables or drop a bit."
    if work > BUDGET:
        return f"{result} That is too much work: try fewer tables, or another length."
    return None


def _tables_by_hand() -> dict[str, Any]:
    words = "110101001 110010100 000110110 111001001 000011101 110001100"
    strings = np.array([[float(bit) for bit in word] for word in words.split()])
    keys = position_bits(strings, np.array([[2, 5, 9], [1, 4, 6]]) - 1)
    D = pairwise_distances(strings[5:], strings[:5], "hamming")[0]
    found = candidates(build_tables(keys[:5]), keys[5])
    return {
        "returned": found[D[found].argmin()] + 1,
        "nearest": D.argmin() + 1,
        "chance": 1 - (1 - (1 - D.min() / 9) ** 3) ** 2,
    }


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
            "Swap the two words: all bits of a key, in any table.": (
                lambda keys, q: np.flatnonzero((keys == q).any(axis=2).all(axis=1))
            ),
            "The marks are right. np.flatnonzero turns them into row numbers.": (
                lambda keys, q: (keys == q).all(axis=2).any(axis=1)
            ),
            "np.where and np.nonzero return a tuple. Take its item [0].": (
                lambda keys, q: (_gather(keys, q),)
            ),
            "Those are the right points, but a set has no order. Use sorted().": (
                lambda keys, q: set(_gather(keys, q))
            ),
            "A point found in several tables must be listed only once.": (
                lambda keys, q: np.nonzero((keys == q).all(axis=2))[0]
            ),
        },
    ),
    "8.2": Goal(
        _judge_setting,
        slips={
            "Too many neighbors are missed": {"bits": 12, "tables": 4},
            "too much work": {"bits": 4, "tables": 16},
            "The keys alone cost": {"bits": 16, "tables": 128},
        },
    ),
    "8.3": Values(
        _tables_by_hand,
        slips={
            "Only strings in the query's buckets can be returned.": {"returned": 2},
            "String 1 is as near, but shares neither key with the query.": {
                "returned": 1
            },
            "That is the chance that both tables find it. One is enough.": {
                "chance": (7 / 9) ** 6
            },
            "Number the strings from 1.": {"returned": 3, "nearest": 1},
            "That is the chance in one table. There are two.": {"chance": (7 / 9) ** 3},
            "A sum of the chances counts twice the case that both find it.": {
                "chance": 2 * (7 / 9) ** 3
            },
        },
    ),
}
