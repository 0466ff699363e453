"""The rules for reading a number, or a gap, from text.

`read_table` and the playground share them, so they need nothing but Python.
"""

import re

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
    word = text.lower()
    return word in GAPS or word in GAPS_OR_CATEGORIES


def is_number(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in NUMBER.values())


def to_float(text: str, mark: str) -> float:
    return float(text.translate(PLAIN[mark]))


def to_ascii(texts: list[str]) -> list[str]:
    return [text if text.isascii() else text.translate(TO_ASCII) for text in texts]


def without_unit(texts: list[str]) -> list[str]:
    """Drop a unit, if every value has the same one."""
    units = ("".join(UNIT.findall(text)).strip() for text in texts)
    first = next(units, "")
    if first and all(unit == first for unit in units):
        return [UNIT.sub("", text) for text in texts]
    return texts


def misfits(texts: list[str], mark: str) -> list[int]:
    """Return the positions of the texts that are not numbers with this decimal mark."""
    return [i for i, text in enumerate(texts) if not NUMBER[mark].fullmatch(text)]
