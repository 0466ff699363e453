"""Named values as bars."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.limits import check_size
from coursekit._base.pictures import Bar, Bars
from coursekit._base.types import Array

from ._showing import show
from ._values import described, flat, label, written

ONE_EACH = "Pass one number for each bar."


def _read(names: Any, values: ArrayLike | None) -> tuple[list[str], Array]:
    if values is None and hasattr(names, "items"):
        values = [value for _, value in names.items()]
        names = list(names.keys())
    elif values is None:
        values = flat(names, "values", ONE_EACH)
        names = range(len(values))
    numbers = flat(values, "values", ONE_EACH)
    check_size(len(numbers), "bars in a picture")
    if isinstance(names, str) or not np.iterable(names):
        raise ValueError(f"names is {names!r}. Pass a list, with one for each bar.")
    texts = [label(name) for name in names]
    if len(texts) != len(numbers):
        raise ValueError(
            f"There are {len(texts)} names for {len(numbers)} values. {ONE_EACH}"
        )
    return texts, numbers


def bars(names: Any, values: ArrayLike | None = None, *, title: str = "") -> None:
    """Draw a bar for each value, from 0, with its name and its number.

    Parameters
    ----------
    names : a list, or a dictionary from names to values
        If you leave them out, as in ``bars(counts)``, they count from 0.
    values : shape (n,)
    title : str
        Say here what the values are.

    Examples
    --------
    >>> bars({"1-NN": 0.12, "9-NN": 0.08}, title="Test error")  # doctest: +ELLIPSIS
    {...Test error...}
    """
    texts, numbers = _read(names, values)
    low = min(numbers.min(), 0.0)
    span = max(numbers.max(), 0.0) - low or 1.0
    zero = float(-low / span)

    drawn = []
    for name, number in zip(texts, numbers):
        start, end = sorted([zero, float((number - low) / span)])
        drawn.append(Bar(name=name, value=written(number), start=start, end=end))

    said = "; ".join(f"{bar['name']}: {bar['value']}" for bar in drawn)
    show(
        Bars(
            kind="bars",
            title=label(title),
            description=described(label(title), f"A bar for each value. {said}."),
            bars=drawn,
            zero=zero,
        )
    )
