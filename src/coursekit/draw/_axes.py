"""Choose an axis that holds some values."""

import math

import numpy as np

from coursekit._base.pictures import Axis
from coursekit._base.types import Array

from ._values import written

MARGIN = 0.05  # of the span, at each end
MOST_TICKS = 7
TINY = 1e-100
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _limits(values: Array) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high))
    margin = MARGIN * (high - low)
    if size < TINY:
        margin = 1.0
    elif high - low < 1e-9 * size:  # equal, but for rounding
        margin = MARGIN * size
    return low - margin, high + margin


def _logarithmic_places(low: float, high: float) -> list[float]:
    """Return the logarithms of powers of 10, or of finer steps if those are few."""
    powers = range(math.ceil(low), math.floor(high) + 1)
    if len(powers) >= 3:
        every = math.ceil(len(powers) / MOST_TICKS)
        return [power for power in powers if power % every == 0]
    around = np.arange(math.floor(low), math.ceil(high) + 1)
    steps = (around[:, None] + np.log10([1, 2, 5])).ravel()
    inside = steps[(low <= steps) & (steps <= high)]
    if len(inside) >= 2:
        return inside.tolist()
    return np.linspace(low, high, 5)[1:-1].tolist()


def _with_power(place: float) -> str:
    power = math.floor(place)
    factor = written(10 ** (place - power))
    text = "10" + str(power).translate(RAISED)
    return text if factor == "1" else f"{factor}×{text}"


def _logarithmic_ticks(low: float, high: float) -> list[tuple[float, str]]:
    places = _logarithmic_places(low, high)
    if places[0] < -4 or places[-1] > 5:
        return [(place, _with_power(place)) for place in places]
    return [(place, written(10.0**place)) for place in places]


def positions(values: Array, name: str, log: bool) -> Array:
    """Return where values stand on an axis."""
    if not log:
        return values
    if values.min() <= 0:
        raise ValueError(
            f"{name} has the value {values.min():g}, but a logarithmic axis holds only "
            "numbers above 0. Change `log`, or leave that value out."
        )
    return np.log10(values)


def axis(
    name: str, places: Array, log: bool = False, limits: Array | None = None
) -> Axis:
    """Return an axis around some positions, or between the given two."""
    low, high = _limits(places) if limits is None else limits.tolist()
    whole = bool(np.all(places == np.rint(places))) and high - low >= 1
    ticks = _logarithmic_ticks(low, high) if log else []
    return Axis(name=name, low=low, high=high, whole=whole, ticks=ticks)
