"""Right and wrong answers to the exercises of chapter 17."""

from math import comb
from statistics import NormalDist

import numpy as np

from tests.answers.points import size


def by_margins_in_place(W, s, order):
    for j in order:
        if s[j] * sum(w * value for w, value in zip(W[j], s)) < -1e-10:
            s[j] = -s[j]
    return s


def updating(rule=lambda z, old: np.sign(z) or old, units=lambda order, N: order):
    def one_round(W, s, order):
        s = s.copy()
        for j in units(order, len(s)):
            s[j] = rule(W[j] @ s, s[j])
        return s

    return one_round


def all_at_once(W, s, order):
    z, new = W @ s, s.copy()
    new[order] = np.where(z == 0, s, np.sign(z))[order]
    return new


def flipping_at_most_once(W, s, order):
    new = s.copy()
    for j in order:
        if s[j] * (W[j] @ new) < 0:
            new[j] = -s[j]
    return new


def tie_restores_the_start(W, s, order):
    new = s.copy()
    for j in order:
        new[j] = np.sign(W[j] @ new) or s[j]
    return new


def by_signs_of_weights(W, s, order):
    return updating()(np.sign(W), s, order)


def counting(flips=lambda margin: margin < 0, damage=2, own=0, first=1, power=0.5):
    """Follow the distribution of the margin as its terms are added one by one."""

    def flip_probability(N, n, f):
        others = N - 1 + own
        margins = np.array([others - damage * f])
        p = np.ones(1)
        for _ in range(others * (n - first)):
            margins = np.append(margins - 1, margins[-1] + 1)
            p = np.convolve(p, [0.5, 0.5])
        mean = p @ margins
        variance = p @ (margins - mean) ** 2
        return p[flips(margins)].sum(), NormalDist(mean, variance**power).cdf(0)

    return flip_probability


def binomial(share=lambda ways, K: ways / 2**K, signal=0, terms=0, below=0, side=1):
    """`signal` and `terms` are added to the right counts, which are N − 1."""

    def flip_probability(N, n, f):
        S = N - 1 + signal - 2 * f
        K = (n - 1) * (N - 1 + terms)
        ways = sum(comb(K, k) for k in range(K + 1) if S + 2 * k < K)
        return share(ways, K), NormalDist(side * S, K**0.5).cdf(below)

    return flip_probability


def round_case(rng):
    N = size(rng, 6)
    upper = np.triu(rng.integers(-2, 3, (N, N)), 1)
    W = (upper + upper.T) * rng.choice([1, 2.0**-20])
    order = rng.integers(N, size=size(rng, 3 * N, least=0))
    return W, rng.choice([-1, 1], N), order.tolist()


def damaged_network(rng):
    N = size(rng, 20, least=2)
    return N, size(rng, 8, least=2), size(rng, N - 1, least=0)


INPUTS = {"17.1": round_case, "17.4": damaged_network}

RIGHT = {
    "17.4": [counting(), binomial()],
    "17.1": [by_margins_in_place, updating(lambda z, old: np.sign(round(z, 9)) or old)],
    "17.3": [{"w12": 0, "w14": -0.4, "z4": -0.8, "energy": 0, "energy after": -1.6}],
}

WRONG = {
    "17.1": [
        (all_at_once, "all at once"),
        (updating(lambda z, old: np.sign(z)), "np.sign(0) is 0"),
        (updating(lambda z, old: 1 if z >= 0 else -1), "turned a unit to +1"),
        (updating(lambda z, old: 1 if z > 0 else -1), "turned a unit to −1"),
        (updating(units=lambda order, N: range(N)), "only the units in `order`"),
        (updating(units=lambda order, N: sorted(order)), "lowest to highest"),
        (updating(units=lambda order, N: order * 20), "only once"),
        (updating(lambda z, old: np.sign(z) or -old), "A sum of 0 flipped"),
        (flipping_at_most_once, "not right yet"),
        (tie_restores_the_start, "not right yet"),
        (updating(lambda z, old: np.sign(int(z)) or old), "not right yet"),
        (updating(lambda z, old: np.sign(round(z, 6)) or old), "not right yet"),
        (updating(lambda z, old: np.sign(z + old / 100)), "not right yet"),
        (updating(units=lambda order, N: dict.fromkeys(order)), "not right yet"),
        (updating(units=lambda order, N: order or range(N)), "not right yet"),
        (updating(units=lambda order, N: [j - 1 for j in order]), "not right yet"),
        (updating(units=lambda order, N: order[:N]), "order=[0, 0, 1, 0]"),
        (by_signs_of_weights, "not right yet"),
    ],
    "17.2": [
        ([0, 1, 2], "the other two rows win the vote"),
        ([7, 7, 7], "three different"),
        ([7, ..., ...], "Still to do"),
        ([], "three different"),
        (7, "three different"),
        ([0, 1, 5000], "from 0 to 4999"),
        ([0, 1, 2.5], "row numbers"),
        ([0, 1, np.nan], "row numbers"),
        ([0, 1, [2, 3]], "row numbers"),
        (np.ones((3, 784)), "row numbers"),
    ],
    "17.3": [
        ({"w12": 0.2}, "the first pattern alone"),
        ({"w14": -0.2}, "Add up the terms of both"),
        ({"w12": -0.2}, "the second pattern alone"),
        ({"w14": -2, "z4": -4}, "N = 5"),
        ({"w14": -1, "z4": -2}, "not of patterns"),
        ({"z4": -0.4}, "The diagonal is zero"),
        ({"energy": -1, "energy after": -2.6}, "The diagonal is zero"),
        ({"energy after": -3.2}, "left out the half"),
        ({"energy after": 1.6}, "a minus sign"),
        ({"energy after": -0.8}, "not by s z"),
        ({"energy after": 0}, "before the update"),
        ({"z4": 0.8}, "Check the signs"),
    ],
    "17.4": [
        (counting(flips=lambda margin: margin <= 0), "exactly 0 does not flip"),
        (counting(damage=1), "lowers the signal by 2"),
        (counting(damage=0), "does not use f"),
        (counting(first=0), "Only the other patterns"),
        (counting(own=1), "each pattern gives N − 1 terms"),
        (binomial(signal=1), "the signal has N − 1 terms"),
        (binomial(terms=1), "terms of crosstalk, not N"),
        (binomial(below=-1), "compare with exactly 0"),
        (binomial(side=-1), "not above it"),
        (binomial(lambda ways, K: ways * 0.5**K), "too large for a float"),
        (counting(power=1), "not by the variance"),
        (lambda *case: 1 - np.array(counting()(*case)), "does not flip"),
        (lambda *case: counting()(*case)[::-1], "not right yet"),
    ],
}

HARMLESS = {
    "17.1": dict.fromkeys(
        ["no s = s.copy()", "s = s"], "the statement allows an update in place"
    ),
    "17.4": dict.fromkeys(
        [
            f"exact = sum((comb(K, k) / 2 ** K for k in range({end}) "
            "if signal + 2 * k < K))"
            for end in ("K", "K * 1", "K + 0", "K + 2")
        ],
        "with K or more plus signs, the margin is never negative",
    ),
}
