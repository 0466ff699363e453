"""Read the columns that the reader names."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._doubts import doubt_encoding, doubt_rows
from ._layout import find_column, find_data, find_header
from ._options import Options, as_texts
from ._rows import find_dialect, read_lines, split_rows
from ._values import to_categories, to_numbers

if TYPE_CHECKING:
    from pandas import DataFrame


def read_table(
    path: str | PathLike[str],
    numeric: Iterable[str] = (),
    nominal: Iterable[str] = (),
    **options: Any,
) -> DataFrame:
    """Read the named columns of a CSV file, or with no names all of it as text.

    The encoding, the separator and the header are found for you. A file that can be
    read in two ways is refused, by a message that gives the option to pass.

    Parameters
    ----------
    path : str or Path
    numeric, nominal : lists of column names, whatever their case or padding
    encoding : str, such as "gbk" or "cp1252"
    sep : str
        The character between fields. " " stands for any run of blanks and tabs.
    quotechar : str
        The quote around a field, or "" if quotes are ordinary text.
    names : list of str
        A name for every column, if the header is missing or incomplete.
    skip_lines : list of int
        Lines to leave out. The file's first line is 1.
    na_values : list of str
        Marks for a gap. In numeric columns they add to the usual marks, and in nominal
        columns they take their place, so ``[]`` keeps a category called NA.
    decimal : "." or ","
        The decimal mark. The other one then groups the thousands.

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
    lines, encoding = read_lines(Path(path).expanduser(), given)
    dialect = find_dialect(lines, given)
    rows = split_rows(lines, dialect)
    if not rows:
        raise ValueError(f"{Path(path).name} is empty.")

    line = find_header(rows, wanted, given.names)
    header = given.names or list(rows[line])
    places = [find_column(name, header, len(wanted)) for name in wanted]
    for name, place in zip(wanted, places):
        if places.count(place) > 1:
            raise ValueError(f"{name!r} is named twice. List it as numeric or nominal.")
    data, doubts = find_data(rows, line, header, given)
    texts = pd.DataFrame(data.values(), list(data), header)

    if wanted:
        chosen = texts.iloc[:, places].set_axis(wanted, axis=1)
        words, unsure = to_categories(chosen[nominal], data, given)
        table = to_numbers(chosen[numeric], dialect["delimiter"], given).join(words)
        doubts += unsure
        doubts += doubt_rows(table, texts, given)
    else:
        table = texts.mask(texts.isin(given.na_values or ()))
    # Names that were typed and then found confirm the encoding.
    is_confirmed = not given.names and not "".join(wanted).isascii()
    if not given.encoding and not is_confirmed:
        doubts += doubt_encoding(table, encoding)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return table.reset_index(drop=True)
