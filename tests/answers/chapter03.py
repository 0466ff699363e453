"""Answers to the exercises of chapter 3."""

import itertools
import math

import numpy as np

from coursekit.evaluation import leave_one_out
from coursekit.neighbors import KNNRegressor
from tests.answers.points import numbers, size, unit


def by_loop(x, y, k, step=1):
    total = 0
    for i in range(len(x)):
        others = [j for j in range(len(x))[::step] if j != i]
        others.sort(key=lambda j: abs(x[j] - x[i]))
        total += (sum(y[j] for j in others[:k]) / k - y[i]) ** 2
    return total / len(x)


def by_table(
    distance=abs,
    diagonal=np.inf,
    skip=0,
    combine=np.mean,
    score=np.square,
    over=np.mean,
):
    """Return the usual answer, with some of its steps changed."""

    def error(x, y, k):
        D = distance(x[:, None] - x)
        np.fill_diagonal(D, diagonal)
        nearest = np.argsort(D, kind="stable")[:, skip : skip + k]
        return over(score(combine(y[nearest], axis=1) - y))

    return error


def choosing(nearest):
    """Return an answer that asks `nearest(D, y, k)` for a point's neighbors."""

    def error(x, y, k):
        table = abs(x[:, None] - x)
        np.fill_diagonal(table, np.inf)
        predictions = [y[nearest(D, y, k)].mean() for D in table]
        return np.mean((predictions - y) ** 2)

    return error


def smallest_outputs(D, y, k):
    return np.lexsort((y, D))[:k]


def keyed_by_distance(D, y, k):
    rows = {distance: row for row, distance in enumerate(D)}
    return [rows[distance] for distance in sorted(rows)[:k]]


def looked_up_by_distance(D, y, k):
    return [list(D).index(distance) for distance in sorted(D)[:k]]


def leaves_out_by_value(x, y, k):
    errors = []
    for a, b in zip(x, y):
        others = (x != a) | (y != b)
        nearest = np.argsort(abs(x[others] - a))[:k]
        errors.append(y[others][nearest].mean() - b)
    return np.mean(np.square(errors))


def by_the_kit(x, y, k):
    return np.mean((leave_one_out(KNNRegressor(k), x, y) - y) ** 2)


def neighbors_in_row_order(x, y, k):
    return by_loop(np.arange(len(x)), y, k)


