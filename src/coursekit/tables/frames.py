"""For a data frame that pandas has read, where nobody has said what the columns are.

These functions must guess. A column with the dtype "category" or "Float64" is taken at
its word, as categories or as a quantity.
"""

import re
import warnings
from typing import Any

from ._doubts import doubts
from ._values import is_number
from .target import split_target

ID_NAME = re.compile(r"(?i:(^|[\W_])id$)|[a-z]I[dD]$|^Unnamed: 0$")
INSTEAD = (
    "coursekit.tables.read_table reads such a file, or says which option it needs."
)


def _is_numeric(column: Any) -> bool:
    return column.dtype.kind in "iuf"


def _is_declared(column: Any) -> bool:
    return str(column.dtype) in ("category", "Float64")


def holds_classes(column: Any) -> bool:
    """Guess whether a target column calls for a classifier, and not a regressor.

    Text does, and so do whole numbers with at most ten different values.

    Examples
    --------
    >>> import pandas as pd
    >>> holds_classes(pd.Series([0, 1, 1])), holds_classes(pd.Series([0.5, 1, 1]))
    (True, False)
    """
    if _is_declared(column) or not _is_numeric(column):
        return not _is_numeric(column)
    return column.nunique() <= 10 and not (column % 1).any()


def why_left_out(column: Any) -> str | None:
    """Guess the reason that a column is no use as a feature, or return None.

    Examples
    --------
    >>> import pandas as pd
    >>> why_left_out(pd.Series(range(100)))
    'it looks like an ID'
    """
    known, count = column.dropna(), column.nunique()
    if count == 0:
        return "it is empty (if rows end in a separator, pass index_col=False)"
    if _is_declared(column):
        return None
    if not _is_numeric(column):
        many = count > min(100, max(len(known) / 2, 10))
        return (
            f"it has {count} different texts, like {known.iloc[0]!r}" if many else None
        )
    distinct = count == len(column) and not (known % 1).any()
    counts_rows = distinct and known.max() - known.min() < 2 * count
    could_be_age_or_year = known.min() > 1 and known.max() < 2200 and count < 200
    is_id = counts_rows and not could_be_age_or_year or ID_NAME.search(str(column.name))
    return "it looks like an ID" if is_id else None


def _misread(column: Any) -> str | None:
    """Describe a column of numbers that was not read as numbers."""
    if _is_numeric(column) and (column.abs() == float("inf")).any():
        return "is infinite. Pass na_values=['inf', '-inf']."
    if _is_numeric(column) or _is_declared(column):
        return None
    texts = [str(value).strip() for value in column.dropna().unique()]
    words = sorted(text for text in texts if not is_number(text.strip("$€£¥% ")))
    # With more words than this, as in 2, 3, 4, "more", they are all categories.
    if not texts or len(words) > min(5, len(texts) / 5):
        return None
    if words:
        return f"holds {words[0]!r} among numbers. Pass na_values={words} or skiprows=."
    return f"holds {texts[0]!r} as text. Check decimal= and thousands=."


def check_table(table: Any, target: str) -> None:
    """Refuse a frame that pandas misread, and give the warnings of `read_table`.

    Parameters
    ----------
    table : pandas.DataFrame, as `read_csv` returned it
    target : str, the name of the column to predict

    Examples
    --------
    >>> import pandas as pd
    >>> check_table(pd.DataFrame({"mass;kind": ["3;a"]}), "kind")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    ValueError: There is no column 'kind', only ['mass;kind']. Check sep=...
    """
    if target not in table.columns:
        raise ValueError(
            f"There is no column {target!r}, only {list(table.columns)[:20]}. "
            f"Check sep=, skiprows= and names=. {INSTEAD}"
        )
    index = table.index  # pandas makes one of the fields that have no name
    if not any(index.names) and (index.dtype.kind != "i" or not index.is_unique):
        raise ValueError(
            "The rows have more fields than the header has names. If each ends in a "
            f"separator, pass index_col=False. Otherwise check skiprows=. {INSTEAD}"
        )
    for name, column in table.items():
        if fault := _misread(column):
            raise ValueError(
                f"Column {name!r} {fault} For categories, pass dtype=. {INSTEAD}"
            )
    used = [name for name in table if name == target or not why_left_out(table[name])]
    table = table[used].set_axis(range(1, len(table) + 1))
    split_target(table, target)
    for doubt in doubts(table, lambda n: (f"data row {n}", "drop it")):
        warnings.warn(doubt, stacklevel=2)
