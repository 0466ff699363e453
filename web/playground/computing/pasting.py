"""Read two or three columns, as a spreadsheet puts them on the clipboard."""

import csv
import io
import unicodedata
from dataclasses import asdict
from typing import TypeAlias

from coursekit.tables._values import (
    GAPS,
    NUMBER,
    TO_ASCII,
    _without_unit,
    is_gap,
    is_number,
    to_float,
)

from .points import split_again
from .presets import COLORS, MOST_POINTS, PRESETS
from .state import LARGEST, LONGEST_NAME, Refused, State, checked

Rows: TypeAlias = dict[int, list[str]]  # by their line's number

LONGEST = 300_000  # characters
TOO_MANY = f"the limit is {MOST_POINTS:,} points. Paste fewer rows"
FORMS = "Paste two columns (x and y), or three (two features and a class)"


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1] + "…"


def _rows(text: str) -> Rows:
    """Split the text, and leave out the rows and columns that are empty."""
    if len(text) > LONGEST:
        raise Refused(f"the text is too long: {TOO_MANY}")
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("，", ",")
    lines = io.StringIO(text, newline=None).readlines()
    filled = [line for line in lines if line.strip()]
    usual = (m for m in "\t;|," if 2 * sum(m in line for line in filled) > len(filled))
    separator = next(usual, " ")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = dict(enumerate(([cell.strip() for cell in row] for row in reader), 1))
    except csv.Error:
        raise Refused(
            f"a quote is out of place, on or before line {reader.line_num}"
        ) from None
    used = sorted({j for row in rows.values() for j, cell in enumerate(row) if cell})
    if len(used) not in (2, 3):
        raise Refused(f"it has {len(used)} column{'s' * (len(used) != 1)}. {FORMS}")
    return {
        line: [row[j] if j < len(row) else "" for j in used]
        for line, row in rows.items()
        if any(row)
    }


def _bare(cells: list[str]) -> list[str]:
    """Return the cells without their unit, if they are numbers that all have it."""
    plain = [cell.translate(TO_ASCII) for cell in cells]
    bare = _without_unit(plain)
    return bare if all(map(is_number, bare)) else plain


def _feature_columns(rows: Rows) -> list[int]:
    """Return the two columns with the most numbers. On a tie the last is the class."""
    columns = [[c for c in column if not is_gap(c)] for column in zip(*rows.values())]
    words = [
        sum(not is_number(c) for c in _bare(cells[1:])) * 2 > len(cells[1:])
        for cells in columns
    ]
    return sorted(sorted(range(len(columns)), key=words.__getitem__)[:2])


def _take_header(rows: Rows, features: list[int]) -> list[str]:
    """Remove the titles and the header, and return the features' names."""
    names: list[str] = []
    for line, row in list(rows.items()):
        cells = [row[j] for j in features]
        numeric = [
            is_number(_bare([row[j], [*rows.values()][-1][j]])[0]) for j in features
        ]
        if any(numeric) or all(map(is_gap, cells)):
            break
        if not names and all(cells):
            names = [_short(cell) for cell in cells]
        elif all(cells):
            break
        del rows[line]
    return names


def _numbers(rows: Rows, features: list[int]) -> tuple[list[list[float]], str]:
    """Return the features' columns, and a note if they can be read in two ways."""
    columns = [_bare([row[j] for row in rows.values()]) for j in features]
    cells = [(line, cell) for column in columns for line, cell in zip(rows, column)]
    faults = {m: [c for c in cells if not NUMBER[m].fullmatch(c[1])] for m in ".,"}
    mark = min(faults, key=lambda m: len(faults[m]))
    for line, cell in faults[mark]:
        why = (
            "has another decimal mark than the rest"
            if is_number(cell)
            else "is not a number"
        )
        raise Refused(f"“{_short(cell)}” on line {line} {why}. {FORMS}")
    for line, cell in cells:
        if abs(to_float(cell, mark)) > LARGEST:
            raise Refused(
                f"“{_short(cell)}” on line {line} is too large. Use a larger unit"
            )
    note = ""
    for _, cell in [] if any(faults.values()) else cells:
        if (used := to_float(cell, ".")) != (other := to_float(cell, ",")):
            note = f" “{cell}” was read as {used:.12g}, not as {other:.12g}."
            break
    return [[to_float(cell, mark) for cell in column] for column in columns], note


def _class_names(labels: list[str]) -> list[str]:
    names = sorted({*labels})
    if len(names) > len(COLORS):
        some = ", ".join(f"“{_short(name)}”" for name in names[:4])
        raise Refused(
            f"the column of classes has {len(names)} different values, such as {some}, "
            "and the limit is 3. For regression, paste two columns"
        )
    return names


def _limits(values: list[float]) -> list[float]:
    low, high = min(values), max(values)
    span = high - low if high - low > 1e-12 * abs(high) + 1e-100 else abs(high) + 1
    return [low - 0.08 * span, high + 0.08 * span]


def paste(state: State, text: str) -> tuple[State, str]:
    """Return the state with the text's points, and a sentence on what was read."""
    rows = _rows(text)
    features = _feature_columns(rows)
    axes = _take_header(rows, features)
    # NA or a dash is a gap among numbers, but it can be the name of a class.
    gaps = {
        line
        for line, row in rows.items()
        if any(
            is_gap(c) if j in features else c.lower() in GAPS for j, c in enumerate(row)
        )
    }
    if not (rows := {line: rows[line] for line in rows if line not in gaps}):
        raise Refused(f"no row has two numbers. {FORMS}")
    if len(rows) > MOST_POINTS:
        raise Refused(f"it has {len(rows):,} rows, and {TOO_MANY}")
    (across, up), note = _numbers(rows, features)
    labels = [
        c for row in rows.values() for j, c in enumerate(row) if j not in features
    ]
    names, data = _class_names(labels), "classes" if labels else "curve"
    classes = [names.index(label) for label in labels] or [0] * len(rows)
    if gaps:
        note += (
            f" Rows with a gap were left out: {len(gaps)}, from line {min(gaps)} on."
        )
    unused = PRESETS[data].classes[len(names) :]
    pasted = asdict(state) | {
        "data": data,
        "size": State.size,
        "challenge": "",
        "query": (),
        "removed": (),
        "added": tuple((*point, 0) for point in zip(across, up, classes)),
        "box": (*_limits(across), *_limits(up)),
        "names": (*(axes or PRESETS[data].axes), *map(_short, names), *unused),
        # Nobody knows the columns' units, and so no other width could suit them.
        "standardize": 1,
        "width": State.width,
    }
    return split_again(checked(pasted)), f"Read {len(rows):,} rows.{note}"
