"""Right and wrong answers to the exercises of chapter 9."""

from functools import partial

import numpy as np

from coursekit.neighbors import KNNClassifier, condense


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


def with_ties(right):
    """Return a `trim` in which a tie between two classes counts as right, or not."""

    def trim(X, y, kept):
        D = np.linalg.norm(X[:, None] - X, axis=2)
        same = y[:, None] == y
        for row in kept:
            rest = without(kept, row)
            own = np.where(same, D, np.inf)[:, rest].min(axis=1)
            other = np.where(same, np.inf, D)[:, rest].min(axis=1)
            if np.all(own <= other if right else own < other):
                kept = rest
        return kept

    return trim


def by_set_difference(X, y, kept):
    for row in kept:
        rest = np.setdiff1d(kept, [row])  # this also sorts
        if score(X, y, rest) == 1:
            kept = rest
    return kept


def repaired(*bugs, passes=99, norm=2):
    """Return the starter of 9.4 as a student might repair it, with some bugs left."""

    def edit_and_condense(X, y, k):
        D = np.linalg.norm(X[:, None] - X, ord=norm, axis=2)
        own = 0 if "itself" in bugs else np.eye(len(X))
        neighbors = np.argsort(D - own, axis=1, kind="stable")[:, 1 : k + 1]
        if "zeros" in bugs:
            to_others = np.where(D == 0, np.inf, D)
            neighbors = np.argsort(to_others, axis=1, kind="stable")[:, :k]
        agree = np.mean(y[neighbors] == y[:, None], axis=1)
        rows = np.flatnonzero(agree >= 0.5 if "half" in bugs else agree > 0.5)
        if "no copy" in bugs:
            np.fill_diagonal(D, np.inf)
        kept = [rows[0]]
        distance = D[rows[0]]
        predicted = np.full(len(X), y[0 if "first" in bugs else rows[0]])
        for _ in rows[:passes]:
            size = len(kept)
            for i in rows:
                if changed := predicted[i] != y[i]:
                    kept.append(i)
                    if "late" in bugs:
                        distance = np.minimum(distance, D[i])
                    nearer = D[i] <= distance if "tie" in bugs else D[i] < distance
                    distance = np.where(nearer, D[i], distance)
                    predicted[nearer] = y[i]
            if not (changed if "stop" in bugs else len(kept) > size):
                break
        return np.array(kept)

    return edit_and_condense


def nearest_label(X, y, kept, i):
    return y[kept][np.linalg.norm(X[kept] - X[i], axis=1).argmin()]


def by_the_lower_row(X, y, kept, i):
    return nearest_label(X, y, sorted(kept), i)


def by_the_kit(X, y, kept, i):
    return KNNClassifier().fit(X[kept], y[kept]).predict(X[[i]])[0]


def survivors(X, y, k):
    rows = []
    for i in range(len(X)):
        order = np.linalg.norm(X - X[i], axis=1).argsort(kind="stable")
        if np.sum(y[without(order, i)[:k]] == y[i]) > k / 2:
            rows.append(i)
    return rows


def rewritten(predict=nearest_label, begins_again=False):
    """Return an answer to 9.4 that is written from the statement, not the starter."""

    def edit_and_condense(X, y, k):
        rows = survivors(X, y, k)
        kept = rows[:1]
        size = 0
        while len(kept) > size:
            size = len(kept)
            for i in rows:
                if predict(X, y, kept, i) != y[i]:
                    kept.append(i)
                    if begins_again:
                        break
        return kept

    return edit_and_condense


def random_subset(rng):
    """Make points with copies, but with no tie between two classes."""
    places = rng.choice([2, 3, 8])
    X = rng.normal(size=(places, rng.choice([1, 2, 4])))
    y = rng.permutation([3, -1, *rng.choice([3, -1, 0], places - 2)])
    copies = rng.integers(places, size=rng.choice([0, 4]))
    X = np.vstack([X, X[copies]])
    y = np.append(y, y[copies])
    kept = condense(X, y) if rng.random() < 0.5 else len(X)
    return X, y, rng.permutation(kept).tolist()


def random_grid(rng):
    """Make points on a grid, which has many ties and copies."""
    while True:
        n = rng.choice([2, 5, 18])
        X = rng.integers(rng.choice([1, 4, 12]), size=(n, rng.choice([1, 2])))
        y = (X.sum(axis=1) + rng.integers(2, size=n)) // 3 * 2 - 1
        k = int(rng.choice([1, min(2, n - 1), n - 1]))
        if survivors(X, y, k):
            return X, y, k


INPUTS = {"9.1": random_subset, "9.4": random_grid}
RIGHT = {
    "9.1": [
        trim,
        removes,
        lambda X, y, kept: np.array(trim(X, y, kept)),
        with_ties(right=True),
        with_ties(right=False),
    ],
    "9.3": [{"kept": [2, 9, 6, 7]}, {"kept": (2.0, 6.0, 7.0, 9.0)}],
    "9.4": [repaired(), rewritten()],
}
WRONG = {
    "9.1": [
        (lambda X, y, kept: trim(X, y, kept, tested=kept), "Test all n points"),
        (partial(removes, rows=iter), "Loop over a copy"),
        (lambda X, y, kept: trim(X, y, sorted(kept)), "Go through `kept` in the order"),
        (lambda X, y, kept: sorted(trim(X, y, kept)), "Return the rows in the order"),
        (lambda X, y, kept: trim(X, y, trim(X, y, kept)), "only once"),
        (each_alone, "must stay out"),
        (by_set_difference, "np.setdiff1d"),
        (partial(removes, rows=sorted), "not in increasing order"),
        (partial(removes, rows=lambda kept: kept[::-1]), "first row to its last"),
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
        (repaired("first"), "kept again"),
        (repaired("half"), "vote is tied"),
        (repaired("stop"), "passes stop"),
        (repaired("tie"), "equally near"),
        (repaired("itself"), "occurs twice"),
        (repaired(passes=1), "not right yet"),
        (repaired(passes=3), "not right yet"),
        (repaired("zeros"), "only the point itself"),
        (repaired("late"), "No prediction changes"),
        (repaired("no copy"), "Change a copy"),
        (rewritten(by_the_lower_row), "kept earlier"),
        (rewritten(by_the_kit), "`KNNClassifier` is not allowed"),
        (rewritten(begins_again=True), "not right yet"),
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
