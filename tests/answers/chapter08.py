"""Right and wrong answers to the exercises of chapter 8."""

import math
import operator

import numpy as np


def with_loops(keys, q):
    found = set()
    for t, query_key in enumerate(q.tolist()):
        for i, key in enumerate(keys[:, t].tolist()):
            if key == query_key:
                found.add(i)
    return found


def as_numbers(keys, q):
    powers = 2 ** np.arange(q.shape[1])
    return np.unique(np.nonzero(keys @ powers == q @ powers)[0])


def all_then_any(keys, q):
    return np.where((keys == q).all(axis=2).any(axis=1))[0]


def tables_mixed(keys, q):
    return [
        i for i, own in enumerate(keys.tolist()) if any(k in q.tolist() for k in own)
    ]


def rows(marks):
    return np.flatnonzero(marks.any(axis=1))


def counting_up(
    found=lambda P, B: P ** (B - 1) * (P + B * (1 - P)),
    cost=lambda B: 2 * B + 1,
    far=lambda S, T: 1 - (1 - S) ** T,
    lengths=range(2, 21),
    short_by=0,
    too_few=operator.gt,
    most=math.inf,
):
    """Return a student's `cheapest`, which adds tables until there are enough."""

    def cheapest(n, P1, P2, target):
        options = []
        for B in lengths:
            T, failure = 1, 1 - found(P1, B)
            while too_few(failure**T, 1 - target) and most > T:
                T += 1
            T = max(1, T - short_by)
            options.append((T * cost(B) + n * far(found(P2, B), T), B, T))
        work, B, T = min(options)
        return [B, T, work]

    return cheapest


def by_logarithms(whole=math.ceil, far=lambda P, B: P ** (B - 1) * (P + B * (1 - P))):
    def cheapest(n, P1, P2, target):
        B = np.arange(2, 21)
        near = P1**B + B * (1 - P1) * P1 ** (B - 1)
        T = np.array([whole(t) for t in np.log(1 - target) / np.log(1 - near)])
        work = (2 * B + 1) * T + n * (1 - (1 - far(P2, B)) ** T)
        best = work.argmin()
        return B[best], T[best], work[best]

    return cheapest


def random_keys(rng):
    """Make keys that differ from the query's in no bit, in a few, or in half."""
    n = rng.choice([1, 2, 12])
    T = rng.choice([1, 2, 5])
    B = rng.choice([1, 2, 5, 70])
    query_keys = (rng.random((T, B)) < rng.choice([0, 0.5, 1])).astype(int)
    flipped = rng.random((n, T, B)) < rng.choice([0, 1 / B, 0.5])
    return query_keys ^ flipped, query_keys


def random_search(rng):
    n = int(rng.choice([0, 1, 100, 10**4, 10**7]))
    P1 = float(rng.choice([0.5, 0.75, 0.99, rng.uniform(0.5, 0.99)]))
    P2 = P1 * rng.uniform(0.01, 0.99)
    # The last is what one table of two bits reaches, if P1 is 0.75.
    target = float(rng.choice([0.001, rng.random(), 0.999, 0.9375]))
    return n, P1, P2, target


