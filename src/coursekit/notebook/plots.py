"""The book's one plot style, and the drawings that several chapters share."""

from collections.abc import Callable, Sequence
from typing import Any

import matplotlib
import numpy as np
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.text import Annotation
from matplotlib.ticker import NullLocator
from numpy.typing import ArrayLike, NDArray

from coursekit._base.arrays import as_labels, as_matrix
from coursekit._base.checks import check_count
from coursekit.datasets import load_motorcycle

# After Okabe and Ito's palette for color-blind readers, darkened to serve as text.
BLUE, ORANGE, GREEN, PURPLE = "#0072b2", "#d55e00", "#00885f", "#b3569a"
INK, GRAY, LIGHT = "#1f2328", "#6e7781", "#d0d7de"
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
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei"),  # Linux
    *("Microsoft YaHei", "Malgun Gothic"),  # Windows
    *("Hiragino Sans GB", "Arial Unicode MS"),  # macOS
}
STYLE: dict[Any, Any] = {
    "font.family": ["sans-serif", *sorted(CJK_FONTS & {*fontManager.get_font_names()})],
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


def _span(
    inches: float, margins: float, gap: float, name: str, count: int, smallest: float
) -> tuple[float, float]:
    """Return a figure's size along one side, and the gap as a fraction of a panel."""
    taken = margins + gap * (check_count(name, count) - 1)
    inches = max(inches, taken + count * smallest)
    return inches, gap / ((inches - taken) / count)


def _literal(value: Any) -> str:
    """Return a user's label in a form that Matplotlib shows as it was given."""
    text = str(value).replace("$", r"\$")  # "$5-$10" is no formula
    # A legend skips a label that starts with _, so put a space of no width first.
    return "\u200b" + text if text.startswith("_") else text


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
    sides = ("left", "right", "top", "bottom", "column_gap", "row_gap")
    usual = (
        (0.1, 0.1, 0.35, 0.1, 0.15, 0.4) if bare else (0.8, 0.2, 0.35, 0.6, 0.85, 0.9)
    )
    if unknown := margins.keys() - sides:
        raise ValueError(f"{unknown.pop()!r} is not a margin. Choose from {sides}.")
    left, right, top, bottom, across, down = map(margins.get, sides, usual)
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
    for i, name in enumerate(np.unique(labels) if order is None else as_labels(order)):
        look: dict[str, Any] = {
            "color": COLORS[i % len(COLORS)],
            "marker": MARKERS[i % len(MARKERS)],
            "s": 26,
            "edgecolors": "white",
            "linewidths": 0.4,
            "label": _literal(name),
            "zorder": 3,
        }
        ax.scatter(*points[labels == name].T, **look | style)


def penguin_axes(
    ax: Axes, names: Sequence[str] = ("Adelie", "Chinstrap", "Gentoo"), **settings: Any
) -> None:
    """Set up axes for the penguins' bills, with each class's name in its own corner.

    `settings` are passed to `ax.set`, to change the limits, say.
    """
    ax.set(xlim=(30, 61), ylim=(12, 23))
    ax.set(**{"xlabel": "Bill length (mm)", "ylabel": "Bill depth (mm)"} | settings)
    corners = [(0.02, 0.94, "left"), (0.98, 0.94, "right"), (0.98, 0.06, "right")]
    for name, color, (x, y, side) in zip(names, COLORS, corners):
        label(ax, x, y, name, color, ha=side, xycoords="axes fraction")


def crash_axes(ax: Axes, **style: Any) -> None:
    """Set up axes for the motorcycle crash, and draw its measurements with `data`."""
    data(ax, *load_motorcycle(), **style)
    ax.set(xlim=(0, 60), ylim=(-150, 100))
    ax.set(xlabel="Time after impact (ms)", ylabel="Acceleration (g)")


def query(ax: Axes, x: float, y: float) -> None:
    """Mark a query point with a star."""
    ax.scatter(x, y, marker="*", s=260, color=INK, edgecolors="white", zorder=9)


def _grid(ax: Axes, steps: int) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Return a grid over the axes' present limits, and hold those limits fixed."""
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    x, y = np.linspace(*ax.get_xlim(), steps), np.linspace(*ax.get_ylim(), steps)
    return x, y, np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)


def _tint(color: str, strength: float = 0.2) -> NDArray[Any]:
    return 1 - strength * (1 - np.array(to_rgb(color)))


def regions(
    ax: Axes, model: Any, *, steps: int = 200, order: ArrayLike | None = None
) -> None:
    """Tint the plane by a fitted classifier's predictions. Set the limits first.

    Pass all the classes as `order` when the model may lack some of them.
    """
    x, y, grid = _grid(ax, steps)
    names = model.classes_ if order is None else as_labels(order)
    matches = np.reshape(model.predict(grid), (-1, 1)) == names
    winner = matches.argmax(axis=1) % len(COLORS)
    tints = np.array([_tint(color) for color in COLORS])[winner.reshape(steps, steps)]
    ax.imshow(
        (255 * tints).astype(np.uint8),
        extent=(x[0], x[-1], y[0], y[-1]),
        origin="lower",
        aspect=ax.get_aspect(),
        interpolation="nearest",
    )


