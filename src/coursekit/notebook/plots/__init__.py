"""The book's one plot style, and the drawings that several chapters share."""

from .axes import crash_axes, log_axis, penguin_axes
from .diagrams import network
from .marks import classes, data, label, query, score
from .pictures import images
from .shading import regions, surface
from .style import (
    BLUE,
    CJK_FONTS,
    COLORS,
    GRAY,
    GREEN,
    INK,
    LIGHT,
    MARKERS,
    ORANGE,
    PURPLE,
    STYLE,
    WIDTH,
    figure,
)

# The API page lists the functions in this order.
__all__ = [
    "figure",
    "label",
    "data",
    "classes",
    "penguin_axes",
    "crash_axes",
    "query",
    "regions",
    "surface",
    "score",
    "log_axis",
    "images",
    "network",
    "BLUE",
    "ORANGE",
    "GREEN",
    "PURPLE",
    "INK",
    "GRAY",
    "LIGHT",
    "COLORS",
    "MARKERS",
    "WIDTH",
    "CJK_FONTS",
    "STYLE",
]
