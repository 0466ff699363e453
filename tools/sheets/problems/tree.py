"""Build a k-d tree over eight points, and search it by branch and bound."""

import math
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Choice, Names, Numbers, Slips
from tools.sheets.drawings import SIDE, Point, plane
from tools.sheets.markup import Row, blocks, show, table
from tools.sheets.problem import Part, Problem, require, rounded

NAMES = "STUVWXYZ"  # not from A, since D is the distance
ORDINALS = ("first", "second", "third", "fourth", "fifth")
NO_ROOT = "That is a squared distance. Take its square root."
NOT_FIRST = (
    "The first leaf need not hold the nearest point. Search the other boxes too."
)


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


class Search(NamedTuple):
    steps: list[Row]
    measured: list[str]
    skipped: dict[str, float]  # each box's gap


def _with(corner: Point, j: int, value: float) -> Point:
    return (value, corner[1]) if j == 0 else (corner[0], value)


def _grow(
    X: dict[str, Point], names: list[str], low: Point, high: Point, j: int
) -> Box:
    if len(names) == 1:
        return Box(names, low, high, j, [])
    names = sorted(names, key=lambda name: X[name][j])
    half = len(names) // 2
    cut = (X[names[half - 1]][j] + X[names[half]][j]) / 2
    left = _grow(X, names[:half], low, _with(high, j, cut), 1 - j)
    right = _grow(X, names[half:], _with(low, j, cut), high, 1 - j)
    return Box(names, low, high, j, [left, right])


def _nearest_position(box: Box, q: Point) -> Point:
    x = min(max(q[0], box.low[0]), box.high[0])
    y = min(max(q[1], box.low[1]), box.high[1])
    return x, y


def _search(X: dict[str, Point], root: Box, q: Point) -> Search:
    steps: list[Row] = []
    measured = []
    skipped = {}
    waiting = [root]
    r = math.inf
    while waiting:
        box = waiting.pop()
        position = _nearest_position(box, q)
        gap = rounded(math.dist(position, q), 2)
        require(abs(gap - r) > 0.1)
        if gap > r:
            skipped[box.label] = gap
            action = "skip"
        elif box.children:
            require(q[box.feature] != box.cut)
            left, right = box.children
            # The last one is taken first.
            waiting += [right, left] if q[box.feature] < box.cut else [left, right]
            action = "enter"
        else:
            measured.append(box.label)
            D = rounded(math.dist(X[box.label], q), 2)
            r = min(r, D)
            action = f"measure: $D = {D:.2f}$"
        radius = show(r, 2) if measured else "∞"
        steps.append([box.label, position, show(gap, 2), action, radius])
    return Search(steps, measured, skipped)


def _children(boxes: list[Box]) -> list[Box]:
    return [child for box in boxes for child in box.children]


def _leaf_slips(X: dict[str, Point]) -> dict[str, list[str]]:
    turned = _grow(X, list(NAMES), (0, 0), (SIDE, SIDE), 1)
    leaves = _children(_children(turned.children))
    return {
        "Cut the root by feature 1, which is horizontal.": [
            leaf.label for leaf in leaves
        ],
        "The features take turns: cut the root's children by feature 2.": (
            sorted(NAMES, key=lambda name: X[name][0])
        ),
    }


def _gap_slips(boxes: list[Box], D: dict[str, float], q: Point) -> Slips:
    gaps = [math.dist(_nearest_position(box, q), q) for box in boxes]
    to_points = [min(D[name] for name in box.names) for box in boxes]
    return {
        NO_ROOT: [gap**2 for gap in gaps],
        "A gap is the distance to the nearest position in the box, not to one of its "
        "points.": to_points,
    }


