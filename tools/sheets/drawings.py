"""The problems' pictures, as inline SVG in black and gray."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tools.sheets.markup import show

Point = tuple[float, float]
SIDE = 12  # the grid of `plane` runs from 0 to this
CELL = 20  # pixels
MARGIN = 24


def _line(start: Point, end: Point, color: str = "#000", width: float = 1) -> str:
    return (
        f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}" '
        f'stroke="{color}" stroke-width="{width}"/>'
    )


def _arrow(start: Point, end: Point, short_by: float) -> str:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    head = (
        f'<path d="M{-short_by:g} 0l-8 -4v8z" fill="#666" '
        f'transform="translate({end[0]:g} {end[1]:g}) rotate({angle:.0f})"/>'
    )
    return _line(start, end, "#666") + head


def _text(center: Point, words: str) -> str:
    x, y = center
    return f'<text x="{x:g}" y="{y:g}">{words}</text>'


def _circle(center: Point, radius: float) -> str:
    x, y = center
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" fill="#fff" stroke="#000"/>'


def _square(center: Point, radius: float) -> str:
    x, y = center
    return (
        f'<rect x="{x - radius:g}" y="{y - radius:g}" width="{2 * radius}" '
        f'height="{2 * radius}" fill="#ddd" stroke="#000"/>'
    )


def _svg(
    width: int,
    height: int,
    about: str,
    shapes: Iterable[str],
    place: str = "beside",
    data: str = "",
) -> str:
    return (
        f'<figure class="{place}"><svg width="{width}" height="{height}" role="img" '
        f'viewBox="0 0 {width} {height}" aria-label="{about}"{data}>'
        f"{''.join(shapes)}</svg></figure>"
    )


class _Paper(NamedTuple):
    """Squared paper that runs from 0 to `side`, with squares of `cell` pixels."""

    side: int
    cell: int

    @property
    def size(self) -> int:
        return self.side * self.cell + MARGIN + 10

    def at(self, x: float, y: float) -> Point:
        return MARGIN + self.cell * x, 8 + self.cell * (self.side - y)

    def grid(self, numbered_every: int) -> list[str]:
        outside = -12 / self.cell
        shapes = []
        for i in range(self.side + 1):
            shapes.append(_line(self.at(i, 0), self.at(i, self.side), "#ccc"))
            shapes.append(_line(self.at(0, i), self.at(self.side, i), "#ccc"))
            if i % numbered_every == 0:
                shapes.append(_text(self.at(i, outside), str(i)))
                shapes.append(_text(self.at(outside, i), str(i)))
        return shapes


def plane(
    points: Mapping[str, Point], q: Point, cuts: Iterable[tuple[Point, Point]] = ()
) -> str:
    """Draw named points and the query on squared paper, with any cuts."""
    paper = _Paper(SIDE, CELL)
    shapes = paper.grid(numbered_every=2)
    for start, end in cuts:
        shapes.append(_line(paper.at(*start), paper.at(*end), width=1.5))
    # A name inside its dot cannot run into another name, or hide a cut.
    for name, point in points.items():
        shapes.append(_circle(paper.at(*point), 8))
        shapes.append(_text(paper.at(*point), name))
    shapes.append(_text(paper.at(*q), "★"))
    about = "The points and the query on squared paper"
    return _svg(paper.size, paper.size, about, shapes)


def two_classes(
    points: Mapping[str, Point],
    classes: Mapping[str, str],
    side: int,
    boundary: Sequence[Point] = (),
    bisectors: Iterable[tuple[Point, Point]] = (),
) -> str:
    """Draw the classes "circle" and "square" on squares large enough for a finger.

    The data attributes let the practice page turn a click into a crossing.
    """
    paper = _Paper(side, cell=36)
    shapes = paper.grid(numbered_every=1)
    for start, end in bisectors:
        dashed = _line(paper.at(*start), paper.at(*end), "#666")
        shapes.append(f'<g stroke-dasharray="5 4">{dashed}</g>')
    for start, end in pairwise(boundary):
        piece = _line(paper.at(*start), paper.at(*end), width=3)
        shapes.append(f'<g stroke-linecap="round">{piece}</g>')
    for name, point in points.items():
        marker = _circle if classes[name] == "circle" else _square
        shapes.append(marker(paper.at(*point), 10))
        shapes.append(_text(paper.at(*point), name))

    left, bottom = paper.at(0, 0)
    data = (
        f' data-left="{left:g}" data-bottom="{bottom:g}"'
        f' data-cell="{paper.cell}" data-side="{side}"'
    )
    about = "The points of the two classes on squared paper"
    if boundary:
        about += ", with the boundary between them"
    return _svg(paper.size, paper.size, about, shapes, "below", data)


def network(weights: Mapping[tuple[int, int], float]) -> str:
    """Draw units 1 to 5, with each weight on its edge."""
    units = {1: (16, 20), 2: (16, 120), 3: (146, 20), 4: (146, 120), 5: (246, 70)}
    shapes = [_line(units[i], units[j], "#666") for i, j in weights]
    for (i, j), weight in weights.items():
        along = 0.27 if (i, j) in [(1, 4), (2, 3)] else 0.5  # these two edges cross
        x_i, y_i = units[i]
        x_j, y_j = units[j]
        x = x_i + along * (x_j - x_i)
        y = y_i + along * (y_j - y_i)
        shapes.append(f'<circle cx="{x:g}" cy="{y:g}" r="19" fill="#fff"/>')
        shapes.append(_text((x, y), show(weight)))
    for number, place in units.items():
        shapes.append(_circle(place, 14))
        shapes.append(_text(place, str(number)))
    return _svg(264, 140, "The network, with the weights on its edges", shapes)


def number_line(x: Mapping[str, int], y: Mapping[str, str], end: int) -> str:
    """Draw named points on a line from 0 to `end`, each with its class above it."""

    def at(position: int, down: int) -> Point:
        return 12 + CELL * position, down

    shapes = [_line(at(0, 30), at(end, 30))]
    for i in range(end + 1):
        shapes.append(_line(at(i, 26), at(i, 34)))
        if i % 2 == 0:
            shapes.append(_text(at(i, 50), str(i)))
    for name, position in x.items():
        shapes.append(_circle(at(position, 30), 9))
        shapes.append(_text(at(position, 30), name))
        shapes.append(_text(at(position, 10), y[name]))
    return _svg(CELL * end + 24, 60, "The points on a line", shapes, place="below")


def computational_graph(inputs: Mapping[str, Sequence[str]]) -> str:
    """Draw the nodes a, b, c, u, v, r and L, with arrows from their inputs."""
    nodes = {
        "a": (16, 16),
        "b": (16, 70),
        "c": (16, 124),
        "u": (90, 36),
        "v": (90, 104),
        "r": (164, 104),
        "L": (238, 70),
    }
    shapes = []
    for result, names in inputs.items():
        for name in names:
            shapes.append(_arrow(nodes[name], nodes[result], short_by=14))
    for name, place in nodes.items():
        shapes.append(_circle(place, 14))
        shapes.append(_text(place, f'<tspan font-style="italic">{name}</tspan>'))
    return _svg(256, 140, "The computational graph of the four operations", shapes)
