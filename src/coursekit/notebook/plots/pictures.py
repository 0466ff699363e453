"""Rows of pixels as pictures."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix

from .style import (
    LIGHT,
    literal,
)


def images(
    ax: Axes,
    X: ArrayLike,
    *,
    columns: int | None = None,
    captions: Sequence[object] = (),
    signed: bool = False,
    limit: float | None = None,
) -> None:
    """Draw each row of X as a square picture, in a grid with captions underneath.

    Ink runs from white at 0 to black at `limit` (by default the largest value); if
    `signed`, from blue at −limit through white to red.
    """
    rows = as_matrix(np.atleast_2d(X))
    captions = list(captions)  # a pandas column would be read by its index
    columns = columns or len(rows)
    side = round(rows.shape[1] ** 0.5)
    if side**2 != rows.shape[1]:
        raise ValueError(f"Rows of {rows.shape[1]} values are not square pictures.")
    across = side + max(1, side // 8)
    down = across + (round(0.4 * side) if captions else 0)
    sheet = np.full((math.ceil(len(rows) / columns) * down, columns * across), np.nan)
    for i, row in enumerate(rows):
        top, left = i // columns * down, i % columns * across
        sheet[top : top + side, left : left + side] = row.reshape(side, side)
        corner = (left - 0.5, top - 0.5)
        frame = Rectangle(corner, side, side, fill=False, ec=LIGHT)
        ax.add_patch(frame).set_clip_on(False)
        if i < len(captions):
            x, y = corner[0] + side / 2, corner[1] + side * 1.08
            ax.text(x, y, literal(captions[i]), ha="center", va="top", fontsize=11)
    limit = limit or float(np.abs(rows).max()) or 1.0
    colors, low = ("RdBu_r", -limit) if signed else ("gray_r", 0)
    ax.imshow(sheet, cmap=colors, vmin=low, vmax=limit, interpolation="nearest")
    ax.set_axis_off()
