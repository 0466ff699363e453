"""The rules for reading a number, or a gap, from text.

`read_table`, `read_pasted` and the playground share them.
"""

import re
import unicodedata
from collections import Counter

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
ANY_NUMBER = re.compile("|".join(form.pattern for form in NUMBER.values()))
PLAIN = {mark: str.maketrans(mark, ".", GROUPING[mark]) for mark in GROUPING}
WORD = "[^-+0-9.,()<>≤≥]+"  # nothing that would change the value
UNIT = re.compile(f"^{WORD}|(?<=^[-+]){WORD}|{WORD}$")  # as in $5, -$5 or 5 km/h
PARENTHESES = re.compile(rf"({WORD})?\(([^-+()]+)\)({WORD})?")  # ($5) or $ (5)
LONGEST = 200  # characters; a longer text is prose, and slow to search for a unit
# A Chinese keyboard types wide forms of the ASCII characters, and a word processor
# puts a dash for a minus sign.
DASHES = "−\u2010\u2011\u2012\u2013\u2014\u2015\ufe63"
TO_ASCII = {0xFEE0 + c: c for c in range(33, 127)} | {ord(c): ord("-") for c in DASHES}


def is_gap(text: str) -> bool:
    word = text.lower()
    return word in GAPS or word in GAPS_OR_CATEGORIES


def is_number(text: str) -> bool:
    return ANY_NUMBER.fullmatch(text) is not None


def to_float(text: str, mark: str) -> float:
    return float(text.translate(PLAIN[mark]))


def _is_zero(number: str) -> bool:
    return not number.strip("0.,")


def is_money(text: str) -> bool:
    return any(unicodedata.category(sign) == "Sc" for sign in text)


def _split_unit(text: str, accounting: bool) -> tuple[str, str] | None:
    """Return a text's number and its unit, if it has a number.

    Accounts write -5 as (5), and 0 as a dash. Without a currency's sign, these can
    mean other things, and count only with `accounting`.
    """
    if len(text) > LONGEST:
        return None
    if not text.isascii():
        text = text.translate(TO_ASCII)
    if is_number(text):
        return text, ""
    enclosed = PARENTHESES.fullmatch(text)
    amount = "".join(enclosed.groups("")) if enclosed else text
    unit = "".join(UNIT.findall(amount)).strip()
    number = UNIT.sub("", amount)
    if accounting or is_money(unit):
        if enclosed:
            number = f"-{number}"
        elif number == "-":
            number = "0"
    elif enclosed or not unit:
        return None
    return (number, unit) if is_number(number) else None


def bare_numbers(texts: list[str], accounting: bool = False) -> dict[str, str]:
    """Return the numbers among a column's texts, each without the column's unit.

    A text is left out if it is no number, or has another unit than most.
    """
    numbers = {}
    units = {}
    for text in dict.fromkeys(texts):
        if parts := _split_unit(text, accounting):
            numbers[text], units[text] = parts
    # Zeros have no say, since a sum of money that is 0 often goes without its sign.
    counts = Counter(units[text] for text in units if not _is_zero(numbers[text]))
    counts = counts or Counter(filter(None, units.values()))
    usual = max(counts, key=lambda unit: (counts[unit], unit == ""), default="")
    zero_may_be_bare = accounting or is_money(usual)

    def fits(text: str) -> bool:
        if units[text] == usual:
            return True
        is_bare_zero = not units[text] and _is_zero(numbers[text])
        return zero_may_be_bare and is_bare_zero

    return {text: number for text, number in numbers.items() if fits(text)}


def values(numbers: dict[str, str], mark: str) -> dict[str, float]:
    """Return the value of each of the `bare_numbers` that suits this decimal mark."""
    return {
        text: to_float(number, mark)
        for text, number in numbers.items()
        if NUMBER[mark].fullmatch(number)
    }
