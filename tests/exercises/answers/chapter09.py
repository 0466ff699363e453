"""Right and wrong answers to the exercises of chapter 9."""

from functools import partial

import numpy as np


def score(X, y, rows, norm=2, tested=slice(None)):
    D = np.linalg.norm(X[:, None] - X[rows], ord=norm, axis=2)
    return np.mean((y[rows][D.argmin(axis=1)] == y)[tested])


def without(rows, row):
    return [other for other in rows if other != row]


def trim(X, y, kept, enough=1, **options):
    for row in kept:
        if score(X, y, without(kept, row), **options) >= enough:
            kept = without(kept, row)
    return kept


def removes(X, y, kept, rows=list):
    for row in rows(kept):
        if score(X, y, without(kept, row)) == 1:
            kept.remove(row)
    return kept


def tests_the_dropped_row(X, y, kept):
    for row in kept:
        if score(X, y, without(kept, row), tested=row) == 1:
            kept = without(kept, row)
    return kept


def each_alone(X, y, kept):
    return [row for row in kept if score(X, y, without(kept, row)) < 1]


RIGHT = {
    "9.1": [trim, removes, lambda X, y, kept: np.array(trim(X, y, kept))],
    "9.3": [{"kept": [2, 9, 6, 7]}, {"kept": (2.0, 6.0, 7.0, 9.0)}],
}
WRONG = {
    "9.1": [
        (lambda X, y, kept: trim(X, y, kept, tested=kept), "Test all n points"),
        (partial(removes, rows=iter), "Loop over a copy"),
        (lambda X, y, kept: trim(X, y, sorted(kept)), "Go through `kept` in the order"),
        (lambda X, y, kept: sorted(trim(X, y, kept)), "Return the rows in the order"),
        (lambda X, y, kept: trim(X, y, trim(X, y, kept)), "only once"),
        (each_alone, "must stay out"),
        (partial(removes, rows=lambda kept: kept[::-1]), "not right yet"),
        (partial(removes, rows=lambda kept: kept[:-1]), "not right yet"),
        (tests_the_dropped_row, "not right yet"),
        (partial(trim, norm=1), "not right yet"),
        (partial(trim, norm=np.inf), "not right yet"),
        (partial(trim, enough=0.99), "not right yet"),
        (lambda X, y, kept: trim(X[:, :2], y, kept), "not right yet"),
        (lambda X, y, kept: trim(X, y > 0, kept), "not right yet"),
    ],
    "9.2": [
        ({"k=1": 1.0}, "the accuracy"),
        ({"k=3": 0.96}, "the accuracy"),
        ({"k=3": 149 / 3823}, "the error rate"),
        ({"k=1": 3823}, "the right labels"),
        ({"k=3": 69}, "the kept digits"),
        ({"k=1": 66}, "the test digits"),
    ],
    "9.3": [
        ({"kept": [2, 9]}, "One pass is not enough"),
        ({"kept": [2, 9, 6]}, "can mislead others"),
        ({"kept": [2, 7, 6]}, "order of the table"),
        ({"kept": [9, 6, 7]}, "first point"),
        ({"kept": [0, 2, 1, 3]}, "not the row numbers"),
        ({"kept": 4}, "Give a list"),
        ({"passes": 2}, "last pass too"),
        ({"smallest": 4}, "need not be the smallest"),
    ],
}
HARMLESS = {
    "9.1": {
        "remaining = kept": "The list is replaced, never changed.",
        "for row in remaining:": "The loop holds the first list, which equals `kept`.",
    },
}
