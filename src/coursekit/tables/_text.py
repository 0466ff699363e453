"""From a text file to rows of fields."""

import codecs
from typing import Any

from ._fields import split_fields, split_lines
from ._layout import Rows
from .options import Options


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
    return text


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


def read_text(data: bytes, options: Options) -> tuple[Rows, str]:
    """Return the rows that are not empty, and the separator of their fields."""
    if options.sheet is not None:
        raise ValueError("The file is not a workbook, so it has no sheet to choose.")
    text = _decode(data, options.encoding or "utf-8")
    lines = split_lines(text, options)
    dialect = _find_dialect(lines, options)
    return split_fields(lines, dialect, options), dialect["delimiter"]
