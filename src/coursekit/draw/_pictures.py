"""Tables of numbers as small pictures, on one scale of shades."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from coursekit._base.arrays import check_shape
from coursekit._base.checks import check_count
from coursekit._base.limits import check_size
from coursekit._base.pictures import SHADES, Tile, Tiles
from coursekit._base.types import Array

from ._showing import show
from ._values import described, drawable, label, raster, written

COLUMNS = 8
THINNEST = 8  # a picture with a longer side than this many short ones is stretched
PIXELS = "pixels in a picture"
SHAPE = "A picture has rows and columns. Reshape its pixels, as in X.reshape(-1, 8, 8)."


def _read(images: Any) -> list[Array]:
    """Return a list of tables, from one table or from several."""
    if isinstance(images, list | tuple) and images:
        several = np.ndim(images[0]) >= 2
    else:
        several = np.ndim(images) >= 3
    if not several:
        named = {"The picture": images}
    else:
        check_size(len(images), "small pictures side by side")
        named = {f"Picture {i}": image for i, image in enumerate(images)}
    tables = []
    for name, image in named.items():
        table = drawable(image, name, PIXELS)
        check_shape(table, table.ndim == 2, name, SHAPE)
        tables.append(table)
        check_size(sum(each.size for each in tables), PIXELS)
    return tables


def _read_labels(labels: Iterable[object] | None, count: int) -> list[str]:
    if labels is None:
        return [""] * count
    if isinstance(labels, str) or not np.iterable(labels):
        labels = [labels]
    texts = [label(each) for each in labels]
    if len(texts) != count:
        raise ValueError(
            f"There are {len(texts)} labels for {count} pictures. Pass one for each."
        )
    return texts


def _contents(tables: list[Array], labels: list[str]) -> str:
    count = "1 picture" if len(tables) == 1 else f"{len(tables)} pictures"
    sizes = dict.fromkeys("{} by {}".format(*table.shape) for table in tables)
    sentence = f"{count} of {' or '.join(sizes)} pixels"
    if any(labels):
        sentence += f", labeled {', '.join(filter(None, labels))}"
    return sentence + "."


def pictures(
    images: Any,
    labels: Iterable[object] | None = None,
    *,
    columns: int = COLUMNS,
    title: str = "",
) -> None:
    """Draw a table of numbers as a picture, or several side by side.

    All share one scale, from blank at 0 to full ink at the largest value. If any
    value is negative, the negative ones are blue and the positive ones orange.

    Parameters
    ----------
    images : shape (height, width) or (n, height, width)
        Or a list of tables of any shapes, or a dictionary of them by their labels.
    labels : one for each picture
    columns : int
        How many stand in a row.
    title : str

    Examples
    --------
    >>> pictures([np.eye(3), np.ones((2, 5))], ["eye", "ones"], title="Two tables")
    ... # doctest: +ELLIPSIS
    {...Two tables...}
    """
    if isinstance(images, Mapping):
        labels = list(images) if labels is None else labels
        images = list(images.values())
    tables = _read(images)
    texts = _read_labels(labels, len(tables))
    least = min(table.min() for table in tables)
    most = max(table.max() for table in tables)
    high = max(most, -least) or 1.0
    low = -high if least < 0 else 0.0

    tiles = []
    for table, text in zip(tables, texts):
        height, width = table.shape
        ratio = min(max(width / height, 1 / THINNEST), THINNEST)
        shades = np.rint((table - low) / (high - low) * SHADES)
        tiles.append(Tile(label=text, ratio=ratio, pixels=raster(shades)))

    values = f"The values run from {written(least)} to {written(most)}."
    show(
        Tiles(
            kind="tiles",
            title=label(title),
            description=described(label(title), _contents(tables, texts), values),
            tiles=tiles,
            columns=min(check_count("columns", columns), len(tiles)),
            signed=bool(least < 0),
            scale=(written(low), written(high)),
        )
    )
