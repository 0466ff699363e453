"""Read cells as a spreadsheet puts them on the clipboard."""

import re
from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

from coursekit._base.limits import check_size

from ._fields import split_fields, split_lines
from ._layout import Rows, find_table
from .columns import read_columns
from .options import Options, as_texts

# A cell between tabs: first one in proper quotes, which can hold tabs and line breaks.
CELL = re.compile(r'( *"(?:[^"]|"")*+" *)(?=\t|$)|[^\t\n]+', re.MULTILINE)


def _separator(lines: list[str]) -> str:
    """Return a tab if one stands between cells, or else what most lines have."""
    filled = [line.strip() for line in lines if line.strip()]
    if not any("\t" in line for line in filled):
        for separator in ";|,，":
            if sum(separator in line for line in filled) > len(filled) / 2:
                return separator
    return "\t"


def _quoted(cell: re.Match[str]) -> str:
    """Quote a cell that begins with a quote of its own, which Excel does not do."""
    if cell[1] or not cell[0].lstrip().startswith('"'):
        return cell[0]
    return '"' + cell[0].replace('"', '""') + '"'


def split_pasted(text: str, options: Options) -> tuple[Rows, str]:
    """Return the rows that are not empty, and the separator of their fields."""
    check_size(len(text), "pasted characters")
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\n")
    sep = options.sep or _separator(split_lines(text, options))
    quote = '"' if options.quotechar is None else options.quotechar
    if sep == "\t" and quote == '"':
        text = CELL.sub(_quoted, text)
    dialect = {"delimiter": sep, "quotechar": quote or None, "skipinitialspace": True}
    return split_fields(split_lines(text, options), dialect, options), sep


def read_pasted(
    text: str, numeric: Iterable[str] = (), nominal: Iterable[str] = (), **options: Any
) -> dict[str, NDArray[Any]]:
    r"""Read the named columns of cells that were copied from a spreadsheet.

    It follows the rules of `read_table`, but needs only NumPy. Text that can be read
    in two ways is refused, by a message that gives the line and the option to pass.

    Parameters
    ----------
    text : str
        A header and rows, with tabs, semicolons, bars or commas between the cells.
        The first line that is not empty is line 1.
    numeric, nominal : lists of column names, whatever their case or padding
    **options
        Those of `read_table`, except `sheet` and `encoding`.

    Returns
    -------
    dict of arrays of shape (n,)
        Under the names that you gave, the numeric columns as floats, with NaN for a
        gap, and then the nominal ones as text, with "" for a gap.

    Examples
    --------
    >>> cells = "Shop\tProfit\nNorth\t$1,200.50\nSouth\t($300.00)\nWest\t\n"
    >>> table = read_pasted(cells, numeric=["Profit"], nominal=["Shop"])
    >>> table["Profit"].tolist(), table["Shop"].tolist()
    ([1200.5, -300.0, nan], ['North', 'South', 'West'])
    """
    if not isinstance(text, str):
        raise ValueError(
            f"text must be a string, not a {type(text).__name__}. "
            "To read a file, use read_table."
        )
    numeric = as_texts("numeric", numeric)
    wanted = numeric + as_texts("nominal", nominal)
    given = Options.given(options, numeric)
    if given.sheet is not None or given.encoding is not None:
        raise ValueError("Pasted text has no sheet and no encoding. Leave them out.")
    rows, sep = split_pasted(text, given)
    if not rows:
        raise ValueError("The text is empty. Paste a header and some rows into it.")
    header, places, data = find_table(rows, wanted, given)
    if not wanted:
        raise ValueError(f"List some of {header[:30]} as numeric or nominal.")
    return read_columns(data, places, numeric, sep, given)
