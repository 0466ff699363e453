"""Have the kit read the chosen columns, and leave out the rows that it cannot."""

import math
from dataclasses import replace
from typing import Any, TypeAlias

from coursekit.tables.columns import read_columns
from coursekit.tables.numerals import bare_numbers, is_gap, is_number, values
from coursekit.tables.options import Options

from ..state import LARGEST, Refused
from .naming import quoted
from .questions import Questions
from .sheet import Sheet

Numbers: TypeAlias = dict[str, str]  # a column's `bare_numbers`
Records: TypeAlias = dict[int, tuple[Any, ...]]  # by line: across, up and any label

MARKS = {".": "Point: 1,234.5", ",": "Comma: 1.234,5"}


def _ask_accounting(columns: list[list[str]], questions: Questions) -> bool:
    for column in columns:
        plain = bare_numbers(column)
        for cell in bare_numbers(column, accounting=True):
            if cell not in plain and not is_number(cell):
                label = "In accounts, (5) means −5 and a dash means 0"
                choices = ["Read them so", "Leave such rows out"]
                doubt = f"One cell is {quoted(cell)}."
                return questions.ask(label, choices, 1, doubt) == 0
    return False


def _doubt_about_mark(numbers: Numbers) -> str:
    """Name a cell, if both marks suit equally many of a column, but disagree."""
    by_point = values(numbers, ".")
    by_comma = values(numbers, ",")
    if len(by_point) == len(by_comma):
        for cell, value in by_comma.items():
            if cell not in by_point:
                return f"{quoted(cell)} has another mark than other cells."
            if by_point[cell] != value:
                return f"{quoted(cell)} can be {by_point[cell]:.12g} or {value:.12g}."
    return ""


def _ask_mark(columns: list[Numbers], questions: Questions) -> str:
    counts = [sum(len(values(each, mark)) for each in columns) for mark in MARKS]
    doubt = next(filter(None, map(_doubt_about_mark, columns)), "")
    differ = any(values(each, ".") != values(each, ",") for each in columns)
    if not doubt and differ and counts[0] == counts[1]:
        doubt = "One column has points, and the other has commas."
    likely = counts.index(max(counts))
    choice = questions.ask("Decimal mark", list(MARKS.values()), likely, doubt)
    return list(MARKS)[choice]


def _leave_out_faults(sheet: Sheet, j: int, numbers: Numbers, mark: str) -> None:
    found = values(numbers, mark)
    like = f" like {quoted(next(iter(found)))}" if found else ""
    for line, cell in zip(list(sheet.rows), sheet.column(j)):
        if cell in found:
            fault = "is too large" if abs(found[cell]) > LARGEST else ""
        elif cell in numbers:
            fault = "has another decimal mark"
        else:
            fault = "" if is_gap(cell) else f"is not a number{like}"
        if fault:
            sheet.leave_out(line, f"has {quoted(cell)}, which {fault}")


def _is_missing(value: float | str) -> bool:
    return value == "" if isinstance(value, str) else math.isnan(value)


def read_records(sheet: Sheet, places: dict[str, int], questions: Questions) -> Records:
    first = min(sheet.rows, default=None)
    features = list(places)[:2]
    columns = [sheet.column(places[name]) for name in features]
    accounting = _ask_accounting(columns, questions)
    numbers = [bare_numbers(column, accounting) for column in columns]
    mark = _ask_mark(numbers, questions)
    for name, found in zip(features, numbers):
        _leave_out_faults(sheet, places[name], found, mark)

    def read(options: Options) -> Records:
        for line in sheet.rows.keys() & options.skip_lines:
            sheet.leave_out(line, "is not data")
        if not sheet.rows:
            return {}
        table = read_columns(sheet.rows, places, features, sheet.sep, options)
        rows = zip(*(column.tolist() for column in table.values()))
        return dict(zip(sheet.rows, rows))

    questions.options = replace(questions.options, accounting=accounting, decimal=mark)
    records = questions.until_settled(read)
    for line, record in records.items():
        if gaps := [name for name, value in zip(places, record) if _is_missing(value)]:
            sheet.leave_out(line, f"has a gap in {quoted(gaps[0])}")
    if first is not None and not sheet.rows:
        raise Refused(
            f"No row can be used. Line {first} {sheet.left_out[first]}. "
            "“Across” and “Up” must be numbers, not words or dates."
        )
    return {line: records[line] for line in sheet.rows}
