"""From an Excel workbook to the rows of text that its CSV file would have."""

import io
import warnings
import zlib
from itertools import chain, islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from coursekit._base.limits import check_size

from ._layout import HEAD, Rows, key, padded, width
from .options import Options


def _text(cell: Any, decimal: str) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00").strip()
    if cell.number_format.endswith("%"):  # it shows 13.1% and holds 0.131
        return f"{100 * value:.15g}%".replace(".", decimal)
    return str(value).replace(".", decimal)


def _choose_sheet(book: Any, wanted: list[str], name: str | None) -> str:
    """Return the title of the named sheet, or of the only one with these columns."""
    needed = {key(column) for column in wanted}
    filled = []
    fitting = []
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        head = [row for row in islice(sheet.values, HEAD) if any(row)]
        if head:
            filled.append(sheet.title)
        if any(needed <= {key(str(value)) for value in row} for row in head):
            fitting.append(sheet.title)
    titles = fitting or filled or book.sheetnames[:1]
    if name is None and len(titles) == 1:
        return titles[0]
    if name is None or name not in filled:
        choices = " or ".join(f"sheet={title!r}" for title in titles)
        raise ValueError(f"Which sheet of the workbook has the table? Pass {choices}.")
    return name


def _refuse_bare_formulas(data: bytes, title: str, blank: set[str]) -> None:
    """A formula that no program has worked out looks like an empty cell."""
    from openpyxl import load_workbook

    sheet: Any = load_workbook(io.BytesIO(data), read_only=True)[title]
    sheet.reset_dimensions()
    for cell in chain.from_iterable(sheet.rows):
        if cell.data_type == "f" and cell.coordinate in blank:
            raise ValueError(
                f"Cell {cell.coordinate} has a formula with no result. Open the "
                "workbook in your spreadsheet program, and save it again."
            )


def _read_sheet(data: bytes, wanted: list[str], options: Options) -> Rows:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    title = _choose_sheet(book, wanted, options.sheet)
    rows = {}
    blank = set()
    size = 0
    for line, cells in enumerate(book[title].rows, 1):
        size += len(cells)
        check_size(size, "cells in a table")
        row = [_text(cell, options.decimal or ".") for cell in cells]
        if any(row):
            rows[line] = tuple(row[: width(row)])
        for cell in cells:
            if cell.value is None and cell.data_type == "n" and hasattr(cell, "row"):
                blank.add(cell.coordinate)
    if blank:
        _refuse_bare_formulas(data, title, blank)
    return rows


def read_workbook(data: bytes, wanted: list[str], options: Options) -> Rows:
    """Return a sheet's rows, all of one length."""
    if options.encoding or options.sep or options.quotechar is not None:
        raise ValueError("A workbook needs no encoding, sep or quotechar. Pass none.")
    try:
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(data)).filelist)
        check_size(unpacked, "bytes in a table's file")
        # The library warns of styles and drawings, which hold no data.
        with warnings.catch_warnings(action="ignore"):
            rows = _read_sheet(data, wanted, options)
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error):
        raise ValueError(
            "The file is packed, but is not a whole .xlsx workbook. Unpack it, or "
            "open it in your spreadsheet program and save it as .xlsx."
        ) from None
    for line in options.lines_to_skip(max(rows, default=0)):
        rows.pop(line, None)
    return padded(rows, max(map(len, rows.values()), default=0))
