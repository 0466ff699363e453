"""Curves and points between axes."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis as DrawnAxis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from coursekit._base.pictures import Axis, Plot, Series
from coursekit.notebook.plots.style import COLORS, GRAY, INK, MARKERS, figure, tint

from .parts import LINE, add_title, cells, height_of, title_height, wrapped

LEGEND_LETTERS = 66  # in one row, with 7 for each entry's mark and gap
MANY = 400  # past so many points, markers are smaller


def _style(series: Series, size: float) -> dict[str, Any]:
    group = series["group"]
    color = GRAY if group is None else COLORS[group]
    markers = {"marker": MARKERS[group or 0], "ms": size, "mec": "white", "mew": 0.4}
    styles: dict[str, dict[str, Any]] = {
        "line": {"color": color},
        "line and markers": {"color": color, **markers},
        "markers": {"color": color, "ls": "", **markers},
        "rings": {"color": INK, "ls": "", "marker": "o", "ms": 2 * size, "mfc": "none"},
        "star": {"color": INK, "ls": "", "marker": "*", "ms": 16, "mec": "white"},
    }
    return styles[series["look"]]


def _label_axis(drawn: DrawnAxis, axis: Axis, letters: int) -> None:
    drawn.set_label_text(wrapped(axis["name"], letters))
    if axis["ticks"]:
        positions, texts = zip(*axis["ticks"])
        drawn.set_ticks(positions, texts)
    else:
        steps = [1, 2, 5, 10]
        drawn.set_major_locator(MaxNLocator(8, steps=steps, integer=axis["whole"]))


def _draw(ax: Axes, plot: Plot) -> list[Any]:
    """Draw all that lies inside the axes, and return the lines that have a name."""
    across, up = plot["across"], plot["up"]
    if plot["regions"]:
        tints = np.array([tint(color) for color in COLORS])
        extent = (across["low"], across["high"], up["low"], up["high"])
        image = tints[cells(plot["regions"])]
        ax.imshow(image, extent=extent, aspect="auto", interpolation="bilinear")
    count = sum(len(s["x"]) for s in plot["series"] if s["look"] == "markers")
    named = []
    for series in plot["series"]:
        style = _style(series, 4.5 if count > MANY else 6)
        [line] = ax.plot(series["x"], series["y"], **style)
        if series["name"]:
            named.append(line)
    ax.set(xlim=(across["low"], across["high"]), ylim=(up["low"], up["high"]))
    ax.set_aspect("equal" if plot["equal"] else "auto")
    return named


def paint_plot(plot: Plot) -> Figure:
    names = [series["name"] for series in plot["series"] if series["name"]]
    longest = max(map(len, names), default=0)
    columns = max(1, min(len(names), LEGEND_LETTERS // (longest + 7)))
    labels = [wrapped(name, LEGEND_LETTERS - 7) for name in names]
    row_height = max(map(height_of, labels), default=0) + 0.02
    legend = math.ceil(len(names) / columns) * row_height
    top = title_height(plot["title"]) + legend
    bottom = 0.4 + max(LINE, height_of(wrapped(plot["across"]["name"], 55)))
    left = 0.8 + max(LINE, height_of(wrapped(plot["up"]["name"], 36)))
    height = 3.7 if plot["equal"] else 3.1
    fig, ax = figure(height=height + top + bottom, top=top, bottom=bottom, left=left)

    lines = _draw(ax, plot)
    _label_axis(ax.xaxis, plot["across"], 55)
    _label_axis(ax.yaxis, plot["up"], 36)
    add_title(fig, plot["title"])
    if lines:
        above = (0.5, 1 - top / fig.get_figheight())
        spacing: dict[str, Any] = {"borderaxespad": 0, "labelspacing": 0.3}
        fig.legend(
            lines,
            labels,
            loc="lower center",
            bbox_to_anchor=above,
            ncols=columns,
            columnspacing=1.2,
            **spacing,
        )
    return fig
