"""Points by their classes, over the regions that a model gives each class."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_array, as_labels, check_shape, column_names
from coursekit._base.limits import LIMITS, check_size
from coursekit._base.pictures import Axis, Look, Plot, Series
from coursekit._base.types import Array, Labels

from ._axes import axis
from ._showing import show
from ._values import described, drawable, label, raster, written

SIDE = 150  # cells along each side of the regions
CLASSES = "curves or classes in a picture"
PREDICTION = "the model's prediction"


def _grid(across: Axis, up: Axis) -> Array:
    """Return the centers of the cells, from the top left."""
    fractions = (np.arange(SIDE) + 0.5) / SIDE
    x = across["low"] + fractions * (across["high"] - across["low"])
    y = up["high"] - fractions * (up["high"] - up["low"])
    return np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)


def _spans_are_alike(across: Axis, up: Axis) -> bool:
    """Then one scale can serve both axes, and distances look as they are."""
    spans = [each["high"] - each["low"] for each in (across, up)]
    return max(spans) <= 2 * min(spans)


def _as_classes(values: Any, name: str, fix: str) -> Labels:
    labels = as_labels(values, name=name)
    count = len(np.unique(labels))
    most, _ = LIMITS[CLASSES]
    if count > most:
        raise ValueError(
            f"{name} has {count:,} different values, but a picture holds at most "
            f"{most} classes. {fix}"
        )
    return labels


def _predictions(model: Any, grid: Array) -> Labels:
    predict = getattr(model, "predict", model)
    if not callable(predict):
        raise ValueError(
            f"model is a {type(model).__name__}. Pass a fitted classifier, or a "
            "function that takes rows of points and returns a class for each."
        )
    predicted = as_array(predict(grid), PREDICTION)
    fix = f"It must be one class for each of the {len(grid):,} rows that it was given."
    is_column = predicted.shape in [(len(grid),), (len(grid), 1)]
    check_shape(predicted, is_column, PREDICTION, fix)
    fix = "Turn outputs into classes, as in model=lambda X: output(X) > 0.5."
    return _as_classes(predicted, PREDICTION, fix)


def _marked_rows(X: Array, marked: ArrayLike) -> Array:
    rows = as_array(marked, "marked").ravel()
    if rows.dtype.kind == "b" and len(rows) == len(X):
        return X[rows]
    are_numbers = rows.dtype.kind in "iu" or len(rows) == 0
    if are_numbers and np.all((-len(X) <= rows) & (rows < len(X))):
        return X[np.unique(rows.astype(np.intp) % len(X))]
    raise ValueError(
        f"marked must hold row numbers below {len(X)}, or True or False for each row."
    )


def _series(name: str, look: Look, group: int | None, rows: Array) -> Series:
    x, y = rows.T.tolist()
    return Series(name=name, look=look, group=group, x=x, y=y)


def _whereabouts(name: str, rows: Array) -> str:
    """Say where some points lie, for a reader who cannot see them."""
    if len(rows) == 0:
        return f"{name}: no points."
    x, y = rows.mean(axis=0)
    place = f"({written(x)}, {written(y)})"
    if len(rows) == 1:
        return f"{name}: 1 point, at {place}."
    return f"{name}: {len(rows):,} points, around {place}."


def points(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    model: Any = None,
    marked: ArrayLike | None = None,
    query: ArrayLike | None = None,
    xlabel: str | None = None,
    ylabel: str | None = None,
    title: str = "",
) -> None:
    """Draw points, with a color and a marker for each class.

    Both axes have the same scale, unless one's range is over twice the other's.

    Parameters
    ----------
    X : shape (n, 2)
    y : shape (n,)
        The classes, as numbers or text. Without them the points are gray.
    model : a fitted classifier, or a function from rows of points to their classes
        The plane is tinted by the class that it predicts.
    marked : row numbers, or True or False for each row
        These points get a ring.
    query : shape (2,)
        A place to mark with a star.
    xlabel, ylabel, title : str

    Examples
    --------
    >>> X = [[0, 0], [1, 1], [1, 0]]
    >>> points(X, [False, True, False], model=lambda X: X[:, 1] > 0.5, title="A line")
    ... # doctest: +ELLIPSIS
    {...A line...}
    """
    rows = drawable(X, "X")
    fix = "Pass two columns, such as X[:, :2], or np.column_stack([x1, x2])."
    check_shape(rows, rows.ndim == 2 and rows.shape[1] == 2, "X", fix)
    star = np.empty(0) if query is None else drawable(query, "query")
    check_shape(star, star.size in (0, 2), "query", "Pass one point, as (x1, x2).")
    star = star.reshape(-1, 2)

    names = column_names(X) or ["x₁", "x₂"]
    shown = np.vstack([rows, star])
    across = axis(label(names[0] if xlabel is None else xlabel), shown[:, 0])
    up = axis(label(names[1] if ylabel is None else ylabel), shown[:, 1])
    sentences = [f"Points by {across['name']} and {up['name']}."]

    series = []
    members: dict[object, Array] = {}  # in the order of the colors
    if y is None:
        series.append(_series("", "markers", None, rows))
        sentences.append(_whereabouts("In gray", rows))
    else:
        labels = as_labels(y, len(rows))
        labels = _as_classes(labels, "y", "To draw values, use draw.curves with dots.")
        members = {name: rows[labels == name] for name in np.unique(labels).tolist()}

    regions = None
    shares = []
    if model is not None:
        predicted = _predictions(model, _grid(across, up))
        found, cells, counts = np.unique(
            predicted, return_inverse=True, return_counts=True
        )
        for name, count in zip(found.tolist(), counts):
            members.setdefault(name, rows[:0])
            shares.append(f"{label(name)} in {count / len(predicted):.0%}")
        check_size(len(members), CLASSES)
        groups = np.array([list(members).index(name) for name in found.tolist()])
        regions = raster(groups[cells].reshape(SIDE, SIDE))

    for group, (name, own) in enumerate(members.items()):
        series.append(_series(label(name), "markers", group, own))
        sentences.append(_whereabouts(f"Class {label(name)}", own))
    if shares:
        sentences.append(f"The model predicts {', '.join(shares)} of the picture.")
    if marked is not None:
        ringed = _marked_rows(rows, marked)
        series.append(_series("", "rings", None, ringed))
        sentences.append(_whereabouts("With a ring", ringed))
    if len(star):
        series.append(_series("", "star", None, star))
        sentences.append(_whereabouts("The star", star))

    show(
        Plot(
            kind="plot",
            title=label(title),
            description=described(label(title), *sentences),
            across=across,
            up=up,
            equal=_spans_are_alike(across, up),
            series=series,
            regions=regions,
        )
    )
