"""The class's marks as a spreadsheet, in which a name stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from openpyxl import Workbook

from tools.marks.grading import Row
from tools.marks.handins import COPY

FORMULA_SIGNS = ("=", "+", "-", "@")
# Such an answer gets 0, but it might have been right on the student's computer.
MISHAP = re.compile("was stopped|ended Python|ModuleNotFoundError|PermissionError")
# Canvas's names: the student, their number, the file's number. Others could look so.
CANVAS = re.compile(r"([^_]+)_(?:LATE_)?(\d+)_\d+_")
WIDEST = 60  # characters of a column

Table = list[list[str | float | None]]


def _namesake(student: str) -> str:
    """Return the part of a name that another hand-in of that student would share."""
    if found := CANVAS.match(student):
        return f"{found[1]}_{found[2]}"
    return COPY.sub("", student)


def remarks(row: Row, rows: Sequence[Row]) -> str:
    """Return what the instructor should know of a row, such as why it is blank."""
    handin = row.handin
    said = [handin.reason]
    for number, result in row.results.items():
        if result.points is None and result.verdict:
            said.append(f"{number}: {result.verdict}")
        if result.by_hand:
            said.append(f"{number}: set by hand; the answer is {result.outcome}.")
        said += [f"{number}: {slip}" for slip in result.slips if MISHAP.search(slip)]
    said += handin.notes
    others = [other.handin.student for other in rows if other is not row]
    shared = _namesake(handin.student)
    alike = [other for other in others if _namesake(other) == shared]
    if alike:
        said.append(f"If {alike[0]} is the same student, put both in one folder.")
    return " ".join(filter(None, said))


def table(rows: Sequence[Row], points: Mapping[str, float]) -> Table:
    # A spreadsheet would read the heading 1.10 as the number 1.1.
    exercises = [f"exercise {number}" for number in points]
    lines: Table = [["student", "total", "out of", *exercises, "remarks", "files"]]
    most = sum(points.values())
    for row in rows:
        marks = [result.points for result in row.results.values()]
        files = ", ".join(dict.fromkeys(row.handin.sources.values()))
        lines.append(
            [row.handin.student, row.total, most, *marks, remarks(row, rows), files]
        )
    return lines


def _csv_cell(value: str | float | None) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(FORMULA_SIGNS) else value
    return f"{value:g}"


def as_csv(lines: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(value) for value in line] for line in lines)
    return text.getvalue().encode("utf-8-sig")  # or Excel garbles Chinese names


def as_workbook(lines: Table) -> bytes:
    """Unlike CSV, a workbook keeps a student number such as 007 from becoming 7."""
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.freeze_panes = "B2"
    for line in lines:
        sheet.append(line)
    for column in sheet.columns:
        longest = max(len(str(cell.value or "")) for cell in column)
        letter = column[0].coordinate.removesuffix("1")
        sheet.column_dimensions[letter].width = min(longest + 2, WIDEST)
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"
                cell.number_format = "@"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
