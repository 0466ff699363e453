"""Right and wrong answers to the exercises of chapter 7."""

import numpy as np


def order(
    column=lambda X, level: level % X.shape[1],
    half=lambda values: (len(values) + 1) // 2,
):
    """Return a student's tree order, with its choice of column or of half."""

    def tree_order(X, level=0):
        if len(X) <= 1:
            return X
        j = column(X, level)
        X = X[X[:, j].argsort()]
        parts = np.split(X, [half(X[:, j])])
        return np.vstack([tree_order(part, level + 1) for part in parts])

    return tree_order


def level_by_level(X, levels=10):
    groups = [X.tolist()]
    for level in range(levels):
        j, halves = level % X.shape[1], []
        for group in groups:
            group.sort(key=lambda point: point[j])
            left = len(group) - len(group) // 2
            halves += [group[:left], group[left:]]
        groups = halves
    return [point for group in groups for point in group]


def sorts_in_place(X):
    X[:] = order()(X)
    return X


angles = np.linspace(0, np.pi / 2, 256)
arc = 5 * np.column_stack([np.cos(angles), np.sin(angles)])

RIGHT = {
    "7.1": [order(), level_by_level],
    "7.2": [arc, arc.tolist()],
    "7.4": [{"nearest": "e", "first radius": 2.69, "gap to the skipped box": 2.06}],
}
WRONG = {
    "7.1": [
        (order(lambda X, level: 0), "always split by the first"),
        (order(lambda X, level: level % min(2, X.shape[1])), "Take all d"),
        (order(lambda X, level: level % 2), "Take all d"),
        (order(lambda X, level: (level + 1) % X.shape[1]), "not right yet"),
        (order(lambda X, level: min(level, X.shape[1] - 1)), "not right yet"),
        (order(lambda X, level: np.ptp(X, axis=0).argmax()), "not right yet"),
        (order(half=lambda values: len(values) // 2), "the extra one"),
        (order(half=lambda values: round(len(values) / 2)), "not right yet"),
        (order(half=lambda values: sum(values <= values.mean())), "not right yet"),
        (lambda X: np.sort(X, axis=0), "each column alone"),
        (
            lambda X: [X[:, 0].tolist().index(x) for x in order()(X)[:, 0]],
            "row numbers",
        ),
        (lambda X: order()(X).astype(int), "not right yet"),
        (lambda X: level_by_level(X, levels=5), "not right yet"),
        (sorts_in_place, "you changed X"),
    ],
    "7.2": [
        (np.ones((256, 2)), "must all differ"),
        (np.arange(512.0).reshape(256, 2), "measured only"),
        (np.eye(2), "Give 256 points"),
        (arc.T, "not (2, 256)"),
        ([], "Give 256 points"),
        ("a ring", "array of numbers"),
        ([[0, 1], [2]], "array of numbers"),
        (arc * np.nan, "finite"),
    ],
    "7.3": [
        ({"with zeros": 342}, "every bird"),
        ({"as they are": 53}, "every step"),
        ({"as they are": 32}, "default leaves"),
        ({"with zeros": 262}, "not before them"),
    ],
    "7.4": [
        ({"first cut": 4}, "halfway"),
        ({"first radius": 7.25**0.5 / 2}, "not half of it"),
        ({"first radius": 7.25}, "squared distance"),
        ({"gap to the skipped box": 4.25}, "squared distance"),
        ({"nearest": "B"}, "backtrack"),
        ({"nearest": "C"}, "right half too"),
        ({"nearest": [6, 5]}, "Give text"),
        ({"points measured": 4}, "right half too"),
        ({"points measured": 3}, "number of leaves"),
        ({"points measured": 8}, "has shrunk"),
        ({"gap to the skipped box": 2}, "its corner"),
        ({"gap to the skipped box": 5.41}, "box itself"),
    ],
}
