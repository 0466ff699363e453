"""Curves, with the data that they fit."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.checks import check_option
from coursekit._base.limits import check_size
from coursekit._base.pictures import Look, Plot, Series
from coursekit._base.types import Array

from ._axes import axis, positions
from ._showing import show
from ._values import described, flat, label, written

FEW = 25  # up to so many values, a curve marks each
SEVERAL = 'For several curves, pass a dictionary, as in {"one": y1, "two": y2}.'


def _paired(x: Array | None, y: Any, name: str) -> tuple[Array, Array]:
    up = flat(y, name, SEVERAL)
    if x is None:
        return np.arange(len(up), dtype=float), up
    if len(x) != len(up):
        raise ValueError(
            f"x has {len(x)} values, but {name} has {len(up)}. Pass one for each x."
        )
    return x, up


def _read_curves(x: Any, y: Any) -> list[tuple[str, Array, Array]]:
    """Return each curve's name, its x and its y."""
    if y is None:
        across, y = None, x
    else:
        across = flat(x, "x")
    if not isinstance(y, Mapping) and not hasattr(y, "columns"):
        return [("", *_paired(across, y, "y"))]
    named = [(label(name), values) for name, values in y.items()]
    if not named:
        raise ValueError("The dictionary is empty, so there is nothing to draw.")
    check_size(len(named), "curves or classes in a picture")
    return [
        (name, *_paired(across, values, f"the curve {name!r}"))
        for name, values in named
    ]


def _read_dots(dots: Any) -> tuple[Array, Array]:
    if not isinstance(dots, tuple | list) or len(dots) != 2:
        raise ValueError("dots must be a pair, as in dots=(x, y).")
    return _paired(flat(dots[0], "the dots' x"), dots[1], "the dots' y")


def _read_range(yrange: ArrayLike | None, log: bool) -> Array | None:
    if yrange is None:
        return None
    ends = flat(yrange, "yrange")
    if len(ends) != 2 or not ends[1] - ends[0] > 1e-9 * np.abs(ends).max():
        raise ValueError(f"yrange={yrange!r} must be a pair, the lower number first.")
    return positions(ends, "yrange", log)


def _look(y: Array) -> Look:
    is_level = len(y) > 1 and y.min() == y.max()  # a line to compare with
    return "line" if len(y) > FEW or is_level else "line and markers"


def _course(name: str, x: Array, y: Array, xlabel: str) -> str:
    """Say how a curve runs, for a reader who cannot see it."""

    def value(i: int | np.intp) -> str:
        return f"{written(y[i])} where {xlabel} is {written(x[i])}"

    sentence = f"{name or 'The curve'} goes from {value(0)}, to {value(-1)}"
    if y.min() < min(y[0], y[-1]):
        sentence += f"; its lowest is {value(y.argmin())}"
    if y.max() > max(y[0], y[-1]):
        sentence += f"; its highest is {value(y.argmax())}"
    return sentence + "."


def curves(
    x: Any,
    y: Any = None,
    *,
    dots: tuple[ArrayLike, ArrayLike] | None = None,
    xlabel: str = "x",
    ylabel: str = "y",
    title: str = "",
    log: str = "",
    yrange: tuple[float, float] | None = None,
) -> None:
    """Draw one curve, or several from a dictionary.

    Parameters
    ----------
    x : shape (n,)
        If you leave it out, as in ``curves(losses)``, it counts from 0.
    y : shape (n,), or a dictionary of such, by the curves' names
    dots : a pair (x, y)
        Data to draw as gray dots, behind the curves.
    xlabel, ylabel, title : str
    log : "x", "y" or "xy"
        The axes that are logarithmic.
    yrange : a pair (low, high)
        The part of the vertical axis to show. By default, all values.

    Examples
    --------
    >>> x = np.linspace(0, 6)
    >>> curves(x, {"sin": np.sin(x), "cos": np.cos(x)}, title="Waves")
    ... # doctest: +ELLIPSIS
    {...Waves...}
    """
    check_option("log", log, ["", "x", "y", "xy"])
    xlabel, ylabel, title = label(xlabel), label(ylabel), label(title)
    log_x, log_y = "x" in log, "y" in log
    series: list[Series] = []

    def add(name: str, look: Look, group: int | None, x: Array, y: Array) -> None:
        across = positions(x, "x", log_x).tolist()
        up = positions(y, name or "y", log_y).tolist()
        series.append(Series(name=name, look=look, group=group, x=across, y=up))

    sentences = [f"A plot of {ylabel} against {xlabel}."]
    if dots is not None:
        across, up = _read_dots(dots)
        add("", "markers", None, across, up)
        sentences.append(f"Gray dots show {len(across):,} data points.")
    for group, (name, across, up) in enumerate(_read_curves(x, y)):
        add(name, _look(up), group, across, up)
        sentences.append(_course(name, across, up, xlabel))

    all_x = np.concatenate([each["x"] for each in series])
    all_y = np.concatenate([each["y"] for each in series])
    check_size(len(all_x), "points in a picture")
    show(
        Plot(
            kind="plot",
            title=title,
            description=described(title, *sentences),
            across=axis(xlabel, all_x, log_x),
            up=axis(ylabel, all_y, log_y, _read_range(yrange, log_y)),
            equal=False,
            series=series,
            regions=None,
        )
    )
