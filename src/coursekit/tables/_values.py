"""From columns of text, indexed by their lines, to numbers, categories and gaps."""

import re
from typing import Any

from ._options import Options
from ._rows import Rows

# In lower case. The second kind can also be a category, as NA is for North America.
GAPS = {"", "?", "nan", "n/a", "n.a.", "null", "<na>", "#n/a", "#div/0!", "#value!"}
GAPS_OR_CATEGORIES = {"na", "none", "-", "--", "–", "—", ".", ".."}

# For each decimal mark, what may group the thousands, and the form of a number.
GROUPING = {".": ", '’\xa0\u202f", ",": ". '’\xa0\u202f"}
NUMBER = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(\d*|[1-9]\d?\d?([{grouping}]\d\d\d)+)"
        rf"([{mark}]\d*)?([eE](-\d+|\+?0*\d\d?))?"
    )
    for mark, grouping in GROUPING.items()
}
PLAIN = {mark: str.maketrans(mark, ".", GROUPING[mark]) for mark in GROUPING}
WORD = "[^-+0-9.,()<>≤≥]+"  # nothing that would change the value
UNIT = re.compile(f"^{WORD}|(?<=^[-+]){WORD}|{WORD}$")  # as in $5, -$5 or 5 km/h
# A Chinese keyboard types wide forms of the ASCII characters, and a word processor
# puts a dash for a minus sign.
DASHES = "−\u2010\u2011\u2012\u2013\u2014\u2015\ufe63"
TO_ASCII = {0xFEE0 + c: c for c in range(33, 127)} | {ord(c): ord("-") for c in DASHES}


def is_gap(text: str) -> bool:
    return (word := text.lower()) in GAPS or word in GAPS_OR_CATEGORIES


def to_float(text: str, mark: str) -> float:
    return float(text.translate(PLAIN[mark]))


def is_number(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in NUMBER.values())


def _holds(texts: Any, line: int) -> str:
    return f"Column {texts.name!r} holds {texts[line]!r} on line {line}"


def _without_unit(texts: list[str]) -> list[str]:
    """Drop a unit, if every value has the same one."""
    units = ("".join(UNIT.findall(text)).strip() for text in texts)
    if (first := next(units, "")) and all(unit == first for unit in units):
        return [UNIT.sub("", text) for text in texts]
    return texts


def _readings(texts: Any, options: Options) -> dict[str, Any]:
    """Return the numbers under each decimal mark that suits all of `texts`."""
    import pandas as pd

    bare = _without_unit(
        [t if t.isascii() else t.translate(TO_ASCII) for t in texts.tolist()]
    )
    marks = options.decimal or ".,"
    if suited := [mark for mark in marks if all(map(NUMBER[mark].fullmatch, bare))]:
        return {
            m: pd.Series([to_float(t, m) for t in bare], texts.index) for m in suited
        }
    faults = {
        m: [i for i, t in enumerate(bare) if not NUMBER[m].fullmatch(t)] for m in marks
    }
    mark = min(faults, key=lambda mark: len(faults[mark]))
    line = texts.index[faults[mark][0]]
    if is_number(bare[faults[mark][0]]):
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


def to_numbers(table: Any, sep: str, options: Options) -> Any:
    """Return the columns as floats, or refuse a value that has two readings."""
    texts, readings, own = {}, {}, options.na_values or []
    for name, column in table.items():
        known = column.drop_duplicates()
        texts[name] = known[~(known.isin(own) | known.map(is_gap))]
        readings[name] = _readings(texts[name], options)
    # Where commas or blanks part the fields, a point is seldom anything else.
    usual = {min(found) for found in readings.values() if len(found) == 1}
    usual = usual or ({"."} if sep in ", " else set())
    numbers = table.copy()
    for name, found in readings.items():
        mark = "," if "." not in found or usual == {","} and "," in found else "."
        if len(found) == 2:
            a, b = found["."], found[","]
            for line, text in texts[name][a != b].items():
                if usual != {mark} or mark not in text:
                    raise ValueError(
                        f"{_holds(texts[name], line)}, which can be read in two ways. "
                        f"If it is {a[line]:.12g}, pass decimal='.'. "
                        f"If it is {b[line]:.12g}, pass decimal=','."
                    )
        numbers[name] = table[name].map(found[mark].set_axis(texts[name]))
    # The mark -999 stands for -999.0 too.
    own_gaps = [to_float(t, ".") for t in own if NUMBER["."].fullmatch(t)]
    return numbers.astype(float).mask(numbers.isin(own_gaps))


def to_categories(table: Any, rows: Rows, options: Options) -> tuple[Any, list[str]]:
    """Return the columns with their gaps marked, and any doubts."""
    if options.na_values is not None:
        return table.mask(table.isin(["", *options.na_values])), []
    marks = {t for _, column in table.items() for t in column.unique() if is_gap(t)}
    words, among_numbers = {t for t in marks if t.lower() not in GAPS}, set()
    for texts in map(set, zip(*rows.values())) if words else ():
        known = [text for text in texts if not is_gap(text)] if words & texts else []
        if known and all(map(is_number, known)):
            among_numbers |= words & texts
    # R writes NA for a gap in every column. A dash or None may well be a class.
    gaps = marks - words | among_numbers & {"NA"}
    return table.mask(table.isin(gaps)), [
        f"The file has {word!r} among numbers, but in the nominal columns it was kept "
        f"as a category. If it is one, pass na_values={sorted(gaps)}. If it marks a "
        f"gap, pass na_values={sorted({*gaps, word})}."
        for word in sorted(among_numbers - gaps)
    ]
