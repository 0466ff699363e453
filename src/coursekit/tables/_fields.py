"""From a text to its lines, and from lines to rows of fields."""

import csv
import io
from itertools import chain
from sys import intern
from typing import Any

from coursekit._base.blocks import blocks, with_progress

from ._layout import Rows
from .numerals import is_gap, is_number
from .options import Doubt, Options


def split_lines(text: str, options: Options) -> list[str]:
    """Return the lines. A skipped one is empty, so the rest keep their numbers."""
    text = text.replace("\ufeff", "")  # files that were joined have a mark each
    lines = io.StringIO(text, newline=None).readlines()
    for line in options.lines_to_skip(len(lines)):
        lines[line - 1] = ""
    return lines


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


def split_fields(lines: list[str], dialect: dict[str, Any], options: Options) -> Rows:
    """Return the rows that are not empty. `dialect` has arguments for `csv.reader`."""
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
                    raise Doubt(
                        f"Line {done + 1} opens a quote that ends on line "
                        f"{reader.line_num}.",
                        {
                            "each line is a row": {"quotechar": ""},
                            "they are one row": {"quotechar": dialect["quotechar"]},
                        },
                    )
            # Equal texts share one string, which saves memory.
            row = tuple([intern(text.strip()) for text in fields])
            if any(row):
                rows[done + 1] = row
            done = reader.line_num
    except csv.Error:
        if len(lines[done]) > csv.field_size_limit():
            raise ValueError(
                f"Line {done + 1} has {len(lines[done]):,} characters, which is too "
                "long for a row of a table. Shorten it, or leave it out."
            ) from None
        raise Doubt(
            f"Line {done + 1} opens a quote and does not close it: "
            f"{lines[done].strip()[:80]!r}.",
            {"quotes are ordinary text": {"quotechar": ""}},
        ) from None
    return rows
