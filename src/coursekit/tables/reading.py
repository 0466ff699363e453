"""Read the columns that the reader names."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coursekit._base.limits import check_size

from ._layout import Rows, find_table
from ._text import read_text
from ._workbook import read_workbook
from .columns import read_columns
from .options import Options, as_texts

if TYPE_CHECKING:
    from pandas import DataFrame


def _read_rows(path: Path, wanted: list[str], options: Options) -> tuple[Rows, str]:
    """Return a file's rows, and the separator of their fields."""
    check_size(path.stat().st_size, "bytes in a table's file")
    data = path.read_bytes()
    if data.startswith(b"PK\x03\x04"):  # a workbook is a zip archive
        return read_workbook(data, wanted, options), ","
    return read_text(data, options)


def read_table(
    path: str | PathLike[str],
    numeric: Iterable[str] = (),
    nominal: Iterable[str] = (),
    **options: Any,
) -> DataFrame:
    """Read the named columns of a CSV or .xlsx file, or with no names all as text.

    The separator and the header are found for you. A file that can be read in two
    ways is refused, by a message that gives the line and the option to pass.

    Parameters
    ----------
    path : str or Path
    numeric, nominal : lists of column names, whatever their case or padding
    sheet : str, for a workbook with several
    encoding : str, such as "gbk" or "cp1252"
    sep : str
        The character between fields. " " stands for any run of blanks and tabs.
    quotechar : str
        The quote around a field, or "" if quotes are ordinary text.
    decimal : "." or ","
        The decimal mark. The other one then groups the thousands.
    accounting : bool
        Read (300) as -300 and a dash as 0, even without a currency's sign.
    names : list of str
        A name for every column, if the header is missing or incomplete.
    skip_lines, keep_lines : lists of int
        Lines to leave out, and lines that only look like totals or notes. The file's
        first line is 1.
    na_values, keep_values : lists of str
        Further marks for a gap, and values that only look like such marks. With
        ``na_values=[]``, the only gaps in nominal columns are the empty fields.
    pad_rows : bool
        Fill the end of a short row with gaps.
    merge_spellings : bool
        Whether texts such as Aa and AA are one category.

    Returns
    -------
    pandas.DataFrame
        The numeric columns as floats, then the nominal ones as text, under the names
        that you gave. A gap is NaN.

    Examples
    --------
    >>> from coursekit.datasets import penguins_csv
    >>> read_table(penguins_csv(), numeric=["body_mass_g"], nominal=["sex"])[2:4]
       body_mass_g     sex
    2       3250.0  female
    3          NaN     NaN
    """
    import pandas as pd

    numeric = as_texts("numeric", numeric)
    nominal = as_texts("nominal", nominal)
    wanted = numeric + nominal
    given = Options.given(options, numeric)
    rows, sep = _read_rows(Path(path).expanduser(), wanted, given)
    if not rows:
        raise ValueError(f"{Path(path).name} is empty.")

    header, places, data = find_table(rows, wanted, given)
    if not wanted:
        texts = pd.DataFrame(data.values(), columns=header)
        return texts.mask(texts.isin(given.na_values or ()))
    table = pd.DataFrame(read_columns(data, places, numeric, sep, given))
    return table.mask(table.isin([""]))
