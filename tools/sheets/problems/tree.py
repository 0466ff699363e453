"""Build a k-d tree over eight points, and search it by branch and bound."""

import math
from random import Random
from typing import NamedTuple

from tools.sheets.drawings import SIDE, Point, plane
from tools.sheets.markup import blocks, show, table
from tools.sheets.problem import Part, Problem, require, rounded

NAMES = "STUVWXYZ"  # not from A, since D is the distance


class Box(NamedTuple):
    names: list[str]
    low: Point
    high: Point
    feature: int
    children: list["Box"]

    @property
    def cut(self) -> float:
        return self.children[0].high[self.feature]

    @property
    def label(self) -> str:
        return "".join(sorted(self.names))


def _with(corner: Point, j: int, value: float) -> Point:
    return (value, corner[1]) if j == 0 else (corner[0], value)


def _grow(
    X: dict[str, Point], names: list[str], low: Point, high: Point, j: int
) -> Box:
    if len(names) == 1:
        return Box(names, low, high, j, [])
    names, half = sorted(names, key=lambda name: X[name][j]), len(names) // 2
    cut = (X[names[half - 1]][j] + X[names[half]][j]) / 2
    left = _grow(X, names[:half], low, _with(high, j, cut), 1 - j)
    right = _grow(X, names[half:], _with(low, j, cut), high, 1 - j)
    return Box(names, low, high, j, [left, right])


def _search(X: dict[str, Point], root: Box, q: Point) -> tuple[list, list, dict]:
    """Return the table of steps, the points measured, and the skipped boxes' gaps."""
    steps, measured, skipped = [], [], {}
    waiting, r = [root], math.inf
    while waiting:
        box = waiting.pop()
        c = tuple(min(max(v, a), b) for v, a, b in zip(q, box.low, box.high))
        gap = rounded(math.dist(c, q), 2)
        require(abs(gap - r) > 0.1)
        if gap > r:
            skipped[box.label], action = gap, "skip"
        elif box.children:
            require(q[box.feature] != box.cut)
            left, right = box.children
            waiting += [right, left] if q[box.feature] < box.cut else [left, right]
            action = "enter"
        else:
            measured.append(box.label)
            D = rounded(math.dist(X[box.label], q), 2)
            r, action = min(r, D), f"measure: $D = {D:.2f}$"
        radius = show(r, 2) if measured else "∞"
        steps.append([box.label, c, show(gap, 2), action, radius])
    return steps, measured, skipped


def tree(rng: Random) -> Problem:
    columns = [rng.sample(range(1, SIDE), len(NAMES)) for _ in range(2)]
    X = dict(zip(NAMES, zip(*columns)))
    # For a query among the points, it makes no difference where the outer boxes end.
    q = tuple(rng.randint(min(column) + 1, max(column) - 1) for column in columns)
    D = {name: math.dist(X[name], q) for name in NAMES}
    nearest, second = sorted(NAMES, key=D.get)[:2]
    require(0 < D[nearest] < D[second] - 0.1)

    root = _grow(X, list(NAMES), (0, 0), (SIDE, SIDE), 0)
    steps, measured, skipped = _search(X, root, q)
    require(measured[0] != nearest and len(measured) <= 3 and len(skipped) >= 2)
    quarters = [quarter for half in root.children for quarter in half.children]
    split = [root, *root.children, *quarters]
    cuts = [(box.children[1].low, box.children[0].high) for box in split]

    leaves = [leaf.label for box in quarters for leaf in box.children]
    splits = [
        [box.label, box.feature + 1, box.cut, *(c.label for c in box.children)]
        for box in split
    ]
    return Problem(
        "A search in a k-d tree",
        7,
        {"X": list(X.values()), "q": q},
        blocks(
            plane(X, q),
            f"The points are {show([f'{n}&nbsp;${show(p)}$' for n, p in X.items()])}. "
            rf"The star is the query, $\mathbf{{q}} = {show(q)}$. Feature 1 is "
            "horizontal, and feature 2 vertical. Name a box by the points in it.",
        ),
        [
            Part(
                "Build the tree, with one point in each leaf. Cut along feature 1 "
                "first, then take the features in turn, always halfway between the "
                "two middle values. Draw the seven cuts, and list the leaves from left "
                "to right, with the smaller values on each node's left.",
                blocks(
                    plane(X, q, cuts),
                    table(["Box", "Feature", "Cut at", "Left", "Right"], *splits),
                ),
                {"leaves": leaves},
                marks=4,
            ),
            Part(
                "Search for the nearest point, depth first, taking first the child on "
                "the query's side of the cut. Skip a box if its gap (the Euclidean "
                r"distance from $\mathbf{q}$ to the nearest position in the box) is "
                "larger than $r$, the best distance so far. Which points are measured, "
                "in order? Which boxes are skipped, at what gaps? Which point is "
                "nearest, and how far away? Give two decimals.",
                table(["Box", "Nearest position", "Gap", "Action", "Then $r$"], *steps),
                {
                    "measured": measured,
                    "skipped": list(skipped),
                    "their gaps": list(skipped.values()),
                    "nearest": nearest,
                    "distance": rounded(D[nearest], 2),
                },
                marks=5,
            ),
        ],
    )
