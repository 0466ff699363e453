"""From a pasted text to rows of one length. The kit cuts it into cells."""

from dataclasses import dataclass, field, replace
from statistics import multimode
from typing import TypeAlias

from coursekit.tables.numerals import bare_numbers
from coursekit.tables.pasted import split_pasted

from ..presets import MOST_POINTS
from ..state import Refused
from .naming import quoted
from .questions import Questions

Rows: TypeAlias = dict[int, tuple[str, ...]]  # by their line's number

LONGEST_TEXT = 300_000  # characters
MOST_ROWS = 2 * MOST_POINTS  # since some may be left out
MOST_COLUMNS = 100
FORMS = "Paste two columns (x and y), or three (two features and a class)."
FEWER = f"the limit is {MOST_POINTS:,} points. Paste fewer rows."


@dataclass
class Sheet:
    rows: Rows
    sep: str
    # By their line's number, in words that follow "Line 3".
    left_out: dict[int, str] = field(default_factory=dict)

    def column(self, j: int) -> list[str]:
        return [row[j] for row in self.rows.values()]

    def leave_out(self, line: int, why: str) -> None:
        del self.rows[line]
        self.left_out[line] = why


def _split(text: str, questions: Questions) -> Sheet:
    return Sheet(*questions.until_settled(lambda given: split_pasted(text, given)))


def _is_one_column(text: str, sep: str, questions: Questions) -> bool:
    """The comma of 1,250 looks like a separator, and so does the blank of 5 €."""
    cut = [line.strip() for line in text.splitlines() if sep in line.strip()]
    if sep not in ", " or not cut or len(bare_numbers(cut)) < len(set(cut)):
        return False
    doubt = f"{quoted(cut[0])} can be read in two ways."
    choices = ["Several columns", "One number"]
    return questions.ask("Each line has", choices, 0, doubt) == 1


def _leave_out_titles(sheet: Sheet) -> None:
    for line, row in list(sheet.rows.items()):
        if len(row) - row.count("") > 1:
            return
        sheet.leave_out(line, f"has only one cell, {quoted(max(row))}")


def _leave_out_uneven(sheet: Sheet) -> None:
    """Leave out the rows whose values may stand in the wrong columns."""
    end = max(j for row in sheet.rows.values() for j, cell in enumerate(row, 1) if cell)
    size = max(multimode(len(row[:end]) for row in sheet.rows.values()))
    if size > MOST_COLUMNS:
        raise Refused(f"The text has {size:,} columns. {FORMS}")
    for line, row in list(sheet.rows.items()):
        if len(row) < size or any(row[size:]):
            sheet.leave_out(line, f"has another number of cells than the usual {size}")
    used = [j for j in range(size) if any(sheet.column(j))]
    sheet.rows = {line: tuple(row[j] for j in used) for line, row in sheet.rows.items()}


def read_sheet(text: str, questions: Questions) -> Sheet:
    """Return at least one row, with at least two columns, none of them empty."""
    if len(text) > LONGEST_TEXT:
        raise Refused(f"The text is too long: {FEWER}")
    sheet = _split(text, questions)
    if len(sheet.rows) > MOST_ROWS:
        raise Refused(f"The text has {len(sheet.rows):,} rows, and {FEWER}")
    if all(len(row) == 1 for row in sheet.rows.values()):
        questions.options = replace(questions.options, sep=" ")
        sheet = _split(text, questions)
    _leave_out_titles(sheet)
    if sheet.rows:
        _leave_out_uneven(sheet)
    size = max(map(len, sheet.rows.values()), default=0)
    if size < 2 or _is_one_column(text, sheet.sep, questions):
        raise Refused(f"The text has fewer than two columns. {FORMS}")
    return sheet
