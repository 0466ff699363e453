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


def repaired(*bugs, passes=99, norm=2):
    """Return the starter of 9.4 as a student might repair it, with some bugs left."""

    def edit_and_condense(X, y, k):
        D = np.linalg.norm(X[:, None] - X, ord=norm, axis=2)
        own = 0 if "itself" in bugs else np.eye(len(X))
        neighbors = np.argsort(D - own, axis=1, kind="stable")[:, 1 : k + 1]
        agree = np.mean(y[neighbors] == y[:, None], axis=1)
        rows = np.flatnonzero(agree >= 0.5 if "half" in bugs else agree > 0.5)
        kept = [rows[0]]
        distance = D[rows[0]]
        predicted = np.full(len(X), y[0 if "first" in bugs else rows[0]])
        for _ in rows[:passes]:
            size = len(kept)
            for i in rows:
                if changed := predicted[i] != y[i]:
                    kept.append(i)
                    nearer = D[i] <= distance if "tie" in bugs else D[i] < distance
                    distance = np.where(nearer, D[i], distance)
                    predicted[nearer] = y[i]
            if not (changed if "stop" in bugs else len(kept) > size):
                break
        return np.array(kept)

    return edit_and_condense


RIGHT = {
    "9.1": [trim, removes, lambda X, y, kept: np.array(trim(X, y, kept))],
    "9.3": [{"kept": [2, 9, 6, 7]}, {"kept": (2.0, 6.0, 7.0, 9.0)}],
    "9.4": [repaired()],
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
        ({"kept": [2, 9, 6]}, "can cause new errors"),
        ({"kept": [2, 7, 6]}, "order of the table"),
        ({"kept": [9, 6, 7]}, "first point"),
        ({"kept": [0, 2, 1, 3]}, "not the row numbers"),
        ({"kept": 4}, "Give a list"),
        ({"passes": 2}, "last pass too"),
        ({"smallest": 4}, "need not be the smallest"),
    ],
    "9.4": [
        (repaired("first", "half", "stop", "tie", "itself"), "not right yet"),
        (repaired("first", "tie"), "before the first pass"),
        (repaired("first"), "not right yet"),
        (repaired("half"), "vote is tied"),
        (repaired("stop"), "passes stop"),
        (repaired("tie"), "equally near"),
        (repaired("itself"), "occurs twice"),
        (repaired(passes=1), "not right yet"),
        (repaired(passes=2), "not right yet"),
        (repaired(norm=1), "not right yet"),
        (lambda X, y, k: sorted(repaired()(X, y, k)), "not right yet"),
    ],
}
START = "distance, predicted = (D[{}[0]], np.full(len({}), y[{}[0]]))"
HARMLESS = {
    "9.1": {
        "remaining = kept": "The list is replaced, never changed.",
        "for row in remaining:": "The loop holds the first list, which equals `kept`.",
    },
    "9.4": {
        **{
            f"for _ in {name}:": "This allows enough passes too."
            for name in [
                *"DXy",
                "distance",
                "kept",
                "neighbors",
                "predicted",
                "to_others",
                "votes",
            ]
        },
        **dict.fromkeys(
            ["no changed = False", "changed = True", "no if not changed:", "continue"]
            + [f"if not {name}:" for name in ("i", "k", "kept")],
            "The passes after the last one keep nothing.",
        ),
        **{
            f"to_others = np.where(np.eye(len({name})), np.inf, D)": "It has n rows."
            for name in ("D", "y")
        },
        **{
            START.format("rows", name, "rows"): "It has n rows."
            for name in ("D", "y", "neighbors", "to_others", "votes")
        },
        START.format("kept", "X", "rows"): "kept[0] is rows[0].",
        START.format("rows", "X", "kept"): "kept[0] is rows[0].",
        "neighbors = np.argsort(to_others, kind='stable')[:, :k]": "The same axis.",
        "rows = np.flatnonzero(votes > k // 2)": "The votes are whole numbers.",
    },
}
