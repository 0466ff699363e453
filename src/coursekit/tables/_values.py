"""From columns of text, indexed by their lines, to numbers, categories and gaps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import numerals
from ._options import Options
from ._rows import Rows
from .numerals import GAPS, NUMBER, is_gap, is_number, to_float

if TYPE_CHECKING:
    from pandas import DataFrame, Series


def _holds(texts: Series, line: int) -> str:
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
    line = texts.index[first]
    if is_number(bare[first]):
        other = "." if mark == "," else ","
        fix = f"Pass decimal={other!r}" if options.decimal else "Correct the file"
        raise ValueError(
            f"{_holds(texts, line)}, but its decimal mark is {mark!r}. {fix}."
        )
    own = [*(options.na_values or ()), texts[line]]
    raise ValueError(
        f"{_holds(texts, line)}, which is not a number. "
        f"If it marks a gap, pass na_values={own}. If "
        f"the line is not data, pass {options.skipping(line)}. If the column holds "
        "categories, list it as nominal. Otherwise write a plain number in the file."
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
                f"{_holds(texts, line)}, which can be read in two ways. "
                f"If it is {by_point[line]:.12g}, pass decimal='.'. "
                f"If it is {by_comma[line]:.12g}, pass decimal=','."
            )
    return readings[mark]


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
    # The mark -999 stands for -999.0 too.
    own_gaps = [to_float(text, ".") for text in own if NUMBER["."].fullmatch(text)]
    return numbers.astype(float).mask(numbers.isin(own_gaps))


def _among_numbers(words: set[str], rows: Rows) -> set[str]:
    """Return those of the words that stand in some column of numbers."""
    found: set[str] = set()
    if not words:
        return found
    for column in zip(*rows.values()):
        texts = set(column)
        if words & texts:
            known = [text for text in texts if not is_gap(text)]
            if known and all(is_number(text) for text in known):
                found |= words & texts
    return found


def to_categories(
    table: DataFrame, rows: Rows, options: Options
) -> tuple[DataFrame, list[str]]:
    """Return the columns with their gaps marked, and any doubts."""
    if options.na_values is not None:
        return table.mask(table.isin(["", *options.na_values])), []
    marks: set[str] = set()
    for _, column in table.items():
        marks.update(text for text in column.unique() if is_gap(text))
    gaps = {mark for mark in marks if mark.lower() in GAPS}
    among_numbers = _among_numbers(marks - gaps, rows)
    # R writes NA for a gap in every column. A dash or None may well be a class.
    if "NA" in among_numbers:
        gaps.add("NA")
    doubts = [
        f"The file has {word!r} among numbers, but in the nominal columns it was kept "
        f"as a category. If it is one, pass na_values={sorted(gaps)}. If it marks a "
        f"gap, pass na_values={sorted(gaps | {word})}."
        for word in sorted(among_numbers - gaps)
    ]
    return table.mask(table.isin(gaps)), doubts
