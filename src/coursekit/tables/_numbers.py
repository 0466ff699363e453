"""From columns of text, indexed by their lines, to numbers and gaps."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from . import numerals
from ._options import Options
from .numerals import NUMBER, is_gap, is_number, to_float

if TYPE_CHECKING:
    from pandas import DataFrame, Series

USUAL_MARK = re.compile(r"-?99+(\.9+)?|-\d00+")  # for a gap: 999, -99.9, -200


def holds(texts: Series, line: int) -> str:
    return f"Column {texts.name!r} holds {texts[line]!r} on line {line}"


def _readings(texts: Series, options: Options) -> dict[str, Series]:
    """Return the numbers under each decimal mark that suits all of `texts`."""
    import pandas as pd

    bare = numerals.without_unit(numerals.to_ascii(texts.tolist()))
    marks = options.decimal or ".,"
    readings = {
        mark: pd.Series([to_float(text, mark) for text in bare], texts.index)
        for mark in marks
        if all(NUMBER[mark].fullmatch(text) for text in bare)
    }
    if readings:
        return readings
    mark = min(marks, key=lambda mark: len(numerals.misfits(bare, mark)))
    first = numerals.misfits(bare, mark)[0]
    line = int(texts.index[first])
    if is_number(bare[first]):
        other = "." if mark == "," else ","
        fix = f"Pass decimal={other!r}" if options.decimal else "Correct the file"
        raise ValueError(
            f"{holds(texts, line)}, but its decimal mark is {mark!r}. {fix}."
        )
    raise ValueError(
        f"{holds(texts, line)}, which is not a number. If it marks a gap, pass "
        f"{options.adding('na_values', texts[line])}. If the line is not data, pass "
        f"{options.adding('skip_lines', line)}. If the column holds categories, list "
        "it as nominal. Otherwise write a plain number in the file."
    )


def _choose(texts: Series, readings: dict[str, Series], usual: set[str]) -> Series:
    """Return one of a column's readings, given the file's `usual` decimal marks."""
    if len(readings) == 1:
        [only] = readings.values()
        return only
    mark = "," if usual == {","} else "."
    by_point, by_comma = readings["."], readings[","]
    for line, text in texts[by_point != by_comma].items():
        if usual != {mark} or mark not in text:
            raise ValueError(
                f"{holds(texts, line)}, which can be read in two ways. "
                f"If it is {by_point[line]:.12g}, pass decimal='.'. "
                f"If it is {by_comma[line]:.12g}, pass decimal=','."
            )
    return readings[mark]


def _may_mark_gaps(column: Series, value: float) -> bool:
    """Say whether a column's smallest or largest value is unlike a long tail's end."""
    rest = column[column != value].dropna()
    if value == 0 or rest.nunique() < 5:
        return False
    span = rest.max() - rest.min()
    is_far = (rest - value).abs().min() > 2 * span
    if USUAL_MARK.fullmatch(f"{value:.12g}"):
        return is_far or value < 0 <= rest.min()
    # Any other number must also be frequent, beside a column with no long tail.
    is_frequent = (column == value).sum() > 2 * rest.value_counts().median()
    is_compact = span < 8 * (rest.quantile(0.75) - rest.quantile(0.25))
    return is_far and is_frequent and is_compact and rest.nunique() >= 10


def _listed(texts: list[str]) -> list[float]:
    """Return the numbers among an option's texts: -999 stands for -999.0 too."""
    return [to_float(text, ".") for text in texts if NUMBER["."].fullmatch(text)]


def refuse_gap_marks(numbers: DataFrame, options: Options) -> None:
    kept = _listed(options.keep_values)
    for name, column in numbers.items():
        for value in column.min(), column.max():
            if value not in kept and _may_mark_gaps(column, value):
                text = str(value).removesuffix(".0")
                line = column.eq(value).idxmax()
                raise ValueError(
                    f"Column {name!r} holds {text} on line {line}, far from its other "
                    f"values. {options.gap_or_value(text)}"
                )


def to_numbers(table: DataFrame, sep: str, options: Options) -> DataFrame:
    """Return the columns as floats, or refuse a value that has two readings."""
    own = options.na_values or []
    texts = {}
    readings = {}
    usual: set[str] = set()
    for name, column in table.items():
        known = column.drop_duplicates()
        texts[name] = known[~(known.isin(own) | known.map(is_gap))]
        readings[name] = _readings(texts[name], options)
        if len(readings[name]) == 1:
            usual.update(readings[name])
    # Where commas or blanks part the fields, a point is seldom anything else.
    if not usual and sep in (",", " "):
        usual = {"."}
    numbers = table.copy()
    for name in table:
        values = _choose(texts[name], readings[name], usual)
        numbers[name] = table[name].map(values.set_axis(texts[name]))
    return numbers.astype(float).mask(numbers.isin(_listed(own)))