def by_counting(tie=0.5, ways=math.comb, wrong=lambda p, V: p * (1 - V) + (1 - p) * V):
    def one(p, k):
        b = [ways(k, j) * p**j * (1 - p) ** (k - j) for j in range(k + 1)]
        return wrong(p, sum(b[k // 2 + 1 :]) + (0 if k % 2 else tie * b[k // 2]))

    return lambda P, k: sum(one(p, k) for p in P) / len(P)


def with_tie_error(tie_error):
    """Return an answer in which a tie is wrong with probability `tie_error(p)`."""

    def one(p, k):
        total = 0
        for j in range(k + 1):
            error = 1 - p if j > k / 2 else p
            if j == k / 2:
                error = tie_error(p)
            total += math.comb(k, j) * p**j * (1 - p) ** (k - j) * error
        return total

    return lambda P, k: np.mean([one(p, k) for p in P])


def halves_k_downward(P, k):
    b = [math.comb(k, j) * P**j * (1 - P) ** (k - j) for j in range(k + 1)]
    V = sum(b[k // 2 + 1 :]) + b[k // 2] / 2
    return np.mean(P * (1 - V) + (1 - P) * V)


def by_listing(P, k):
    """List every sequence of labels, with the query's first."""
    labels = np.array(list(itertools.product([0, 1], repeat=k + 1)))
    agreeing = (labels[:, 1:] == labels[:, :1]).sum(axis=1)
    wrong = (2 * agreeing < k) + (2 * agreeing == k) / 2
    return np.mean([np.where(labels, p, 1 - p).prod(axis=1) @ wrong for p in P])


def error_input(rng):
    n = size(rng, 5, least=2)
    return numbers(rng, n) * unit(rng), numbers(rng, n), size(rng, n - 1)


def limit_input(rng):
    return rng.choice([0, 0.1, 0.5, 0.9, 1, rng.random()], size(rng, 4)), size(rng, 9)


RIGHT = {
    "3.1": [
        by_loop,
        lambda x, y, k: by_loop(x, y, k, step=-1),
        by_table(np.square),
        choosing(smallest_outputs),
        choosing(lambda D, y, k: np.argpartition(D, k)[:k]),
    ],
    "3.2": [{"noisy training labels": 0.316, "clean training labels": 0.205}],
    "3.4": [by_counting(), by_listing, lambda P, k: by_counting()(P, k - 1 + k % 2)],
}
WRONG = {
    "3.1": [
        (by_table(diagonal=0), "its own neighbors"),
        (by_table(diagonal=0, skip=1), "expected: 60.25"),
        (by_table(diagonal=0, skip=1), "yours:    35.25"),
        (by_table(diagonal=0, skip=1), "may not sort first"),
        (by_table(lambda V: np.where(V == 0, np.inf, abs(V))), "at distance 0"),
        (by_table(np.positive), "Take abs"),
        (by_table(np.negative), "Take abs"),
        (by_table(over=np.sum), "did not divide"),
        (by_table(over=lambda squares: squares.mean() ** 0.5), "root"),
        (by_table(score=abs), "Square the errors"),
        (by_table(over=np.median), "not right yet"),
        (by_table(combine=np.median), "not right yet"),
        (by_table(skip=1), "not right yet"),
        (by_table(diagonal=999), "not right yet"),
        (neighbors_in_row_order, "not right yet"),
        (choosing(keyed_by_distance), "not right yet"),
        (choosing(looked_up_by_distance), "not right yet"),
        (leaves_out_by_value, "not right yet"),
        (by_the_kit, "`KNNRegressor` is not allowed"),
    ],
    "3.2": [
        (
            {"noisy training labels": 32, "clean training labels": 20},
            "not a percentage",
        ),
        ({"noisy training labels": 0.68, "clean training labels": 0.8}, "accuracy"),
        ({"noisy training labels": 0.4}, "they agree"),
        ({"noisy training labels": 0.16}, "Either label"),
        ({"noisy training labels": 0.2}, "both the training labels and the test"),
        ({"noisy training labels": 0}, "another seed"),
        ({"clean training labels": 0.003}, "stay noisy"),
        ({"clean training labels": 0.16}, "never flipped"),
    ],
    "3.3": [
        ({"Bayes error": 20}, "not a percentage"),
        ({"Bayes error": 0.4}, "each region separately"),
        ({"Bayes error": 0.4, "1-NN error": 0.6}, "0.4\n  You added the two regions"),
        ({"Bayes error": 0.8}, "accuracy"),
        ({"1-NN error": 0.32}, "average afterward"),
        ({"upper bound": 0.3}, "average r first"),
        ({"upper bound": 0.4}, "has a factor"),
    ],
    "3.4": [
        (by_counting(wrong=lambda p, V: p * V + (1 - p) * (1 - V)), "accuracy"),
        (by_counting(wrong=lambda p, V: min(V, 1 - V)), "query can also"),
        (by_counting(wrong=lambda p, V: 2 * V * (1 - V)), "not right yet"),
        (by_counting(tie=0), "every tie to blue"),
        (by_counting(tie=1), "every tie to orange"),
        (with_tie_error(lambda p: min(p, 1 - p)), "to the more probable class"),
        (with_tie_error(lambda p: max(p, 1 - p)), "to the less probable class"),
        (with_tie_error(lambda p: 2 * p * (1 - p)), "Neither P"),
        (with_tie_error(lambda p: 1), "every tie as an error"),
        (with_tie_error(lambda p: 0), "no tie as an error"),
        (lambda P, k: by_counting()(P, k + 1 - k % 2), "one more neighbor"),
        (halves_k_downward, "no vote is tied"),
        (lambda P, k: by_counting()(set(P), k), "not right yet"),
        (by_counting(ways=lambda k, j: 1), "Count them"),
        (lambda P, k: by_counting()([P.mean()], k), "average afterward"),
        (lambda P, k: sum(by_counting()([p], k) for p in P), "Take their mean"),
        (lambda P, k: by_counting()(P, min(k, 3)), "not right yet"),
    ],
}
INPUTS = {"3.1": error_input, "3.4": limit_input}
HARMLESS = {
    "3.1": {
        "nearest = np.argsort(D)[:, :k]": "the last axis is the default",
        "return np.nanmean((y[nearest].mean(axis=1) - y) ** 2)": "no error is NaN",
    },
    "3.4": {
        "if j > k // 2:": "j is a whole number",
        "return np.nanmean(P * (1 - V) + (1 - P) * V)": "no probability is NaN",
    },
}
