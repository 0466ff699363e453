"""From columns of text, indexed by their lines, to categories and gaps."""

from __future__ import annotations

import re
from collections import Counter
from typing import TYPE_CHECKING

from ._layout import key
from ._numbers import holds
from ._options import Options
from .numerals import GAPS, is_gap, is_number

if TYPE_CHECKING:
    from pandas import DataFrame, Series

CODE = re.compile("(?!NA|NO)[A-Z][A-Z]")
DECIMAL = re.compile(r"-?\d+(\.\d+|,0)")


def _stands_among_numbers(mark: str, texts: DataFrame) -> bool:
    for _, column in texts.items():
        if column.eq(mark).any():
            known = [text for text in column.unique() if not is_gap(text)]
            if known and all(is_number(text) for text in known):
                return True
    return False


def _is_gap_in(column: Series, mark: str, texts: DataFrame, options: Options) -> bool:
    """Judge a usual mark for a gap, which can also be the name of a category."""
    if mark in options.keep_values or options.na_values == []:
        return False
    if mark.lower() in GAPS:
        return True
    if mark == "NA":  # a gap in R and pandas, but North America beside EU and AS
        if not any(CODE.fullmatch(text) for text in column.unique()):
            return True
        where = "among other codes of two letters"
    elif _stands_among_numbers(mark, texts):
        where = "and the file also has it among numbers"
    else:
        return False
    if options.na_values:  # the gaps are listed, and this is not one of them
        return False
    found = holds(column, column.eq(mark).idxmax())
    raise ValueError(f"{found}, {where}. {options.gap_or_value(mark)}")


def _spelling(text: str) -> str:
    """Return what Male and male., or 1 and 1.0, have in common."""
    word = key(text)
    if DECIMAL.fullmatch(word):
        word = word.rstrip("0")
    return word.rstrip(".,") or word


def _may_differ(first: str, second: str) -> bool:
    """The genotypes Aa and AA differ, and so do the versions 3.1 and 3.10."""
    word = _spelling(first)
    by_case = len(word) <= 2 and first.lower() == second.lower()
    by_zeros = DECIMAL.fullmatch(word) is not None
    return by_case or by_zeros


def _merge_spellings(column: Series, options: Options) -> Series:
    """Give each category its most common spelling."""
    common: dict[str, str] = {}
    merged = {}
    for text, _ in Counter(column.dropna()).most_common():
        first = common.setdefault(_spelling(text), text)
        if first != text:
            merged[text] = first
    in_doubt = [text for text in merged if _may_differ(merged[text], text)]
    if options.merge_spellings is None and in_doubt and len(in_doubt) == len(merged):
        text = in_doubt[0]
        raise ValueError(
            f"{holds(column, column.eq(text).idxmax())}, and also {merged[text]!r}. "
            "If they are one category, pass merge_spellings=True. If they are two, "
            "pass merge_spellings=False."
        )
    return column.mask(column.isin(merged), column.map(merged))


def to_categories(column: Series, texts: DataFrame, options: Options) -> Series:
    """Return a column of the file's `texts`, with one spelling for each category."""
    gaps = ["", *(options.na_values or [])]
    for text in column.unique():
        is_undecided = text not in gaps and is_gap(text)
        if is_undecided and _is_gap_in(column, text, texts, options):
            gaps.append(text)
    column = column.mask(column.isin(gaps))
    if options.merge_spellings is False:
        return column
    return _merge_spellings(column, options)
