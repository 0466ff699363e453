"""Right and wrong answers to the exercises of chapter 7."""

import itertools
import operator

import numpy as np

from coursekit.neighbors import KDTree
from tests.answers.points import size, without_repeats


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


def by_the_kit(X):
    def rows(node):
        if not node.children:
            return list(node.rows)
        return rows(node.children[0]) + rows(node.children[1])

    return X[rows(KDTree(X, leaf_size=1).root)]


def every_corner(low, high):
    return list(itertools.product(*zip(low, high)))


def with_a_stack(
    corners=every_corner,
    within=operator.le,
    skips=True,
    takes_whole=True,
    leaf_size=2,
    extra=1,
    column=lambda level, d: level % d,
):
    """Return a student's count, which uses squared distances and no recursion."""

    def for_one(X, q, r):
        def near(points):
            return within(((np.array(points) - q) ** 2).sum(axis=1), r**2)

        count, measured, stack = 0, 0, [(X, 0)]
        while stack:
            P, level = stack.pop()
            low, high = P.min(axis=0), P.max(axis=0)
            if skips and not near([np.median([low, q, high], axis=0)]).any():
                continue
            if takes_whole and near(corners(low, high)).all():
                count += len(P)
            elif len(P) <= leaf_size:
                count, measured = count + near(P).sum(), measured + len(P)
            else:
                P = P[P[:, column(level, len(q))].argsort()]
                stack += [(h, level + 1) for h in np.split(P, [(len(P) + extra) // 2])]
        return count, measured

    return lambda X, Q, r: [for_one(X, q, r) for q in Q]


def farther_ends(low, high, q):
    return np.where(q - low > high - q, low, high)


def ends_by_sign(low, high, q):
    """The sign is 0 where the query is at the center."""
    center = (low + high) / 2
    return center - np.sign(q - center) * (high - low) / 2


def by_recursion(
    skips=operator.gt,
    takes=operator.le,
    counts=operator.le,
    farthest=farther_ends,
    leaves_first=False,
):
    """Return a student's count, with its own comparison for each of the rules."""

    def search(P, q, r, level=0):
        low, high = P.min(axis=0), P.max(axis=0)
        if len(P) > 2 or not leaves_first:
            if skips(np.linalg.norm(q.clip(low, high) - q), r):
                return 0, 0
            if takes(np.linalg.norm(farthest(low, high, q) - q), r):
                return len(P), 0
        if len(P) <= 2:
            return counts(np.linalg.norm(P - q, axis=1), r).sum(), len(P)
        halves = np.array_split(P[P[:, level % len(q)].argsort()], 2)
        return np.sum([search(half, q, r, level + 1) for half in halves], axis=0)

    return lambda X, Q, r: [search(X, q, r) for q in Q]


def linear_count(X, Q, r):
    return [[np.sum(np.linalg.norm(X - q, axis=1) <= r), len(X)] for q in Q]


def order_input(rng):
    return (without_repeats(rng, size(rng, 20), size(rng, 4)),)


def count_input(rng):
    """Distances of exactly r are common, and have no rounding error."""
    X = without_repeats(rng, size(rng, 12), size(rng, 3))
    Q = rng.choice(X, size(rng, 3))
    Q += rng.integers(-4, 5, Q.shape) * rng.choice([0, 0.25, 1])
    return X, Q, rng.choice([0, 0.5, 1, 2, 5, 100])


angles = np.linspace(0, np.pi / 2, 256)
arc = 5 * np.column_stack([np.cos(angles), np.sin(angles)])

RIGHT = {
    "7.1": [order(), level_by_level],
    "7.2": [arc, arc.tolist()],
    "7.4": [{"nearest": "e", "first radius": 2.69, "gap to the skipped box": 2.06}],
    "7.5": [with_a_stack(), by_recursion()],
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
        (order(half=lambda values: round(len(values) / 2)), "round(2.5) is 2"),
        (order(half=lambda values: sum(values <= values.mean())), "not right yet"),
        (lambda X: np.sort(X, axis=0), "each column alone"),
        (
            lambda X: [X[:, 0].tolist().index(x) for x in order()(X)[:, 0]],
            "row numbers",
        ),
        (lambda X: order()(X).astype(int), "not right yet"),
        (lambda X: level_by_level(X, levels=5), "not right yet"),
        (sorts_in_place, "you changed X"),
        (by_the_kit, "`KDTree` is not allowed"),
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
        ({"with zeros": 342}, "every penguin"),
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
    "7.5": [
        (with_a_stack(skips=False), "completely outside"),
        (with_a_stack(takes_whole=False), "completely inside"),
        (with_a_stack(corners=lambda low, high: [low, high]), "each feature"),
        (with_a_stack(within=operator.lt), "exactly r"),
        (with_a_stack(leaf_size=1), "two points is a leaf"),
        (with_a_stack(extra=0), "extra point"),
        (with_a_stack(leaf_size=3), "not right yet"),
        (with_a_stack(column=lambda level, d: 0), "not right yet"),
        (with_a_stack(column=lambda level, d: level % min(d, 2)), "not right yet"),
        (with_a_stack(column=lambda level, d: min(level, d - 1)), "not right yet"),
        (with_a_stack(column=lambda level, d: (level + 1) % d), "not right yet"),
        (linear_count, "measured every point"),
        (by_recursion(skips=operator.ge), "Rule 1: do not skip"),
        (by_recursion(takes=operator.lt), "Rule 2 also holds"),
        (by_recursion(counts=operator.lt), "Rule 3: count"),
        (by_recursion(leaves_first=True), "for a leaf too"),
        (by_recursion(farthest=ends_by_sign), "not right yet"),
        (lambda X, Q, r: np.squeeze(by_recursion()(X, Q, r)), "not right yet"),
    ],
}
INPUTS = {"7.1": order_input, "7.5": count_input}
HARMLESS = {
    "7.5": {
        "X = X[np.argsort(X[:, level % Q.shape[1]])]": "Q has as many columns as X.",
        "return [search(root, q) for q in Q]": "A list of rows is accepted too.",
    },
}