def tree(rng: Random) -> Problem:
    xs = rng.sample(range(1, SIDE), len(NAMES))
    ys = rng.sample(range(1, SIDE), len(NAMES))
    X: dict[str, Point] = {name: (x, y) for name, x, y in zip(NAMES, xs, ys)}
    # For a query among the points, it makes no difference where the outer boxes end.
    q = (rng.randint(min(xs) + 1, max(xs) - 1), rng.randint(min(ys) + 1, max(ys) - 1))
    D = {name: math.dist(X[name], q) for name in NAMES}
    nearest, second = sorted(NAMES, key=lambda name: D[name])[:2]
    require(0 < D[nearest] < D[second] - 0.1)

    root = _grow(X, list(NAMES), (0, 0), (SIDE, SIDE), 0)
    steps, measured, skipped = _search(X, root, q)
    require(measured[0] != nearest)
    require(len(measured) <= 3)
    require(len(skipped) >= 2)

    # These distances need a square root.
    slanted = [name for name in measured if X[name][0] != q[0] and X[name][1] != q[1]]

    halves = root.children
    quarters = _children(halves)
    leaves = [leaf.label for leaf in _children(quarters)]
    boxes = {box.label: box for box in halves + quarters + _children(quarters)}
    cuts = []
    splits: list[Row] = []
    for box in [root, *halves, *quarters]:
        left, right = box.children
        cuts.append((right.low, left.high))
        splits.append([box.label, box.feature + 1, box.cut, left.label, right.label])
    points = [f"{name}&nbsp;${show(point)}$" for name, point in X.items()]

    measured_slips = {
        NOT_FIRST: measured[:1],
        "Go on until no box is left. Measure a point whenever its box is near enough, "
        "even if the point is not.": measured[:-1],
    }
    skipped_slips = {
        "A box is missing. Go back up to the root, and test every box that is still "
        "waiting.": list(skipped)[:-1],
        "List the boxes in the order in which the search tests them.": (
            list(skipped)[::-1]
        ),
    }
    return Problem(
        "A search in a k-d tree",
        7,
        {"X": list(X.values()), "q": q},
        blocks(
            plane(X, q),
            f"The points are {show(points)}. "
            rf"The star is the query, $\mathbf{{q}} = {show(q)}$. Feature 1 is "
            "horizontal, and feature 2 vertical.",
            "Each node of the tree has a *box*. The root's box is the whole grid, and "
            "a node's cut divides its box into the boxes of its two children. So a "
            "box reaches to the cuts around it: it is not shrunk to fit its points. "
            "Name a box by the points in it: the root's is STUVWXYZ.",
        ),
        [
            Part(
                "Build the tree, with one point in each leaf. Cut the root by feature "
                "1 (a vertical line), its children by feature 2, and their children by "
                "feature 1. Cut halfway between the two middle values of the box's "
                "points. The left child gets the smaller values. Find the seven cuts, "
                "and list the tree's leaves from left to right.",
                blocks(
                    plane(X, q, cuts),
                    table(["Box", "Feature", "Cut at", "Left", "Right"], *splits),
                ),
                {
                    "leaves": Names(
                        leaves,
                        NAMES,
                        label="Leaves, from left to right",
                        slips=_leaf_slips(X),
                    )
                },
                marks=4,
                lines=9,
                section="Build the tree",
                alone=True,
            ),
            Part(
                "Search for the nearest point, depth first, taking first the child on "
                "the query's side of the cut. Skip a box if its gap (the Euclidean "
                r"distance from $\mathbf{q}$ to the nearest position in the box) is "
                "larger than $r$, the best distance so far. Test a leaf's box too, "
                "before you measure the distance to its point. Which points are "
                "measured, in order? Which boxes are skipped, in order, and at what "
                "gaps? Do not list the boxes inside a skipped one. Which point is "
                "nearest, and how far away? Give two decimals.",
                table(["Box", "Nearest position", "Gap", "Action", "Then $r$"], *steps),
                {
                    "measured": Names(
                        measured,
                        NAMES,
                        label="Points measured, in order",
                        slips=measured_slips,
                    ),
                    "skipped": Names(
                        list(skipped),
                        NAMES,
                        label="Boxes skipped, in order, with commas between them",
                        slips=skipped_slips,
                    ),
                    "their gaps": Numbers(
                        list(skipped.values()),
                        2,
                        ORDINALS[: len(skipped)],
                        slips=_gap_slips([boxes[label] for label in skipped], D, q),
                    ),
                    "nearest": Choice(
                        nearest,
                        list(NAMES),
                        label="The nearest point",
                        slips={NOT_FIRST: measured[0]},
                    ),
                    "distance": Numbers(
                        rounded(D[nearest], 2),
                        2,
                        label="Its distance",
                        slips={NO_ROOT: D[nearest] ** 2, NOT_FIRST: D[measured[0]]},
                    ),
                },
                marks=5,
                lines=14,
                section="Skip what the circle misses",
            ),
        ],
        fair=len(steps) == 11 and len(measured) == 3 and len(slanted) == 2,
    )
