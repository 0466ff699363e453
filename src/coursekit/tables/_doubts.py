"""Doubts that the values themselves raise, whatever their columns are called."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from textwrap import shorten
from typing import TYPE_CHECKING

import numpy as np

from ._layout import key
from ._options import Options
from ._rows import OTHER_ENCODING

if TYPE_CHECKING:
    from pandas import DataFrame, Series

FAR = 20  # the largest of some incomes is seldom this much further out than the next


def far_row(column: Series) -> tuple[int, str] | None:
    """Return the label of a row far outside the rest, and what is odd about it."""
    known = column.dropna()
    if len(known) < 10:
        return None
    x = known.to_numpy(float)
    distances = np.abs(x - np.median(x))
    i = int(distances.argmax())
    others = max(x[:i], x[i + 1 :], key=len)  # sums stand below the rows, or above
    stands_out = np.count_nonzero(others) > 5 and abs(x[i]) > np.abs(others).max()
    if stands_out and abs(others.sum() - x[i]) < 0.002 * abs(x[i]):
        return known.index[i], "is the sum of the other rows"
    # Several rows may be far out together, as subtotals are.
    levels = np.unique(distances[distances > 0])[::-1]
    top = levels[: min(6, 1 + len(levels) // 4)]
    if (top[:-1] > FAR * top[1:]).any():
        return known.index[i], "is far outside the rest"
    return None


def follows_rows(column: Series) -> bool:
    """Say whether a column moves on from value to value, and seldom turns back.

    A few long runs do not count: the classes of a sorted file are like that.
    """
    known = column.dropna()
    codes, values = known.factorize()
    if len(values) <= min(20, max(8, len(known) / 4)):
        return False
    if np.count_nonzero(np.diff(codes)) > 1.1 * len(values):
        return False
    if column.dtype.kind not in "iuf":
        return True
    steps = np.sign(np.diff(known.to_numpy(float)))
    return bool(abs(steps.sum()) > 0.8 * abs(steps).sum())


def odd_ending(texts: DataFrame) -> list[int]:
    """Return the last few lines, if they alone leave some column empty."""
    most = min(8, len(texts) // 5)
    longest = 0
    for _, empty in (texts == "").items():
        count = empty.sum()
        if longest < count <= most and empty.tail(count).all():
            longest = count
    return list(texts.tail(longest).index)


def _doubt_spelling(column: Series) -> Iterator[str]:
    """Show the first category that is spelled in two ways, if any is."""
    spellings: dict[str, str] = {}
    for text in column.dropna().unique():
        first = spellings.setdefault(key(text).strip("."), text)
        if first != text:
            yield (
                f"Column {column.name!r} holds both {first!r} and {text!r}. If they "
                "are one category, spell them alike."
            )
            return


def _quote_line(texts: DataFrame, line: int) -> str:
    filled = [text for text in texts.loc[line] if text]
    return f"line {line} ({shorten(', '.join(filled), 100)})"


def doubt_rows(table: DataFrame, texts: DataFrame, options: Options) -> Iterator[str]:
    """Give the doubts about a file's `table`, with lines as they stand in `texts`."""
    if ending := odd_ending(texts):
        yield (
            f"From {_quote_line(texts, ending[0])} to the end, a column is empty that "
            "every other row fills. If these lines are not examples, but sums or "
            f"means, pass {options.skipping(*ending)}."
        )
    far: dict[int, str] = {}
    ordered = []
    for name, column in table.drop(ending).items():
        if column.dtype.kind not in "iuf":
            yield from _doubt_spelling(column)
        elif found := far_row(column):
            line, fault = found
            far.setdefault(line, f"its {name!r} is {column[line]:.12g}, which {fault}")
        if follows_rows(column):
            ordered.append(repr(name))
    for line, fault in far.items():
        yield (
            f"Look at {_quote_line(texts, line)}: {fault}. If the row is not an "
            f"example, pass {options.skipping(line)}. If the value marks a gap, list "
            "it in na_values."
        )
    if ordered:
        subject = "Column {} follows" if len(ordered) == 1 else "Columns {} follow"
        yield (
            f"{subject.format(', '.join(ordered))} the row order. An ID or a date of "
            "entry can reveal the target in a sorted file, but says nothing about a "
            "new example, so do not use it. A target or a real measurement can stay; "
            "but to predict the future from a time, test on the last rows."
        )


def doubt_encoding(table: DataFrame, encoding: str) -> Iterator[str]:
    """Only Unicode can be recognized for certain, so show what a guess has given."""
    if key(encoding).startswith(("utf", "ascii")):
        return
    words = table.select_dtypes(exclude=float).to_numpy(object).flat
    for text in map(str, chain(table.columns, words)):
        if not text.isascii():
            yield (
                f"The file's encoding seems to be {encoding}, which gives the text "
                f"{text!r}. If that is right, pass encoding={encoding!r}. Is it wrong? "
                + OTHER_ENCODING
            )
            return
