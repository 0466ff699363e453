"""Small pictures in rows, over their scale of shades."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Colormap, LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from coursekit._base.pictures import SHADES, Tile, Tiles
from coursekit.notebook.plots.style import BLUE, INK, LIGHT, ORANGE, WIDTH, figure

from .parts import add_title, cells, height_of, title_height, wrapped

# In inches, as are the axes.
ROOM = WIDTH - 0.2
LARGEST = 3.2  # a side of a picture that stands alone
LARGEST_OF_SEVERAL = 1.9
LETTER = 0.085
GAP = 0.08
RAMP = (1.6, 0.13)

INKED = LinearSegmentedColormap.from_list("ink", ["white", INK], SHADES + 1)
SIGNED = LinearSegmentedColormap.from_list("sign", [BLUE, "white", ORANGE], SHADES + 1)


def _framed(
    ax: Axes,
    shades: ArrayLike,
    colors: Colormap,
    top_center: tuple[float, float],
    size: tuple[float, float],
) -> None:
    (center, top), (width, height) = top_center, size
    left = center - width / 2
    extent = (left, left + width, top + height, top)
    ax.imshow(shades, colors, vmin=0, vmax=SHADES, extent=extent)
    frame = Rectangle((left, top), width, height, fill=False, ec=LIGHT, clip_on=False)
    ax.add_patch(frame)


def _size(tile: Tile, side: float) -> tuple[float, float]:
    return side * min(1, tile["ratio"]), side * min(1, 1 / tile["ratio"])


def paint_tiles(picture: Tiles) -> Figure:
    tiles, columns = picture["tiles"], picture["columns"]
    colors = SIGNED if picture["signed"] else INKED
    largest = LARGEST if len(tiles) == 1 else LARGEST_OF_SEVERAL
    step = min(ROOM / columns, largest)
    side = 0.92 * step
    margin = (ROOM - step * columns) / 2
    letters = max(2, int(step / LETTER))

    fig, ax = figure(bare=True)
    top = 0.0
    for start in range(0, len(tiles), columns):
        row = tiles[start : start + columns]
        labels = [wrapped(tile["label"], letters) for tile in row]
        bottom = top + max(_size(tile, side)[1] for tile in row)
        for column, (tile, label) in enumerate(zip(row, labels)):
            center = margin + (column + 0.5) * step
            size = _size(tile, side)
            _framed(ax, cells(tile["pixels"]), colors, (center, bottom - size[1]), size)
            ax.text(center, bottom + 0.04, label, ha="center", va="top", size=10)
        top = bottom + max(map(height_of, labels)) + GAP

    top += GAP
    _framed(ax, [np.arange(SHADES + 1)], colors, (ROOM / 2, top), RAMP)
    low, high = picture["scale"]
    reach = RAMP[0] / 2 + GAP
    middle = top + RAMP[1] / 2
    ax.text(ROOM / 2 - reach, middle, low, ha="right", va="center", size=10)
    ax.text(ROOM / 2 + reach, middle, high, ha="left", va="center", size=10)

    inside = top + RAMP[1] + GAP
    height = inside + title_height(picture["title"])
    fig.set_figheight(height)
    ax.set_position((0.1 / WIDTH, 0, ROOM / WIDTH, inside / height))
    ax.set(xlim=(0, ROOM), ylim=(inside, 0), aspect="auto")
    add_title(fig, picture["title"])
    return fig