def surface(ax: Axes, output: Callable[[Any], ArrayLike], *, steps: int = 80) -> None:
    """Shade the plane from blue where `output(X)` is 0 to orange where it is 1.

    A line marks ½. Set the axes' limits first.
    """
    x, y, grid = _grid(ax, steps)
    z = np.reshape(output(grid), (steps, steps))
    strengths = (0.45, 0.35, 0.25, 0.15, 0.05)
    shades = [_tint(BLUE, s) for s in strengths] + [
        _tint(ORANGE, s) for s in strengths[::-1]
    ]
    ax.contourf(x, y, z.clip(1e-9, 1 - 1e-9), np.linspace(0, 1, 11), colors=shades)
    if z.min() < 0.5 < z.max():
        ax.contour(x, y, z, [0.5], colors=INK, linewidths=1.5)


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


def log_axis(ax: Axes, ticks: Sequence[float], axis: str = "x") -> None:
    """Make an axis logarithmic, with the given ticks written as plain numbers."""
    ax.set(**{f"{axis}scale": "log"})
    line = ax.xaxis if axis == "x" else ax.yaxis
    line.set_ticks(ticks, [f"{tick:,.10g}" for tick in ticks])
    line.set_minor_locator(NullLocator())


def images(
    ax: Axes,
    X: ArrayLike,
    *,
    columns: int | None = None,
    captions: Sequence[Any] = (),
    signed: bool = False,
    limit: float | None = None,
) -> None:
    """Draw each row of X as a square picture, in a grid with captions underneath.

    Ink runs from white at 0 to black at `limit` (by default the largest value); if
    `signed`, from blue at −limit through white to red.
    """
    rows = as_matrix(np.atleast_2d(X))
    captions = list(captions)  # a pandas column would be read by its index
    side, columns = round(rows.shape[1] ** 0.5), columns or len(rows)
    if side**2 != rows.shape[1]:
        raise ValueError(f"Rows of {rows.shape[1]} values are not square pictures.")
    across = side + max(1, side // 8)
    down = across + (round(0.4 * side) if len(captions) else 0)
    sheet = np.full((-(-len(rows) // columns) * down, columns * across), np.nan)
    for i, row in enumerate(rows):
        top, left = i // columns * down, i % columns * across
        sheet[top : top + side, left : left + side] = row.reshape(side, side)
        corner = (left - 0.5, top - 0.5)
        frame = Rectangle(corner, side, side, fill=False, ec=LIGHT)
        ax.add_patch(frame).set_clip_on(False)
        if i < len(captions):
            x, y = corner[0] + side / 2, corner[1] + side * 1.08
            ax.text(x, y, _literal(captions[i]), ha="center", va="top", fontsize=11)
    limit = limit or float(np.abs(rows).max()) or 1.0
    colors, low = ("RdBu_r", -limit) if signed else ("gray_r", 0)
    ax.imshow(sheet, cmap=colors, vmin=low, vmax=limit, interpolation="nearest")
    ax.set_axis_off()


def network(
    ax: Axes,
    weights: Sequence[ArrayLike],
    *,
    text: Sequence[Sequence[str]] = (),
    fill: Sequence[ArrayLike] = (),
    limit: float | None = None,
    size: float = 30,
) -> list[NDArray[Any]]:
    """Draw a layered network, and return each layer's (x, y) places, for more labels.

    Parameters
    ----------
    weights : one array of shape (inputs, outputs) for each layer
        Positive weights are solid orange, negative ones dashed blue; an edge is
        thickest at `limit`.
    text : for each layer, inputs first, what to write in each unit
    fill : for each layer, each unit's shade, from 0 (white) to 1 (green)
    size : a unit's diameter, in points
    """
    matrices = [np.asarray(W, dtype=float) for W in weights]
    sizes = [len(matrices[0])] + [W.shape[1] for W in matrices]
    places = [
        np.column_stack([np.full(n, layer), (n - 1) / 2 - np.arange(n)])
        for layer, n in enumerate(sizes)
    ]
    limit = limit or max(np.abs(W).max() for W in matrices) or 1.0
    for W, starts, ends in zip(matrices, places, places[1:]):
        lines = LineCollection(
            [np.array([start, end]) for start in starts for end in ends],
            colors=[LIGHT if w == 0 else ORANGE if w > 0 else BLUE for w in W.flat],
            linewidths=(0.6 + 3.4 * np.minimum(np.abs(W) / limit, 1)).ravel().tolist(),
            linestyles=["--" if w < 0 else "-" for w in W.flat],
        )
        ax.add_collection(lines)
    for layer, units in enumerate(places):
        levels = np.ravel(fill[layer]) if layer < len(fill) else np.zeros(len(units))
        x, y = units.T
        shades = [_tint(GREEN, 0.6 * level) for level in levels.clip(0, 1)]
        ax.scatter(x, y, s=size**2, c=shades, edgecolors=INK, zorder=3, clip_on=False)
        for (x, y), words in zip(units, text[layer] if layer < len(text) else ()):
            ax.text(x, y, words, ha="center", va="center", fontsize=11, zorder=4)
    ax.set(xlim=(-0.3, len(sizes) - 0.7), ylim=(-max(sizes) / 2, max(sizes) / 2))
    ax.set_axis_off()
    return places
