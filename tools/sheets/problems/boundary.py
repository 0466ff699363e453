"""The decision boundary of 1-NN, drawn from perpendicular bisectors."""

from itertools import pairwise, product
from random import Random

from tools.sheets.answers import Choice, Line
from tools.sheets.drawings import two_classes
from tools.sheets.markup import Row, blocks, show, table
from tools.sheets.problem import Part, Problem, require

NAMES = "STUV"
CLASSES = ("circle", "square")
SIDE = 8
SECTION = "Every point owns a cell"

Point = tuple[int, int]

# Lines in these directions meet the paper's edge at a crossing, and the mirror image
# of a crossing in such a line is a crossing too.
DIRECTIONS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
INSIDE = [(x, y) for x, y in product(range(1, SIDE), repeat=2)]


def _is_inside(point: Point) -> bool:
    return 0 < point[0] < SIDE and 0 < point[1] < SIDE


def _moved(point: Point, direction: Point, steps: int = 1) -> Point:
    return point[0] + steps * direction[0], point[1] + steps * direction[1]


def _edge(point: Point, direction: Point, way: int = 1) -> Point:
    """Return where a line from the point leaves the paper, forward or backward."""
    while _is_inside(point):
        point = _moved(point, direction, way)
    return point


def _mirrored(point: Point, corner: Point, direction: Point) -> Point:
    """Return the point's mirror image in a line through the corner."""
    x, y = point[0] - corner[0], point[1] - corner[1]
    u, v = direction
    twice_along = 2 * (x * u + y * v) // (u * u + v * v)
    return corner[0] + twice_along * u - x, corner[1] + twice_along * v - y


def _squared(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def _nearest(X: list[Point], q: Point) -> set[Point]:
    least = min(_squared(x, q) for x in X)
    return {x for x in X if _squared(x, q) == least}


def _outer_piece(
    rng: Random, pair: tuple[Point, Point], corner: Point
) -> tuple[Point, tuple[Point, Point]]:
    """Return the direction of a piece from the corner to the edge, and its pair.

    One point of the middle piece's pair is replaced by the other's mirror image.
    """
    circle, square = pair
    pieces = []
    for direction in DIRECTIONS:
        step = _moved(corner, direction)
        image_of_circle = _mirrored(circle, corner, direction)
        if _squared(circle, step) < _squared(square, step):
            pieces.append((direction, (circle, image_of_circle)))
        image_of_square = _mirrored(square, corner, direction)
        if _squared(square, step) < _squared(circle, step):
            pieces.append((direction, (image_of_square, square)))
    direction, new_pair = rng.choice(pieces)
    require(all(_is_inside(point) for point in new_pair))
    return direction, new_pair


def boundary(rng: Random) -> Problem:
    # The line comes first, and the points are mirror images in its three pieces.
    first = rng.choice(INSIDE)
    along = rng.choice(DIRECTIONS)
    second = _moved(first, along, rng.randint(1, 4))
    require(_is_inside(second))
    point = rng.choice(INSIDE)
    middle = (point, _mirrored(point, first, along))
    require(middle[1] != point and _is_inside(middle[1]))
    backward, before = _outer_piece(rng, middle, first)
    forward, after = _outer_piece(rng, middle, second)

    pairs = [before, middle, after]
    line = [_edge(first, backward), first, second, _edge(second, forward)]
    X = sorted({x for pair in pairs for x in pair})
    require(len(X) == 4)
    # Cells are convex, so what holds at both ends of a piece holds along all of it.
    require(_nearest(X, line[0]) == {*before})
    require(_nearest(X, first) == {*before, *middle})
    require(_nearest(X, second) == {*middle, *after})
    require(_nearest(X, line[-1]) == {*after})
    circles = {circle for circle, _ in pairs}
    y = ["circle" if x in circles else "square" for x in X]

    q = rng.choice(INSIDE)
    D2 = [_squared(x, q) for x in X]
    require(len(set(D2)) == 4 and min(D2) > 1)
    nearest, next_nearest, *_ = sorted(range(4), key=lambda i: D2[i])

    points = dict(zip(NAMES, X))
    classes = dict(zip(NAMES, y))
    directions = [(first, backward), (first, along), (second, forward)]
    bisectors = [(_edge(p, way), _edge(p, way, -1)) for p, way in directions]
    pieces: list[Row] = []
    for (a, b), (start, end) in zip(pairs, pairwise(line)):
        names = f"{NAMES[X.index(a)]} and {NAMES[X.index(b)]}"
        midpoint = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        pieces.append([names, midpoint, start, end])
    slips = {
        "This line is one bisector from edge to edge. A bisector is part of the "
        "boundary only where no third point is nearer.": list(bisectors[1]),
    }
    return Problem(
        "Draw the boundary",
        2,
        {"X": X, "y": y, "q": q, "side": SIDE},
        blocks(
            "1-NN gives a query the class of the nearest stored point, by Euclidean "
            "distance. Four points of two classes are stored.",
            table(["Point", *NAMES], ["Position", *X], ["Class", *y]),
        ),
        [
            Part(
                "Draw the decision boundary, where the predicted class changes, for "
                f"both features from 0 to {SIDE}. It is one line from edge to edge of "
                "the paper, with two corners. Its ends and its corners lie on "
                "crossings of the grid.",
                blocks(
                    "The positions that are equally far from two points form their "
                    "*perpendicular bisector*: the line through their midpoint, at a "
                    "right angle to the segment that joins them. Draw it (dashed) for "
                    "a circle and a square, and keep only the piece on which no other "
                    "point is nearer. At a corner, three points are equally near.",
                    two_classes(points, classes, SIDE, line, bisectors),
                    table(["Bisector of", "Midpoint", "From", "To"], *pieces),
                ),
                {
                    "boundary": Line(
                        line,
                        two_classes(points, classes, SIDE),
                        label="The two ends and the two corners, in order",
                        slips=slips,
                    )
                },
                marks=4,
                lines=1,
                section=SECTION,
                alone=True,
            ),
            Part(
                rf"The query is $\mathbf{{q}} = {show(q)}$. A point's *Voronoi cell* "
                "is the region that is nearer to it than to any other stored point. "
                "In whose cell does the query lie? Which class does 1-NN predict for "
                "it if that point is removed?",
                blocks(
                    table(["Point", *NAMES], ["$D^2$ to the query", *D2]),
                    f"{NAMES[nearest]} is nearest. Without it, the other points share "
                    f"its cell, and the query goes to {NAMES[next_nearest]}, which is "
                    f"a {y[next_nearest]}.",
                ),
                {
                    "cell": Choice(
                        NAMES[nearest], list(NAMES), label="The query is in the cell of"
                    ),
                    "class without it": Choice(
                        y[next_nearest], CLASSES, label="Class without that point"
                    ),
                },
                marks=2,
                lines=5,
                section=SECTION,
                alone=True,
            ),
        ],
        fair=sum(0 not in direction for _, direction in directions) == 2,
    )
