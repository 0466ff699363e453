"""From rows of text to columns of values, wherever the rows came from."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._categories import to_categories
from ._layout import Column, Rows
from ._numbers import refuse_gap_marks, to_numbers
from ._totals import refuse_totals
from .options import Options


def read_columns(
    data: Rows, places: dict[str, int], numeric: list[str], sep: str, options: Options
) -> dict[str, NDArray[Any]]:
    """Return the columns at these places in the rows, which `sep` had separated.

    The `numeric` ones hold floats, with NaN for a gap, and come first. The others
    hold text, with "" for a gap.
    """
    lines = list(data)
    columns = {
        name: Column(name, [row[place] for row in data.values()], lines)
        for name, place in places.items()
    }
    numbers = to_numbers([columns[name] for name in numeric], sep, options)
    refuse_totals(numbers, data, options)
    table: dict[str, NDArray[Any]] = dict(zip(numeric, numbers))
    for name, column in columns.items():
        if name in numeric:
            refuse_gap_marks(column, table[name], options)
        else:
            table[name] = np.array(to_categories(column, data, options), dtype=object)
    return table
