"""From a file to rows of text. Libraries tell the encoding and the separator."""

import csv
import io
from itertools import chain
from pathlib import Path
from sys import intern
from typing import Any, TypeAlias

from coursekit._base.blocks import blocks, with_progress

from ._options import Options

Rows: TypeAlias = dict[int, tuple[str, ...]]  # under the number of their first line
OTHER_ENCODING = (
    "Pass encoding='gbk' for Chinese or encoding='cp1252' for Western Europe, or save "
    "the file as 'CSV UTF-8'."
)


def read_lines(path: Path, options: Options) -> tuple[list[str], str]:
    """Return the file's lines and their encoding. A line to skip comes back empty."""
    import chardet

    data = path.read_bytes()
    era = chardet.EncodingEra.MODERN_WEB  # or a German file can pass for one from DOS
    encoding = (
        options.encoding
        or chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1)["encoding"]
    )
    try:
        text = data.decode(encoding) if encoding else None
    except (UnicodeError, LookupError) as error:
        raise ValueError(
            f"{path.name} cannot be read as {encoding} ({error}). {OTHER_ENCODING}"
        ) from None
    if text is None or "\0" in text:
        raise ValueError(
            f"{path.name} is not text. If it is a spreadsheet, such as an .xlsx file, "
            "or is damaged, open it and save it as 'CSV UTF-8'."
        )
    lines = io.StringIO(text.replace("\ufeff", ""), newline=None).readlines()
    for number in options.skip_lines:
        if number not in range(1, len(lines) + 1):
            raise ValueError(
                f"skip_lines has {number!r}, but they are 1 to {len(lines)}."
            )
        lines[int(number) - 1] = ""
    return lines, str(encoding)


def find_dialect(lines: list[str], options: Options) -> dict[str, Any]:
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


def split_rows(lines: list[str], dialect: dict[str, Any]) -> Rows:
    """Return the rows that are not empty, with no padding around their fields."""
    if dialect["delimiter"] == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in lines]
    parts = with_progress(blocks(len(lines)), "Reading")
    reader = csv.reader(chain.from_iterable(lines[part] for part in parts), **dialect)
    rows = {}
    done = 0
    try:
        for fields in reader:
            if reader.line_num > done + 1:  # a stray quote would swallow whole rows
                list(csv.reader(lines[done : reader.line_num], strict=True, **dialect))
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
    return rows
