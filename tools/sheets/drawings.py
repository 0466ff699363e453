"""The problems' pictures, as inline SVG in black and gray."""

from collections.abc import Iterable, Mapping

from tools.sheets.markup import show

Point = tuple[float, float]
SIDE = 12  # the grid runs from 0 to this
CELL = 20  # pixels
MARGIN = 24


def _line(start: Point, end: Point, color: str = "#000", width: float = 1) -> str:
    return (
        f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}" '
        f'stroke="{color}" stroke-width="{width}"/>'
    )


def _text(center: Point, words: str) -> str:
    x, y = center
    return f'<text x="{x:g}" y="{y:g}">{words}</text>'


def _circle(center: Point, radius: float) -> str:
    x, y = center
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" fill="#fff" stroke="#000"/>'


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
        shapes.append(_line(at(i, 0), at(i, SIDE), "#ccc"))
        shapes.append(_line(at(0, i), at(SIDE, i), "#ccc"))
        if i % 2 == 0:
            shapes.append(_text(at(i, -0.6), str(i)))
            shapes.append(_text(at(-0.6, i), str(i)))
    for start, end in cuts:
        shapes.append(_line(at(*start), at(*end), width=1.5))
    # A name inside its dot cannot run into another name, or hide a cut.
    for name, point in points.items():
        shapes.append(_circle(at(*point), 8))
        shapes.append(_text(at(*point), name))
    shapes.append(_text(at(*q), "★"))
    size = SIDE * CELL + MARGIN + 10
    return _svg(size, size, "The points and the query on squared paper", shapes)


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
