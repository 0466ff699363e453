"""Read the numbers and labels of a picture, and write numbers for it."""

import base64
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coursekit._base.arrays import as_array, as_numbers, check_shape, check_values
from coursekit._base.limits import check_size
from coursekit._base.pictures import Raster
from coursekit._base.types import Array

LONGEST_LABEL = 100  # characters
FINITE = (
    "only finite numbers can be drawn. The usual causes are a division by 0, the "
    "logarithm or root of a negative number, and a learning rate that is too large."
)


def drawable(data: Any, name: str, limit: str = "points in a picture") -> Array:
    """Return finite floats in the same shape, unless there are too many rows."""
    if data is None or data is Ellipsis or callable(data):
        raise ValueError(f"{name} is {data!r}. Pass the numbers to draw.")
    array = as_array(data, name)
    check_shape(
        array, array.size > 0, name, "It is empty, so there is nothing to draw."
    )
    check_size(len(np.atleast_1d(array)), limit)
    if array.dtype.kind == "f":
        axes = ["position"] if array.ndim == 1 else ["row", "column"]
        check_values(array, np.isfinite(array), name, FINITE, axes)
    return as_numbers(array, name, "Only numbers can be drawn.")


def flat(data: Any, name: str, fix: str = "Pass one list of numbers.") -> Array:
    """Return a list or a single column of numbers as a flat array."""
    values = drawable(data, name)
    is_column = values.ndim == 2 and values.shape[1] == 1
    check_shape(values, values.ndim == 1 or is_column, name, fix)
    return values.ravel()


def label(value: object) -> str:
    """Return any value as one line of text."""
    text = " ".join(str(value).split())
    if len(text) > LONGEST_LABEL:
        return text[:LONGEST_LABEL] + "…"
    return text


def written(value: float) -> str:
    """Write a number with three or four digits, or with all before its point."""
    if 1000 <= abs(value) < 1e9:
        return f"{value:,.0f}".replace("-", "−")
    digits = 4 if abs(value) >= 1 else 3
    return f"{value + 0.0:.{digits}g}".replace("-", "−")


def described(title: str, *sentences: str) -> str:
    """Return what a screen reader says of a picture."""
    opening = [title.rstrip(".") + "."] if title else []
    return " ".join([*opening, *sentences])


def raster(cells: NDArray[Any]) -> Raster:
    height, width = cells.shape
    data = base64.b64encode(cells.astype(np.uint8).tobytes())
    return Raster(width=width, height=height, cells=data.decode())
