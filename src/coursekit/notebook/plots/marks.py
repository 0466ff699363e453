"""Data as dots and curves, and the words beside them."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.text import Annotation
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels

from .style import BLUE, COLORS, GRAY, INK, MARKERS, literal


def label(
    ax: Axes, x: float, y: float, text: str, color: str = INK, **style: Any
) -> Annotation:
    """Write `text` at (x, y) with a white halo, to name a line or a cluster."""
    style = {"fontsize": 11, "ha": "center", "va": "center", "zorder": 10, **style}
    halo: list[Any] = [withStroke(linewidth=3, foreground="white")]
    return ax.annotate(text, (x, y), color=color, path_effects=halo, **style)


def data(ax: Axes, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
    """Draw regression data as gray dots, so that color is left for the fits."""
    style = {"s": 16, "color": GRAY, "linewidths": 0, **style}
    ax.scatter(x, y, **style)


def classes(
    ax: Axes,
    X: ArrayLike,
    y: ArrayLike,
    *,
    order: ArrayLike | None = None,
    **style: Any,
) -> None:
    """Draw 2-D points with one color and marker for each class.

    Pass all the classes as `order` when `y` may lack some of them.
    """
    points, labels = np.asarray(X), np.ravel(y)
    if points.shape != (len(labels), 2):
        raise ValueError(
            f"X has shape {points.shape} and y has {len(labels)} labels. "
            "Pass two columns, and one label for each row."
        )
    names = np.unique(labels) if order is None else as_labels(order)
    for i, name in enumerate(names):
        look: dict[str, Any] = {
            "color": COLORS[i % len(COLORS)],
            "marker": MARKERS[i % len(MARKERS)],
            "s": 26,
            "edgecolors": "white",
            "linewidths": 0.4,
            "label": literal(name),
            "zorder": 3,
        }
        ax.scatter(*points[labels == name].T, **look | style)


def query(ax: Axes, x: float, y: float) -> None:
    """Mark a query point with a star."""
    ax.scatter(x, y, marker="*", s=260, color=INK, edgecolors="white", zorder=9)


def score(
    ax: Axes, x: ArrayLike, y: ArrayLike, at: float, color: str = BLUE, **style: Any
) -> None:
    """Draw a curve of scores, with a dot at the slider's present value `at`."""
    xs, ys = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    ax.plot(xs, ys, color=color, **style)
    scale = ax.xaxis.get_transform().transform  # so the dot stays on a log axis's line
    order = np.argsort(xs, kind="stable")  # np.interp needs them rising
    height = np.interp(scale(np.array([at], dtype=float)), scale(xs[order]), ys[order])
    ax.plot(at, height, "o", color=color, ms=9, mec="white", zorder=5, clip_on=False)
