"""From columns of text to categories and gaps."""

import re
from collections import Counter

from ._layout import Column, Rows, key
from .numerals import GAPS, is_gap, is_number
from .options import Doubt, Options

CODE = re.compile("(?!NA|NO)[A-Z][A-Z]")
DECIMAL = re.compile(r"-?\d+(\.\d+|,0)")


def _stands_among_numbers(mark: str, data: Rows) -> bool:
    places = {i for row in data.values() for i, text in enumerate(row) if text == mark}
    for place in places:
        texts = {row[place] for row in data.values()}
        known = [text for text in texts if not is_gap(text)]
        if known and all(is_number(text) for text in known):
            return True
    return False


def _is_gap_in(column: Column, mark: str, data: Rows, options: Options) -> bool:
    """Judge a usual mark for a gap, which can also be the name of a category."""
    if mark in options.keep_values or options.na_values == []:
        return False
    if mark.lower() in GAPS:
        return True
    if mark == "NA":  # a gap in R and pandas, but North America beside EU and AS
        if not any(CODE.fullmatch(text) for text in column.distinct()):
            return True
        where = "among other codes of two letters"
    elif _stands_among_numbers(mark, data):
        where = "and the table also has it among numbers"
    else:
        return False
    if options.na_values:  # the gaps are listed, and this is not one of them
        return False
    raise options.gap_or_value(f"{column.holds(mark)}, {where}.", mark)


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


def _merged(column: Column, gaps: set[str], options: Options) -> dict[str, str]:
    """Return the most common spelling of a category for each of its others."""
    common: dict[str, str] = {}
    merged = {}
    counts = Counter(text for text in column.texts if text not in gaps)
    for text, _ in counts.most_common():
        first = common.setdefault(_spelling(text), text)
        if first != text:
            merged[text] = first
    in_doubt = [text for text in merged if _may_differ(merged[text], text)]
    if options.merge_spellings is None and in_doubt and len(in_doubt) == len(merged):
        text = in_doubt[0]
        raise Doubt(
            f"{column.holds(text)}, and also {merged[text]!r}.",
            {
                "they are one category": {"merge_spellings": True},
                "they are two": {"merge_spellings": False},
            },
        )
    return merged


def to_categories(column: Column, data: Rows, options: Options) -> list[str]:
    """Return a column with one spelling for each category, and "" for each gap."""
    gaps = {"", *(options.na_values or [])}
    for text in column.distinct():
        is_undecided = text not in gaps and is_gap(text)
        if is_undecided and _is_gap_in(column, text, data, options):
            gaps.add(text)
    changes = dict.fromkeys(gaps, "")
    if options.merge_spellings is not False:
        changes |= _merged(column, gaps, options)
    return [changes.get(text, text) for text in column.texts]
