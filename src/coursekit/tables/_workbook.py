"""From an Excel workbook to the rows of text that its CSV file would have."""

import io
import warnings
from typing import Any
from zipfile import BadZipFile, ZipFile

from coursekit._base.limits import check_size

from ._layout import Rows, padded, width
from ._options import Options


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


def _open_sheet(data: bytes, name: str | None, formulas: bool = False) -> Any:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)
    filled = {}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        if any(any(values) for values in sheet.values):
            filled[sheet.title] = sheet
    if name is None and len(filled) < 2:
        return next(iter(filled.values()), book.worksheets[0])
    if name not in filled:
        choices = " or ".join(f"sheet={title!r}" for title in filled)
        raise ValueError(f"Which sheet of the workbook has the table? Pass {choices}.")
    return filled[name]


def _read_sheet(data: bytes, options: Options) -> Rows:
    rows = {}
    blank = set()
    size = 0
    sheet = _open_sheet(data, options.sheet)
    for line, cells in enumerate(sheet.rows, 1):
        size += len(cells)
        check_size(size, "cells in a table")
        row = [_text(cell, options.decimal or ".") for cell in cells]
        if any(row):
            rows[line] = tuple(row[: width(row)])
        for cell in cells:
            if cell.value is None and cell.data_type == "n" and hasattr(cell, "row"):
                blank.add(cell.coordinate)
    # A formula that no program has worked out looks like an empty cell.
    if blank:
        for cells in _open_sheet(data, sheet.title, formulas=True).rows:
            for cell in cells:
                if cell.data_type == "f" and cell.coordinate in blank:
                    raise ValueError(
                        f"Cell {cell.coordinate} has a formula with no result. Open "
                        "the workbook in your spreadsheet program, and save it again."
                    )
    return rows


def read_workbook(data: bytes, options: Options) -> Rows:
    """Return a sheet's rows, all of one length."""
    if options.encoding or options.sep or options.quotechar is not None:
        raise ValueError("A workbook needs no encoding, sep or quotechar. Pass none.")
    try:
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(data)).filelist)
        check_size(unpacked, "bytes in a table's file")
        # The library warns of styles and drawings, which hold no data.
        with warnings.catch_warnings(action="ignore"):
            rows = _read_sheet(data, options)
    except (BadZipFile, KeyError, OSError, SyntaxError):
        raise ValueError(
            "The file is packed, but is not a whole .xlsx workbook. Unpack it, or "
            "open it in your spreadsheet program and save it as .xlsx."
        ) from None
    for line in options.lines_to_skip(max(rows, default=0)):
        rows.pop(line, None)
    return padded(rows, max(map(len, rows.values()), default=0))
