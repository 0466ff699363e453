"""Read the columns that the reader names."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coursekit._base.limits import check_size

from ._categories import to_categories
from ._layout import Rows, find_column, find_data, find_header
from ._numbers import refuse_gap_marks, to_numbers
from ._options import Options, as_texts
from ._text import read_text
from ._totals import refuse_totals
from ._workbook import read_workbook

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

    given = Options.given(options)
    numeric = as_texts("numeric", numeric)
    nominal = as_texts("nominal", nominal)
    wanted = numeric + nominal
    if given.decimal and not numeric:
        raise ValueError("decimal acts on numeric columns. Name some.")
    rows, sep = _read_rows(Path(path).expanduser(), wanted, given)
    if not rows:
        raise ValueError(f"{Path(path).name} is empty.")

    line = find_header(rows, wanted, given.names)
    header = given.names or list(rows[line])
    places = [find_column(name, header, len(wanted)) for name in wanted]
    for name, place in zip(wanted, places):
        if places.count(place) > 1:
            raise ValueError(f"{name!r} is named twice. List it as numeric or nominal.")
    data = find_data(rows, line, header, given)
    texts = pd.DataFrame(data.values(), list(data), header)
    if not wanted:
        return texts.mask(texts.isin(given.na_values or ())).reset_index(drop=True)

    chosen = texts.iloc[:, places].set_axis(wanted, axis=1)
    numbers = to_numbers(chosen[numeric], sep, given)
    refuse_totals(numbers, texts, given)
    refuse_gap_marks(numbers, given)
    categories = [to_categories(chosen[name], texts, given) for name in nominal]
    return pd.concat([numbers, *categories], axis=1).reset_index(drop=True)
