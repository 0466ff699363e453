"""From the texts of a column to numbers, categories and gaps."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ._options import Options

# In lower case. The second kind can also be a category, as NA is for North America.
GAPS = {"", "?", "nan", "n/a", "n.a.", "null", "<na>", "#n/a", "#div/0!", "#value!"}
GAPS_OR_CATEGORIES = {"na", "none", "-", "--", "–", "—", ".", ".."}

# A Chinese keyboard types wide forms of the ASCII characters.
TO_ASCII = {0xFEE0 + c: c for c in range(33, 127)} | dict.fromkeys(
    map(ord, "−–"), ord("-")
)
OTHER = {".": ",", ",": "."}
BLANKS = " '’\xa0\u202f"  # these, or the other mark, may group the thousands
NUMBER = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(\d*|[1-9]\d?\d?([{other}{BLANKS}]\d\d\d)+)"
        rf"([{mark}]\d*)?([eE](-\d+|\+?0*\d\d?))?"
    )
    for mark, other in OTHER.items()
}
UNIT = r"(?:[^\W\d]|[$€£¥￥₹₩%°/\s])*"
WITH_UNIT = re.compile(rf"([-+]?)({UNIT})([-+.,]?\d(?:.*\d)?)({UNIT})")
DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")


def is_number(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in NUMBER.values())


def is_gap(text: str) -> bool:
    return (word := text.lower()) in GAPS or word in GAPS_OR_CATEGORIES


def _floats(texts: Iterable[str], mark: str) -> list[float]:
    plain = str.maketrans(mark, ".", OTHER[mark] + BLANKS)
    return list(map(float, "\0".join(texts).translate(plain).split("\0")))


def _without_unit(texts: list[str]) -> list[str]:
    """Drop a unit, as in $5 or 5 mm, if all the values have the same one."""
    units, bare = set(), []
    for text in texts:
        if not (match := WITH_UNIT.fullmatch(text)):
            return texts
        units.add((match[2].strip(), match[4].strip()))
        if len(units) > 1 or ("", "") in units:
            return texts
        bare.append(match[1] + match[3])
    return bare


@dataclass
class Numbers:
    """A column that the reader has called numeric. Each different text is read once."""

    name: str
    cells: Sequence[str]
    lines: Sequence[int]
    options: Options

    def __post_init__(self) -> None:
        own = set(self.options.na_values or ())
        distinct = dict.fromkeys(self.cells)
        self.texts = [text for text in distinct if not (text in own or is_gap(text))]
        texts = [t if t.isascii() else t.translate(TO_ASCII) for t in self.texts]
        for old, new in self.options.replace.items():
            texts = [text.replace(old, new).strip() for text in texts]
        self.bare = _without_unit(texts)

    @cached_property
    def marks(self) -> list[str]:
        """The decimal marks with which every value is a number."""
        allowed = self.options.decimal or ".,"
        return [m for m in allowed if all(map(NUMBER[m].fullmatch, self.bare))]

    def read(self, usual_mark: str | None) -> Any:
        """Return the floats. `usual_mark` is the decimal mark of the other columns."""
        values = self._values(usual_mark) if self.texts else []
        where = pd.Index(self.texts, dtype=object).get_indexer(self.cells)
        column = np.append(values, np.nan)[where]  # a gap is at −1
        for text in filter(NUMBER["."].fullmatch, self.options.na_values or ()):
            column[column == _floats([text], ".")[0]] = np.nan  # -999 is also -999.0
        return column

    def _values(self, usual_mark: str | None) -> Any:
        if not self.marks:
            if all(map(DATE.fullmatch, self.bare)):
                dates = pd.to_datetime(self.bare, "coerce", format="ISO8601", utc=True)
                if not dates.hasnans:
                    return (dates - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)
            raise ValueError(self._why_no_number())
        if len(self.marks) == 1:
            return _floats(self.bare, self.marks[0])
        marked = [i for i, text in enumerate(self.bare) if "." in text or "," in text]
        for i in marked:
            if not usual_mark or usual_mark not in self.bare[i]:
                a, b = (_floats([self.bare[i]], mark)[0] for mark in ".,")
                raise ValueError(
                    f"{self._holds(i)}, which can be read in two ways. If it is "
                    f"{a:.12g}, pass decimal='.'. If it is {b:.12g}, pass decimal=','."
                )
        return _floats(self.bare, usual_mark or ".")

    def _line(self, i: int) -> int:
        return self.lines[self.cells.index(self.texts[i])]

    def _holds(self, i: int) -> str:
        return f"Column {self.name!r} holds {self.texts[i]!r} on line {self._line(i)}"

    def _why_no_number(self) -> str:
        faults = {
            mark: [i for i, t in enumerate(self.bare) if not NUMBER[mark].fullmatch(t)]
            for mark in self.options.decimal or ".,"
        }
        mark = min(faults, key=lambda mark: len(faults[mark]))
        i, options = faults[mark][0], self.options
        fault, text = f"{self._holds(i)}, which is not a number", self.bare[i]
        if is_number(text):
            other = OTHER[mark]
            fix = f"replace={ {**options.replace, other: mark} }"
            fix = f"decimal={other!r}" if options.decimal else fix
            return f"{fault} with the decimal mark {mark!r}. Pass {fix}."
        parts = re.fullmatch(r"(-?)([^-\d]*?) *(-?[.,]?\d[\d.,]*) *([^-\d]*)", text)
        if parts and is_number(parts[3]):
            sign, before, digits, after = parts.groups()
            minus = "-" if before.startswith("(") else ""  # as accountants write it
            drop = {old: new for old, new in [(before, minus), (after, "")] if old}
            fix = f"replace={ {**options.replace, **drop} }"
            return f"{fault}. To read it as {sign}{minus}{digits}, pass {fix}."
        return (
            f"{fault}. If it marks a gap, pass na_values="
            f"{[*(options.na_values or ()), self.texts[i]]}. If the line is not data, "
            f"pass {options.skipping(self._line(i))}. If the column holds categories, "
            "list it as nominal. Otherwise correct the file."
        )


def gap_marks(
    cells: Sequence[str], columns: Callable[[], Iterable[set[str]]]
) -> Collection[str]:
    """Return the texts that are gaps in a nominal column.

    A word like NA is a category, unless one of the file's columns has it among numbers.
    """
    marks = set(filter(is_gap, set(cells)))
    if unsure := {mark for mark in marks if mark.lower() not in GAPS}:
        for texts in columns():
            known = (
                [text for text in texts if not is_gap(text)] if unsure & texts else []
            )
            if known and all(map(is_number, known)):
                unsure -= texts
    return marks - unsure
