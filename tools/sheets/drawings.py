"""The problems' pictures, as inline SVG in black and gray."""

from collections.abc import Iterable, Mapping

from tools.sheets.markup import show

Point = tuple[float, float]
SIDE = 12  # the grid runs from 0 to this
CELL, MARGIN = 20, 24  # pixels


def _line(start: Point, end: Point, color: str = "#000", width: float = 1) -> str:
    return (
        f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}" '
        f'stroke="{color}" stroke-width="{width}"/>'
    )


def _text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:g}" y="{y:g}">{words}</text>'


def _circle(center: Point, radius: float, fill: str) -> str:
    x, y = center
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" fill="{fill}" stroke="#000"/>'


def _svg(
    width: int, height: int, about: str, shapes: Iterable[str], place: str = "beside"
) -> str:
    return (
        f'<figure class="{place}"><svg width="{width}" height="{height}" role="img" '
        f'viewBox="0 0 {width} {height}" aria-label="{about}">'
        f"{''.join(shapes)}</svg></figure>"
    )


def plane(
    points: Mapping[str, Point], q: Point, cuts: Iterable[tuple[Point, Point]] = ()
) -> str:
    """Draw named points and the query on squared paper, with any cuts."""

    def at(x: float, y: float) -> Point:
        return MARGIN + CELL * x, 8 + CELL * (SIDE - y)

    shapes = []
    for i in range(SIDE + 1):
        shapes += [_line(at(i, 0), at(i, SIDE), "#ccc")]
        shapes += [_line(at(0, i), at(SIDE, i), "#ccc")]
        if i % 2 == 0:
            shapes += [_text(*at(i, -0.6), str(i)), _text(*at(-0.6, i), str(i))]
    shapes += [_line(at(*start), at(*end), width=1.5) for start, end in cuts]
    # A name inside its dot cannot run into another name, or hide a cut.
    for name, point in points.items():
        shapes += [_circle(at(*point), 8, "#fff"), _text(*at(*point), name)]
    shapes += [_text(*at(*q), "★")]
    size = SIDE * CELL + MARGIN + 10
    return _svg(size, size, "The points and the query on squared paper", shapes)


def network(weights: Mapping[tuple[int, int], float]) -> str:
    """Draw units 1 to 5, with each weight on its edge."""
    units = {1: (16, 20), 2: (16, 120), 3: (146, 20), 4: (146, 120), 5: (246, 70)}
    shapes = [_line(units[i], units[j], "#666") for i, j in weights]
    for (i, j), weight in weights.items():
        along = 0.27 if (i, j) in [(1, 4), (2, 3)] else 0.5  # these two edges cross
        x, y = (a + along * (b - a) for a, b in zip(units[i], units[j]))
        shapes += [f'<circle cx="{x:g}" cy="{y:g}" r="19" fill="#fff"/>']
        shapes += [_text(x, y, show(weight))]
    for number, place in units.items():
        shapes += [_circle(place, 14, "#fff"), _text(*place, str(number))]
    return _svg(264, 140, "The network, with the weights on its edges", shapes)


def number_line(x: Mapping[str, int], y: Mapping[str, str], end: int) -> str:
    """Draw named points on a line from 0 to `end`, each with its class above it."""

    def at(position: int) -> float:
        return 12 + CELL * position

    shapes = [_line((at(0), 30), (at(end), 30))]
    for i in range(end + 1):
        shapes += [_line((at(i), 26), (at(i), 34))]
        if i % 2 == 0:
            shapes += [_text(at(i), 50, str(i))]
    for name, position in x.items():
        shapes += [_circle((at(position), 30), 9, "#fff")]
        shapes += [_text(at(position), 30, name), _text(at(position), 10, y[name])]
    return _svg(CELL * end + 24, 60, "The points on a line", shapes, place="below")
