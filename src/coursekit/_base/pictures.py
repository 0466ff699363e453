"""A reader's picture as plain data, which the page and Jupyter each paint.

web/drawing/types.d.ts has the same types. Everything that decides what a picture
shows is in here, so that the two painters cannot disagree about it.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Literal, TypeAlias, TypedDict

Look: TypeAlias = Literal["line", "line and markers", "markers", "rings", "star"]


class Axis(TypedDict):
    """On a logarithmic axis every position, in the series too, is a logarithm."""

    name: str
    low: float
    high: float
    whole: bool  # whether ticks belong at whole numbers only
    ticks: list[tuple[float, str]]  # with none, the painter chooses round numbers


class Series(TypedDict):
    name: str  # for the legend, if any
    look: Look
    group: int | None  # which of the book's colors and markers; None for gray
    x: list[float]
    y: list[float]


class Raster(TypedDict):
    width: int
    height: int
    cells: str  # Base64, with a byte for each cell from the top left


class Plot(TypedDict):
    kind: Literal["plot"]
    title: str
    description: str
    across: Axis
    up: Axis
    equal: bool  # whether a unit is equally long on both axes
    series: list[Series]
    regions: Raster | None  # a byte is a group


class Tile(TypedDict):
    label: str
    ratio: float  # of the width to the height, as shown
    pixels: Raster  # a byte is 0 at the scale's low end, and SHADES at its high end


class Tiles(TypedDict):
    kind: Literal["tiles"]
    title: str
    description: str
    tiles: list[Tile]
    columns: int
    signed: bool
    scale: tuple[str, str]  # the values at its ends


class Bar(TypedDict):
    name: str
    value: str
    start: float  # as fractions of the room for a bar
    end: float


class Bars(TypedDict):
    kind: Literal["bars"]
    title: str
    description: str
    bars: list[Bar]
    zero: float


Picture: TypeAlias = Plot | Tiles | Bars

SHADES = 254  # even, so that 0 has a byte of its own on a signed scale
# Whoever runs a reader's code outside Jupyter sets this, to receive its pictures.
screen: ContextVar[Callable[[Picture], None] | None] = ContextVar(
    "screen", default=None
)
