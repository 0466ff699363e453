"""From columns of text to numbers and gaps."""

import re
from typing import NoReturn, TypeAlias

import numpy as np

from coursekit._base.types import Array

from ._layout import Column
from .numerals import NUMBER, bare_numbers, is_gap, is_money, to_float, values
from .options import Doubt, Options

Reading: TypeAlias = dict[str, float]  # the value of each text that is no gap

USUAL_MARK = re.compile(r"-?99+(\.9+)?|-\d00+")  # for a gap: 999, -99.9, -200


def _refuse_text(column: Column, text: str, like: str, options: Options) -> NoReturn:
    """Refuse a text that is no number. `like` is one of the column's that is."""
    finding = f"{column.holds(text)}, which is not a number"
    if like:
        finding += f" like {like!r}"
    advice = ""
    if text in bare_numbers([like, text], accounting=True) and "(" in text:
        advice = " If (5) means -5 and a dash means 0, pass accounting=True."
    line = column.lines[column.texts.index(text)]
    raise ValueError(
        f"{finding}.{advice} If it marks a gap, pass "
        f"{options.adding('na_values', text)}. If the line is not data, pass "
        f"{options.adding('skip_lines', line)}. If the column holds categories, list "
        "it as nominal. Otherwise write a plain number in the table."
    )


def _readings(column: Column, options: Options) -> dict[str, Reading]:
    """Return the numbers under each decimal mark that suits the whole column."""
    own = options.na_values or []
    texts = [text for text in column.distinct() if text not in own]
    numbers = bare_numbers(texts, options.accounting)
    texts = [text for text in texts if text in numbers or not is_gap(text)]
    found = {mark: values(numbers, mark) for mark in options.decimal or ".,"}
    if whole := {mark: found[mark] for mark in found if len(found[mark]) == len(texts)}:
        return whole
    mark = max(found, key=lambda mark: len(found[mark]))
    text = next(text for text in texts if text not in found[mark])
    if text not in numbers:
        _refuse_text(column, text, next(iter(numbers), ""), options)
    other = "." if mark == "," else ","
    fix = f"Pass decimal={other!r}" if options.decimal else "Correct the table"
    raise ValueError(f"{column.holds(text)}, but its decimal mark is {mark!r}. {fix}.")


def _choose(column: Column, readings: dict[str, Reading], usual: set[str]) -> Reading:
    """Return one of a column's readings, given the table's `usual` decimal marks."""
    if len(readings) == 1:
        [only] = readings.values()
        return only
    mark = "," if usual == {","} else "."
    for text, by_point in readings["."].items():
        by_comma = readings[","][text]
        is_settled = usual == {mark} and mark in text
        if by_point != by_comma and not is_settled:
            raise Doubt(
                f"{column.holds(text)}, which can be read in two ways.",
                {
                    f"it is {by_point:.12g}": {"decimal": "."},
                    f"it is {by_comma:.12g}": {"decimal": ","},
                },
            )
    return readings[mark]


def _may_mark_gaps(known: Array, value: float, cell: str) -> bool:
    """Say whether a column's smallest or largest value is unlike a long tail's end."""
    rest = known[known != value]
    distinct, counts = np.unique(rest, return_counts=True)
    if value == 0 or len(distinct) < 5:
        return False
    span = np.ptp(rest)
    is_far = np.abs(rest - value).min() > 2 * span
    if USUAL_MARK.fullmatch(f"{value:.12g}"):
        is_round_debt = is_money(cell) and value % 100 == 0
        return is_far or (value < 0 <= rest.min() and not is_round_debt)
    # Any other number must also be frequent, beside a column with no long tail.
    is_frequent = np.sum(known == value) > 2 * np.median(counts)
    is_compact = span < 8 * np.ptp(np.quantile(rest, [0.25, 0.75]))
    return bool(is_far and is_frequent and is_compact and len(distinct) >= 10)


def _listed(texts: list[str]) -> list[float]:
    """Return the numbers among an option's texts: -999 stands for -999.0 too."""
    return [to_float(text, ".") for text in texts if NUMBER["."].fullmatch(text)]


def refuse_gap_marks(column: Column, numbers: Array, options: Options) -> None:
    known = numbers[np.isfinite(numbers)]
    if not len(known):
        return
    for value in known.min(), known.max():
        row = int(np.argmax(numbers == value))
        is_kept = value in _listed(options.keep_values)
        if not is_kept and _may_mark_gaps(known, value, column.texts[row]):
            text = str(value).removesuffix(".0")
            line = column.lines[row]
            raise options.gap_or_value(
                f"Column {column.name!r} holds {text} on line {line}, far from its "
                "other values.",
                text,
            )


def to_numbers(columns: list[Column], sep: str, options: Options) -> list[Array]:
    """Return the columns as floats, or refuse a value that has two readings."""
    readings = [_readings(column, options) for column in columns]
    usual = {mark for found in readings if len(found) == 1 for mark in found}
    # Where commas or blanks part the fields, a point is seldom anything else.
    if not usual and sep in (",", " "):
        usual = {"."}
    arrays = []
    for column, found in zip(columns, readings):
        reading = _choose(column, found, usual)
        numbers = np.array([reading.get(text, np.nan) for text in column.texts])
        numbers[np.isin(numbers, _listed(options.na_values or []))] = np.nan
        arrays.append(numbers)
    return arrays
