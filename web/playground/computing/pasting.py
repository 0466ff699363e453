"""Read two or three columns, as a spreadsheet puts them on the clipboard."""

import csv
import io
import unicodedata
from dataclasses import asdict
from typing import TypeAlias

from coursekit.tables.numerals import (
    GAPS,
    is_gap,
    is_number,
    misfits,
    to_ascii,
    to_float,
    without_unit,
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


def _separator(lines: list[str]) -> str:
    """Return the first separator that most lines have, or else a blank."""
    filled = [line for line in lines if line.strip()]
    for separator in "\t;|,":
        if sum(separator in line for line in filled) > len(filled) / 2:
            return separator
    return " "


def _split(text: str) -> Rows:
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("，", ",")
    lines = io.StringIO(text, newline=None).readlines()
    separator = _separator(lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows = {}
    try:
        for line, row in enumerate(reader, 1):
            rows[line] = [cell.strip() for cell in row]
    except csv.Error:
        raise Refused(
            f"a quote is out of place, on or before line {reader.line_num}"
        ) from None
    return rows


def _rows(text: str) -> Rows:
    """Split the text, and leave out the rows and columns that are empty."""
    if len(text) > LONGEST:
        raise Refused(f"the text is too long: {TOO_MANY}")
    rows = _split(text)
    used: set[int] = set()
    for row in rows.values():
        used.update(j for j, cell in enumerate(row) if cell)
    if len(used) not in (2, 3):
        count = "1 column" if len(used) == 1 else f"{len(used)} columns"
        raise Refused(f"it has {count}. {FORMS}")
    return {
        line: [row[j] if j < len(row) else "" for j in sorted(used)]
        for line, row in rows.items()
        if any(row)
    }


def _column(rows: Rows, j: int) -> list[str]:
    return [row[j] for row in rows.values()]


def _bare(cells: list[str]) -> list[str]:
    """Return the cells without their unit, if they are numbers that all have it."""
    plain = to_ascii(cells)
    bare = without_unit(plain)
    return bare if all(is_number(cell) for cell in bare) else plain


def _holds_words(column: list[str]) -> bool:
    known = [cell for cell in column if not is_gap(cell)]
    cells = _bare(known[1:])  # the first may be a header
    return sum(not is_number(cell) for cell in cells) > len(cells) / 2


def _roles(rows: Rows) -> tuple[list[int], int | None]:
    """Return the two features' columns, and that of the classes if there are three.

    The classes are in the last column that holds words, or else in the last of all.
    """
    first_row = rows[min(rows)]
    if len(first_row) == 2:
        return [0, 1], None
    with_words = [j for j in range(3) if _holds_words(_column(rows, j))]
    class_column = max(with_words, default=2)
    return [j for j in range(3) if j != class_column], class_column


def _is_number_like(cell: str, other: str) -> bool:
    """Say whether a cell is a number, perhaps with the same unit as another cell."""
    bare_cell, _ = _bare([cell, other])
    return is_number(bare_cell)


def _take_header(rows: Rows, features: list[int]) -> list[str]:
    """Remove the titles and the header, and return the features' names."""
    names: list[str] = []
    last_row = rows[max(rows)]
    for line, row in list(rows.items()):
        cells = [row[j] for j in features]
        has_a_number = any(_is_number_like(row[j], last_row[j]) for j in features)
        if has_a_number or all(is_gap(cell) for cell in cells):
            break
        if all(cells):  # a title leaves one empty
            if names:
                break
            names = [_short(cell) for cell in cells]
        del rows[line]
    return names


def _has_a_gap(row: list[str], features: list[int]) -> bool:
    if any(is_gap(row[j]) for j in features):
        return True
    # NA or a dash is a gap among numbers, but it can be the name of a class.
    return any(cell.lower() in GAPS for cell in row)


def _decimal_mark(cells: list[str], lines: list[int]) -> str:
    """Return a mark with which every cell is a number of a size that we can draw."""
    mark = min(".,", key=lambda mark: len(misfits(cells, mark)))
    if faults := misfits(cells, mark):
        cell = cells[faults[0]]
        why = "is not a number"
        if is_number(cell):
            why = "has another decimal mark than the rest"
        raise Refused(f"“{_short(cell)}” on line {lines[faults[0]]} {why}. {FORMS}")
    for line, cell in zip(lines, cells):
        if abs(to_float(cell, mark)) > LARGEST:
            raise Refused(
                f"“{_short(cell)}” on line {line} is too large. Use a larger unit"
            )
    return mark


def _other_reading(cells: list[str]) -> str:
    """Return a note, if either decimal mark would do and they give other numbers."""
    if misfits(cells, ".") or misfits(cells, ","):
        return ""
    for cell in cells:
        used = to_float(cell, ".")
        other = to_float(cell, ",")
        if used != other:
            return f" “{cell}” was read as {used:.12g}, not as {other:.12g}."
    return ""


def _numbers(rows: Rows, features: list[int]) -> tuple[list[float], list[float], str]:
    """Return the two features' values, and a note if they can be read in two ways."""
    across, up = (_bare(_column(rows, j)) for j in features)
    cells = across + up
    mark = _decimal_mark(cells, lines=[*rows, *rows])
    return (
        [to_float(cell, mark) for cell in across],
        [to_float(cell, mark) for cell in up],
        _other_reading(cells),
    )


def _class_names(labels: list[str]) -> list[str]:
    names = sorted(set(labels))
    if len(names) > len(COLORS):
        some = ", ".join(f"“{_short(name)}”" for name in names[:4])
        raise Refused(
            f"the column of classes has {len(names)} different values, such as {some}, "
            "and the limit is 3. For regression, paste two columns"
        )
    return names


def _limits(values: list[float]) -> list[float]:
    low, high = min(values), max(values)
    span = high - low
    if span <= 1e-12 * abs(high) + 1e-100:  # the values are all the same
        span = abs(high) + 1
    return [low - 0.08 * span, high + 0.08 * span]


def paste(state: State, text: str) -> tuple[State, str]:
    """Return the state with the text's points, and a sentence on what was read."""
    rows = _rows(text)
    features, class_column = _roles(rows)
    axes = _take_header(rows, features)
    gaps = [line for line, row in rows.items() if _has_a_gap(row, features)]
    for line in gaps:
        del rows[line]
    if not rows:
        raise Refused(f"no row has two numbers. {FORMS}")
    if len(rows) > MOST_POINTS:
        raise Refused(f"it has {len(rows):,} rows, and {TOO_MANY}")
    across, up, note = _numbers(rows, features)
    if gaps:
        note += f" Rows with a gap were left out: {len(gaps)}, from line {gaps[0]} on."
    if class_column is None:
        data = "curve"
        names = []
        classes = [0] * len(rows)
    else:
        data = "classes"
        labels = _column(rows, class_column)
        names = _class_names(labels)
        classes = [names.index(label) for label in labels]
    preset = PRESETS[data]
    shown = [_short(name) for name in names]
    unused = preset.classes[len(names) :]
    pasted = asdict(state) | {
        "data": data,
        "size": State.size,
        "challenge": "",
        "query": (),
        "removed": (),
        "added": tuple((*point, 0) for point in zip(across, up, classes)),
        "box": (*_limits(across), *_limits(up)),
        "names": (*(axes or preset.axes), *shown, *unused),
        # Nobody knows the columns' units, and so no other width could suit them.
        "standardize": 1,
        "width": State.width,
    }
    return split_again(checked(pasted)), f"Read {len(rows):,} rows.{note}"
