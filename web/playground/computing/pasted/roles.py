"""Ask whether a sheet has a header, and which columns are across, up and class."""

from typing import NamedTuple

from coursekit.tables.numerals import bare_numbers, is_gap

from ..presets import COLORS
from ..state import Refused
from .naming import distinct, quoted
from .questions import Questions
from .sheet import Sheet


class Roles(NamedTuple):
    places: dict[str, int]  # by name: across, up, and the classes if there are any
    has_header: bool


def _numbers_the_rows(column: list[str]) -> bool:
    """Say whether a column counts from 0 or 1, below a header or from its first row."""
    return any(
        all(cell == str(count) for count, cell in enumerate(column[1:], start))
        for start in range(3)
    )


def _likely_roles(sheet: Sheet, size: int) -> tuple[list[int], int | None]:
    """Return the two features' columns, and any of classes, for the first preview."""
    has_numbers = []
    has_many = []
    for j in range(size):
        cells = {cell for cell in sheet.column(j)[1:] if not is_gap(cell)}
        numbers = bare_numbers(sorted(cells), accounting=True)
        has_numbers.append(len(numbers) >= len(cells) / 2)
        has_many.append(len({cell.lower() for cell in cells}) > len(COLORS))
    best = min(range(size), key=lambda j: (has_numbers[j], has_many[j], -j))
    classifies = size == 3 or (size > 3 and not has_many[best])
    group = best if classifies else None
    others = [j for j in range(size) if j != group]
    others.sort(key=lambda j: (not has_numbers[j], _numbers_the_rows(sheet.column(j))))
    return sorted(others[:2]), group


def _has_header(
    sheet: Sheet, features: list[int], group: int | None, questions: Questions
) -> bool:
    line, row = next(iter(sheet.rows.items()))
    could_be_a_point = all(
        is_gap(row[j]) or row[j] in bare_numbers(sheet.column(j), accounting=True)
        for j in features
    )
    doubt = ""
    if could_be_a_point:  # but numbers can be names too, as years often are
        doubt = f"Line {line} begins with {', '.join(map(quoted, row[:3]))}."
    has_own_class = group is not None and sheet.column(group).count(row[group]) == 1
    likely = int(could_be_a_point and not has_own_class)
    choices = ["The columns’ names", "A point"]
    return questions.ask("The first row is", choices, likely, doubt) == 0


def take_roles(sheet: Sheet, questions: Questions) -> Roles:
    """Return the columns to use, and take any header out of the sheet."""
    line, first = next(iter(sheet.rows.items()))
    size = len(first)
    features, group = _likely_roles(sheet, size)
    names = [f"Column {j + 1}" for j in range(size)]
    has_header = _has_header(sheet, features, group, questions)
    if has_header:
        names = distinct([cell or name for cell, name in zip(first, names)])
        del sheet.rows[line]

    places = [
        questions.ask(label, names, likely, control="menu")
        for label, likely in zip(["Across", "Up"], features)
    ]
    if size > 2:
        choices = [*names, "None: a curve"]
        likely = size if group is None else group
        group = questions.ask("Class", choices, likely, control="menu")
        if group < size:
            places.append(group)
    if len(set(places)) < len(places):
        raise Refused("One column is chosen twice. Choose another in one of the menus.")
    return Roles({names[j]: j for j in places}, has_header)
