"""A slider's positions, and what it shows at each."""

from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from typing import Any, Self

import numpy as np

from coursekit._base.checks import check_count

FINER = 10  # how many steps Jupyter puts in each step of a numeric range


def _names(values: Sequence[object]) -> list[str]:
    """Write floats with four digits, or with as many as it takes to tell them apart."""
    floats = {value for value in values if isinstance(value, float)}
    digits = 4
    while digits < 17 and len({f"{v:.{digits}g}" for v in floats}) < len(floats):
        digits += 1
    return [f"{v:.{digits}g}" if isinstance(v, float) else str(v) for v in values]


def _same(a: Any, b: Any) -> bool:
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return a is b or np.array_equal(a, b)
    return a is b or a == b


class Slider:
    """The positions of one slider.

    Parameters
    ----------
    values : sequence
        What the drawing function receives at each position: numbers, names, anything.
    start : one of the values, optional
        The opening position; by default the first.
    label : str, optional
        By default, the name of the function's parameter.
    play : bool
        Add a play button, for a slider that runs through time.
    names : sequence of str, optional
        What to show for each value, in place of the value itself.

    Examples
    --------
    >>> Slider([1, 3, 9], start=3, label="Neighbors k").names
    ['1', '3', '9']
    """

    def __init__(
        self,
        values: Iterable[Any],
        *,
        start: Any = None,
        label: str | None = None,
        play: bool = False,
        names: Iterable[str] | None = None,
    ) -> None:
        if isinstance(values, str) or not np.iterable(values):
            raise ValueError(f"A slider needs a list of values, not {values!r}.")
        self.values = [v.item() if isinstance(v, np.generic) else v for v in values]
        self.names = _names(self.values if names is None else list(names))
        self.label = label
        self.play = play
        if len(self.values) < 2:
            raise ValueError(f"A slider needs two or more values, not {self.values}.")
        if len(self.names) != len(self.values):
            raise ValueError(
                f"There are {len(self.values)} values but {len(self.names)} names. "
                "Give one name to each value."
            )
        self.opening = 0 if start is None else self._position_of(start)
        self.in_jupyter = self

    def _position_of(self, start: Any) -> int:
        for position, value in enumerate(self.values):
            if _same(value, start):
                return position
        if all(isinstance(value, Real) for value in [start, *self.values]):
            # np.arange(-0.3, 0.4, 0.1) holds 0 and 0.1 only up to rounding.
            misses = np.abs(np.subtract(self.values, start))
            nearest, second = np.sort(misses)[:2]
            if nearest <= 1e-5 * second:
                return int(misses.argmin())
        raise ValueError(
            f"start={start!r} is not a position. Choose from {self.names}."
        )

    @classmethod
    def between(
        cls,
        low: float,
        high: float,
        positions: int,
        *,
        log: bool = False,
        start: float | None = None,
        label: str | None = None,
    ) -> Self:
        """Return evenly spaced positions, which Jupyter divides ten times finer.

        With `log`, they are even on a logarithmic scale. The slider opens at the
        position nearest to `start`. If `low` and `high` are integers and every position
        is whole, the slider gives only integers. For the fractions between them, write
        ``1.0`` in place of ``1``.

        Examples
        --------
        >>> Slider.between(0.1, 10, 3, log=True).values
        [0.1, 1.0, 10.0]
        >>> Slider.between(1, 9, 5).values
        [1, 3, 5, 7, 9]
        """
        floor = 0 if log else -np.inf
        if not floor < low < high < np.inf:
            order = "0 < low < high" if log else "low < high"
            raise ValueError(f"low={low} and high={high} must satisfy {order}.")
        count = (check_count("positions", positions, least=2) - 1) * FINER + 1
        space = np.geomspace if log else np.linspace
        # Rounding turns 0.30000000000000004 into 0.3, and 1e-17 into 0.
        digits = 12 - int(np.log10(low if log else high - low))
        fine = space(low, high, count).round(digits) + 0.0  # adding 0 turns -0 into 0
        coarse = fine[::FINER]
        whole_ends = isinstance(low, Integral) and isinstance(high, Integral)
        if whole_ends and not (coarse % 1).any():
            coarse = np.array([round(value) for value in coarse])
            fine = np.unique([round(value) for value in fine])
        nearest = 0 if start is None else np.abs(coarse - start).argmin()
        opening = coarse[nearest]
        slider = cls(coarse, start=opening, label=label)
        slider.in_jupyter = cls(fine, start=opening, label=label)
        return slider
