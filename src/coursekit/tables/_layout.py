"""Find the header, and the rows of data under it."""

from collections.abc import Sequence
from itertools import islice, takewhile
from statistics import mode, multimode
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from coursekit._base.limits import check_size

from .numerals import is_number
from .options import Options

Rows: TypeAlias = dict[int, tuple[str, ...]]  # under the number of their first line
HEAD = 1000  # rows in which the header is sought
NOT_PARTED = (
    "If spaces separate the columns, pass sep=' '; if something else does, pass that."
)


class Column(NamedTuple):
    name: str
    texts: list[str]
    lines: list[int]

    def distinct(self) -> list[str]:
        return list(dict.fromkeys(self.texts))

    def holds(self, text: str) -> str:
        """Begin a message about the first cell that has this text."""
        line = self.lines[self.texts.index(text)]
        return f"Column {self.name!r} holds {text[:80]!r} on line {line}"


def key(name: str) -> str:
    """Return what is left of a name without its case and padding."""
    return " ".join(normalize("NFKC", name).casefold().split())


def _filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def width(row: Sequence[str]) -> int:
    """Count the fields up to the last one that is filled."""
    return max((i for i, text in enumerate(row, 1) if text), default=0)


def padded(rows: Rows, size: int) -> Rows:
    check_size(size * len(rows), "cells in a table")
    padding = ("",) * size
    return {line: (row + padding)[:size] for line, row in rows.items()}


def find_header(rows: Rows, wanted: list[str], names: list[str]) -> int:
    """Return the header's line, or 0 if `names` are given and the file has none."""
    head = {n: [key(text) for text in row] for n, row in islice(rows.items(), HEAD)}
    # A title may be one of the names, but it fills fewer fields.
    half = mode(width(row) for row in head.values()) / 2
    if names:
        most = max(len(row) for row in head.values())
        if most < len(names):
            fault = f"There are {len(names)} names, but no row has over {most} fields."
            raise ValueError(f"{fault} {NOT_PARTED}")
        allowed = {key(name) for name in names} | {""}
        for line, row in head.items():
            if allowed.issuperset(row) and _filled(row) >= half:
                return line
        return 0
    needed = {key(name) for name in wanted}
    lines = [n for n, row in head.items() if needed.issubset(row)] or list(head)
    return next((n for n in lines if _filled(head[n]) > half), lines[0])


def find_column(name: str, header: list[str], needed: int) -> int:
    """Return the position of a name. Case counts only if it tells two apart."""
    alike = [i for i, text in enumerate(header) if key(text) == key(name)]
    found = [i for i in alike if header[i] == name.strip()] or alike
    if not found:
        fix = (
            "Check the spelling. If the table has no header, pass names=[...], with a "
            "name for every column."
        )
        if len(header) < max(2, needed):
            fix = NOT_PARTED
        raise ValueError(f"There is no column {name!r}, only {header[:30]}. {fix}")
    if len(found) > 1:
        names = header.copy()
        for i in found[1:]:
            names[i] += f"_{i + 1}"
        raise ValueError(
            f"Columns {found[0] + 1} and {found[1] + 1} are both called {name!r}. "
            f"To tell them apart, pass names={names}. If the table has no header, pass "
            "names of your own."
        )
    return found[0]


def _refuse_notes(data: Rows, named: int, options: Options) -> None:
    """Refuse last lines that hold only a few words, where no earlier row does."""
    sparse = set()
    for line, row in data.items():
        if _filled(row) <= named / 3 and not any(map(is_number, row)):
            sparse.add(line)
    ending = sorted(takewhile(sparse.__contains__, reversed(data)))
    notes = [line for line in ending if line not in options.keep_lines]
    if notes and len(ending) == len(sparse) < len(data):
        words = max(data[notes[0]])[:80]
        finding = f"From line {notes[0]} ({words!r}), the end looks like a note."
        raise options.skip_or_keep(finding, notes)


def _refuse_uneven(data: Rows, header: list[str], options: Options) -> None:
    """Refuse a row whose values may stand in the wrong columns."""
    size = len(header)
    usual = max(multimode(len(row) for row in data.values()))
    for line, row in data.items():
        if any(row[size:]):
            if usual <= size:
                skip = options.adding("skip_lines", line)
                fix = f"Put quotes around the value, or pass {skip}."
            elif size == 1:
                fix = "If that is one value, as in 1,5, pass sep=';'."
            else:
                names = [f"column {i + 1}" for i in range(usual - size)] + header
                fix = f"If the first column has no name, pass names={names}."
            raise ValueError(
                f"Line {line} has {len(row)} fields, {list(row)}, but there are {size} "
                f"names. {fix}"
            )
    expected = max(usual, width(header))
    uneven = [line for line, row in data.items() if len(row) != expected]
    if uneven and not options.pad_rows:
        row = data[uneven[0]]
        raise ValueError(
            f"Line {uneven[0]} has {len(row)} fields, {list(row)}, in place of "
            f"{expected} (such lines: {len(uneven)}). If each value is in its right "
            "column and the rest are gaps, pass pad_rows=True. Otherwise correct the "
            f"table, or pass {options.adding('skip_lines', *uneven[:20])}."
        )


def find_data(rows: Rows, line: int, header: list[str], options: Options) -> Rows:
    """Return the rows under the header, all of its length."""
    named = width(header)
    # One word could be a category, and a line of numbers a row of data.
    words = [text for text in header if text and not is_number(text)]
    repeat = rows.get(line) if named > 1 and words else None
    data = {n: row for n, row in rows.items() if n > line and row != repeat}
    if not data:
        raise ValueError(f"There are no rows of data under the names {header}.")
    _refuse_uneven(data, header, options)
    _refuse_notes(data, named, options)
    return padded(data, len(header))


def find_table(
    rows: Rows, wanted: list[str], options: Options
) -> tuple[list[str], dict[str, int], Rows]:
    """Return the header, the position of each wanted name, and the rows of data."""
    line = find_header(rows, wanted, options.names)
    header = options.names or list(rows[line])
    places = [find_column(name, header, len(wanted)) for name in wanted]
    for name, place in zip(wanted, places):
        if places.count(place) > 1:
            raise ValueError(f"{name!r} is named twice. List it as numeric or nominal.")
    return header, dict(zip(wanted, places)), find_data(rows, line, header, options)
