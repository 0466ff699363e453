"""From a text file to rows of fields."""

import codecs
import csv
import io
from itertools import chain
from sys import intern
from typing import Any

from coursekit._base.blocks import blocks, with_progress

from ._layout import Rows
from ._options import Options
from .numerals import is_gap, is_number


def _decode(data: bytes, encoding: str) -> str:
    import webencodings

    try:
        codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text, _ = webencodings.decode(data, codec, errors="strict")
    except (UnicodeError, LookupError) as error:
        raise ValueError(
            f"The file cannot be read as {encoding} ({error}). Pass encoding='gbk' for "
            "Chinese or encoding='cp1252' for Western Europe. Or open it in your "
            "spreadsheet program, and save it as 'CSV UTF-8' or as .xlsx."
        ) from None
    if "\0" in text:
        raise ValueError(
            f"The file is not text in {encoding}. If it is in UTF-16, pass "
            "encoding='utf-16-le'. Otherwise save it as 'CSV UTF-8' or as .xlsx."
        )
    return text.replace("\ufeff", "")  # files that were joined have a mark each


def _find_dialect(lines: list[str], options: Options) -> dict[str, Any]:
    """Return the arguments for `csv.reader`."""
    import clevercsv.dialect

    filled = [line for line in lines[:10_000] if line.strip()]
    sample = "".join(filled[:60])[:20_000]
    # A blank is no candidate: it would cut up names, and dates with times.
    found = clevercsv.Detector().detect(sample, delimiters=options.sep or ",;\t|")
    found = found or clevercsv.dialect.SimpleDialect("", "", "")
    quote = options.quotechar
    if quote is None:
        # Double quotes may first appear below the sample. Rarer marks are mostly text.
        quote = "'" if found.quotechar == "'" and '"' not in sample else '"'
    return {
        "delimiter": options.sep or found.delimiter or ",",
        "quotechar": quote or None,
        "escapechar": "\\" if found.escapechar == "\\" else None,
        "skipinitialspace": True,
    }


def _are_rows(lines: list[str], fields: list[str], sep: str) -> bool:
    """Say whether lines that quotes join into `fields` each look like a whole row."""
    numeric = [i for i, text in enumerate(fields) if is_number(text.strip())]
    for line in filter(str.strip, lines):
        parts = [part.strip() for part in line.split(sep)]
        if len(parts) != len(fields):
            return False
        if not all(is_number(parts[i]) or is_gap(parts[i]) for i in numeric):
            return False
    # Prose with commas can look like rows of text, but it does not end in one.
    return bool(numeric) or any(text.endswith(sep) for text in fields)


def read_text(data: bytes, options: Options) -> tuple[Rows, str]:
    """Return the rows that are not empty, and the separator of their fields."""
    if options.sheet is not None:
        raise ValueError("The file is not a workbook, so it has no sheet to choose.")
    text = _decode(data, options.encoding or "utf-8")
    lines = io.StringIO(text, newline=None).readlines()
    for line in options.lines_to_skip(len(lines)):
        lines[line - 1] = ""
    dialect = _find_dialect(lines, options)
    sep = dialect["delimiter"]
    if sep == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
    parts = with_progress(blocks(len(lines)), "Reading")
    reader = csv.reader(chain.from_iterable(lines[part] for part in parts), **dialect)
    rows = {}
    done = 0
    try:
        for fields in reader:
            spanned = lines[done : reader.line_num]
            if len(spanned) > 1:  # a stray quote would swallow whole rows
                list(csv.reader(spanned, strict=True, **dialect))
                if not options.quotechar and _are_rows(spanned, fields, sep):
                    raise ValueError(
                        f"Line {done + 1} opens a quote that ends on line "
                        f"{reader.line_num}. If each line is a row, pass quotechar=''. "
                        f"If they are one row, pass quotechar={dialect['quotechar']!r}."
                    )
            # Equal texts share one string, which saves memory.
            row = tuple([intern(text.strip()) for text in fields])
            if any(row):
                rows[done + 1] = row
            done = reader.line_num
    except csv.Error:
        raise ValueError(
            f"Line {done + 1} opens a quote and does not close it: "
            f"{lines[done].strip()[:80]!r}. To read quotes as text, pass quotechar=''."
        ) from None
    return rows, sep