INPUTS = {"8.1": random_keys, "8.4": random_search}
RIGHT = {
    "8.1": [lambda keys, q: sorted(with_loops(keys, q)), all_then_any],
    "8.2": [{"bits": 9, "tables": 20}, {"bits": np.int64(12), "tables": 48}],
    "8.3": [
        {"returned": 4, "nearest": 2, "chance": 0.72},
        {"returned": "111001001", "nearest": "110010100"},
        {"returned": 111001001},
    ],
    "8.4": [counting_up(), by_logarithms()],
}
WRONG = {
    "8.1": [
        (lambda k, q: np.where((k == q).all(2).all(1))[0], "One table is enough"),
        (lambda k, q: rows((k == q).any(2)), "whole key"),
        (lambda k, q: rows((k == q).all(1)), "axes are swapped"),
        (lambda k, q: np.where((k == q).any(2).all(1))[0], "You swapped"),
        (lambda k, q: (k == q).all(2).any(1), "np.flatnonzero"),
        (lambda k, q: np.where((k == q).all(2).any(1)), "return a tuple"),
        (lambda k, q: np.where((k == q).all(2))[0], "only once"),
        (lambda k, q: np.where((k[:, 0] == q[0]).all(1))[0], "not only in the first"),
        (tables_mixed, "that same table"),
        (with_loops, "a set has no order"),
        (lambda k, q: list(with_loops(k, q)), "made from a set"),
        (lambda k, q: sorted(with_loops(k, q)) or None, "not right yet"),
        (lambda k, q: as_numbers(k, q) + 1, "not right yet"),
        (lambda k, q: rows(k.sum(2) == q.sum(1)), "equally many 1s"),
        (as_numbers, "too many bits"),
        (lambda k, q: as_numbers(k[..., ::-1], q[..., ::-1]), "too many bits"),
        (lambda k, q: rows((k == q).mean(2) > 0.9), "not right yet"),
        (
            lambda k, q: rows((np.packbits(k, 2) == np.packbits(q, 1))[..., 0]),
            "not right",
        ),
        (lambda k, q: as_numbers(k[:, :4], q[:4]), "not right yet"),
    ],
    "8.2": [
        ({"bits": 12, "tables": 4}, "recall is too low"),
        # Settings that come close to the goal.
        ({"bits": 6, "tables": 8}, "recall is too low"),
        ({"bits": 8, "tables": 16}, "too much work: try fewer"),
        ({"bits": 12, "tables": 32}, "recall is too low"),
        ({"bits": 12, "tables": 64}, "too much work: try fewer"),
        ({"bits": 8, "tables": 32}, "too much work: try fewer"),
        ({"bits": 4, "tables": 16}, "too much work"),
        ({"bits": 1, "tables": 1500}, "Nearly every digit"),
        ({"bits": 16, "tables": 128}, "The keys alone cost"),
        ({"bits": 40, "tables": 1}, "The recall is"),
        ({"bits": 41, "tables": 1}, "at most 40 bits"),
        ({"bits": 50, "tables": 2}, "at most 40 bits"),
        ({"bits": 0, "tables": 26}, "whole number"),
        ({"bits": 10, "tables": np.nan}, "whole number"),
        ({"bits": "10", "tables": 26}, "whole number"),
        ({"B": 10, "T": 26}, "with the keys"),
        ((10, 26), "with the keys"),
    ],
    "8.3": [
        ({"returned": 2}, "query's buckets"),
        ({"returned": "110010100"}, "query's buckets"),
        ({"returned": 1}, "neither key"),
        ({"returned": 3}, "from 1"),
        ({"returned": "111001000"}, "Give a number"),
        ({"nearest": 1}, "from 1"),
        ({"nearest": 4}, "all five strings"),
        ({"chance": (7 / 9) ** 6}, "One is enough"),
        ({"chance": (7 / 9) ** 3}, "for one table"),
        ({"chance": 2 * (7 / 9) ** 3}, "counts twice"),
        ({"chance": 1 - (1 - (7 / 9) ** 2) ** 3}, "swap B and T"),
        ({"chance": 0.28}, "both tables fail"),
        ({"chance": 1 - (1 - (6 / 9) ** 3) ** 2}, "the one returned"),
        ({"chance": 1 - (1 - 7 / 9 * 6 / 8 * 5 / 7) ** 2}, "may repeat"),
        ({"chance": 72}, "not a percentage"),
    ],
    "8.4": [
        (counting_up(found=lambda P, B: P**B), "exactly one bit"),
        (counting_up(found=lambda P, B: P ** (B - 1)), "Any one of the B bits"),
        (counting_up(short_by=1), "target is not reached"),
        (counting_up(cost=lambda B: 2 * B), "own bucket too"),
        (counting_up(cost=lambda B: B), "counts the buckets"),
        (counting_up(far=lambda S, T: S * T), "only once"),
        (counting_up(lengths=range(2, 20)), "B = 20 too"),
        (counting_up(too_few=operator.ge), "reaches the target exactly"),
        (by_logarithms(lambda T: int(T) + 1), "reaches the target exactly"),
        (by_logarithms(lambda T: max(1, round(T))), "not to the nearest"),
        (by_logarithms(far=lambda P, B: P**B), "far points too"),
        (counting_up(most=1000), "not right yet"),
        (counting_up(lengths=range(3, 21)), "not right yet"),
        (lambda *case: counting_up()(*case)[:2], "not right yet"),
    ],
}
HARMLESS = {
    "8.4": {
        "T = np.ceil(np.log(1 - target) / np.log(1 - one_table(P1, B)))": (
            "A whole number may be given as a float."
        ),
    },
}
