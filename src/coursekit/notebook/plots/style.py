"""The book's style: its colors, markers and type, and a figure that has them."""

from collections.abc import Sequence
from typing import Any

import matplotlib
import numpy as np
from cycler import cycler
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from coursekit._base.checks import check_count
from coursekit._base.types import Array

# After Okabe and Ito's palette for color-blind readers, darkened to serve as text.
BLUE = "#0072b2"
ORANGE = "#d55e00"
GREEN = "#00885f"
PURPLE = "#b3569a"
INK = "#1f2328"
GRAY = "#6e7781"
LIGHT = "#d0d7de"
COLORS = (
    BLUE,
    ORANGE,
    GREEN,
    PURPLE,
    "#b88700",
    "#3fa0d8",
    INK,
    "#8c510a",
    GRAY,
    "#5e3c99",
)
MARKERS = ("o", "^", "s", "D", "v", "P", "X", "<", ">", "p")

WIDTH = 6.4  # inches; at this width 12-point text is still readable on a phone
# Matplotlib's own font has no Chinese characters. Most systems have one of these.
CJK_FONTS = {
    "Noto Sans CJK SC",  # Linux
    "Noto Sans CJK JP",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",  # Windows
    "Malgun Gothic",
    "Hiragino Sans GB",  # macOS
    "Arial Unicode MS",
}
INSTALLED_CJK_FONTS = sorted(CJK_FONTS.intersection(fontManager.get_font_names()))
STYLE: dict[Any, Any] = {
    "font.family": ["sans-serif", *INSTALLED_CJK_FONTS],
    "font.size": 12,
    "axes.titlesize": 12,
    "axes.labelsize": 12,
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "legend.fontsize": 11,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GRAY,
    "axes.prop_cycle": cycler(color=COLORS),
    "axes.facecolor": "white",
    "lines.linewidth": 2,
    "text.color": INK,
}
SIDES = ("left", "right", "top", "bottom", "column_gap", "row_gap")
MARGINS = (0.8, 0.2, 0.35, 0.6, 0.85, 0.9)  # inches, for each of the sides
BARE_MARGINS = (0.1, 0.1, 0.35, 0.1, 0.15, 0.4)


def tint(color: str, strength: float = 0.2) -> Array:
    """Return a color mixed with white, as red, green and blue."""
    return 1 - strength * (1 - np.array(to_rgb(color)))


def literal(value: object) -> str:
    """Return a user's label in a form that Matplotlib shows as it was given."""
    text = str(value).replace("$", r"\$")  # "$5-$10" is no formula
    # A legend skips a label that starts with _, so put a space of no width first.
    return "\u200b" + text if text.startswith("_") else text


def _span(
    inches: float, margins: float, gap: float, name: str, count: int, smallest: float
) -> tuple[float, float]:
    """Return a figure's size along one side, and the gap as a fraction of a panel."""
    taken = margins + gap * (check_count(name, count) - 1)
    inches = max(inches, taken + count * smallest)
    return inches, gap / ((inches - taken) / count)


def figure(
    columns: int = 1,
    rows: int = 1,
    *,
    height: float = 3.6,
    widths: Sequence[float] | None = None,
    heights: Sequence[float] | None = None,
    bare: bool = False,
    **margins: float,
) -> tuple[Figure, Any]:
    """Return a figure and its axes, and set matplotlib to the book's style.

    The layout is fixed, so that axes stay where they are as a slider moves.

    Parameters
    ----------
    columns, rows : int
    height : float, in inches
        The figure grows past it, or past the page's width, if its panels need the room.
    widths, heights : the panels' relative sizes
    bare : bool
        Hide the axes and narrow the margins, for diagrams and images.
    **margins : left, right, top, bottom, column_gap, row_gap, in inches

    Examples
    --------
    >>> fig, (left, right) = figure(2, widths=[3, 2])
    >>> len(fig.axes)
    2
    """
    matplotlib.rcParams.update(STYLE)
    usual = BARE_MARGINS if bare else MARGINS
    if unknown := margins.keys() - SIDES:
        raise ValueError(f"{unknown.pop()!r} is not a margin. Choose from {SIDES}.")
    left, right, top, bottom, across, down = (
        margins.get(side, inches) for side, inches in zip(SIDES, usual)
    )
    smallest = 0.1 if bare else 0.7  # a panel's side; ticks and labels need the more
    width, wspace = _span(WIDTH, left + right, across, "columns", columns, smallest)
    height, hspace = _span(height, top + bottom, down, "rows", rows, smallest)
    fig = Figure(figsize=(width, height), dpi=150, facecolor="white")
    FigureCanvasAgg(fig)
    layout = {
        "left": left / width,
        "right": 1 - right / width,
        "top": 1 - top / height,
        "bottom": bottom / height,
        "wspace": wspace,
        "hspace": hspace,
    }
    axes = fig.subplots(
        rows, columns, width_ratios=widths, height_ratios=heights, gridspec_kw=layout
    )
    if bare:
        for ax in fig.axes:
            ax.set_axis_off()
    return fig, axes
