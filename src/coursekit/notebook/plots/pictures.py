"""Rows of pixels as pictures."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_numbers, check_shape
from coursekit._base.checks import check_count, check_positive
from coursekit._base.types import Array

from .style import (
    LIGHT,
    literal,
)


def _as_pictures(X: ArrayLike, shape: tuple[int, int] | None) -> Array:
    """Return X as an array of shape (n, height, width)."""
    values = as_numbers(X, "X")
    fix = "Pass gray pictures, as rows of pixels or with shape (n, height, width)."
    check_shape(values, values.size > 0 and 1 <= values.ndim <= 3, "X", fix)
    if shape is not None:
        if np.shape(shape) != (2,):
            raise ValueError(f"shape={shape!r} must be a pair, (height, width).")
        height = check_count("shape[0]", shape[0])
        width = check_count("shape[1]", shape[1])
        is_flat = values.ndim < 3 and values.shape[-1] == height * width
        fits = is_flat or values.shape[-2:] == (height, width)
        fix = f"That does not hold pictures of {height} × {width} pixels. Change shape."
        check_shape(values, fits, "X", fix)
        return values.reshape(-1, height, width)
    if values.ndim == 3:
        return values
    side = math.isqrt(values.shape[-1])
    fix = (
        f"Rows of {values.shape[-1]} values are not square pictures. "
        "Pass the size of one picture, as shape=(height, width)."
    )
    check_shape(values, side**2 == values.shape[-1], "X", fix)
    return values.reshape(-1, side, side)


def images(
    ax: Axes,
    X: ArrayLike,
    *,
    columns: int | None = None,
    captions: Sequence[object] = (),
    signed: bool = False,
    limit: float | None = None,
    shape: tuple[int, int] | None = None,
) -> None:
    """Draw pictures in a grid, with captions underneath.

    X has shape (n, height, width), or each of its rows holds one picture's pixels.
    Such pictures are square, unless `shape` gives their (height, width).

    Ink runs from white at 0 to black at `limit` (by default the largest value); if
    `signed`, from blue at −limit through white to red. A photograph's values are
    light, not ink, so pass `X.max() - X`.
    """
    pictures = _as_pictures(X, shape)
    n, height, width = pictures.shape
    captions = list(captions)  # a pandas column would be read by its index
    if len(captions) > n:
        raise ValueError(
            f"There are {len(captions)} captions for {n} pictures. "
            "Pass a list with at most one for each picture."
        )
    columns = n if columns is None else check_count("columns", columns)
    largest = float(np.abs(pictures).max())
    if limit is None:
        limit = largest
    limit = check_positive("limit", limit, or_zero=largest == 0) or 1.0
    gap = max(1, max(height, width) // 8)
    across = width + gap
    down = height + gap + (round(0.4 * max(height, width)) if captions else 0)
    sheet = np.full((math.ceil(n / columns) * down, columns * across), np.nan)
    for i, picture in enumerate(pictures):
        top, left = i // columns * down, i % columns * across
        sheet[top : top + height, left : left + width] = picture
        corner = (left - 0.5, top - 0.5)
        frame = Rectangle(corner, width, height, fill=False, ec=LIGHT)
        ax.add_patch(frame).set_clip_on(False)
        if i < len(captions):
            x, y = corner[0] + width / 2, corner[1] + height * 1.08
            ax.text(x, y, literal(captions[i]), ha="center", va="top", fontsize=11)
    colors, low = ("RdBu_r", -limit) if signed else ("gray_r", 0)
    ax.imshow(sheet, cmap=colors, vmin=low, vmax=limit, interpolation="nearest")
    ax.set_axis_off()
