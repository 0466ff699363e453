"""Read the columns that the reader names."""

import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from operator import itemgetter
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from ._doubts import doubts
from ._layout import find_column, find_data, find_header, key, why_not_found
from ._options import Options, as_list
from ._rows import Rows, find_dialect, read_lines, split_rows
from ._values import Numbers, gap_marks


def read_table(
    path: str | PathLike[str],
    numeric: Iterable[str] = (),
    nominal: Iterable[str] = (),
    **options: Any,
) -> Any:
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
        columns they take their place.
    decimal : "." or ","
        The decimal mark. The other one then groups the thousands.
    replace : dict
        Text to replace in the numeric columns, as in ``{"(": "-", ")": ""}``.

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
    given = Options.given(options)
    numeric, nominal = ([*map(str, as_list(names))] for names in (numeric, nominal))
    wanted = numeric + nominal
    if not numeric and (given.decimal or given.replace):
        raise ValueError("decimal and replace act on numeric columns. Name some.")
    lines, encoding = read_lines(Path(path).expanduser(), given)
    dialect = find_dialect(lines, given)
    if not (rows := split_rows(lines, dialect)):
        raise ValueError(f"{Path(path).name} is empty.")

    line, header = find_header(rows, wanted, given)
    places = [find_column(name, header) for name in wanted]
    for name, place in zip(wanted, places):
        if place is None:
            raise ValueError(
                f"There is no column {name!r}, only {list(header)[:30]}. "
                + why_not_found(wanted, lines, dialect)
            )
        if places.count(place) > 1:
            raise ValueError(f"{name!r} is named twice. List it as numeric or nominal.")
    data, found = find_data(rows, line, header, given)

    if wanted:
        # Where commas or blanks part the fields, a point is seldom anything else.
        mark = "." if dialect["delimiter"] in ", " else None
        table = _convert(data, dict(zip(wanted, places)), numeric, mark, given)
        found += doubts(table, lambda n: (f"line {n}", f"pass {given.skipping(n)}"))
    else:
        table = pd.DataFrame(data.values(), index=list(data), columns=list(header))
        table = table.mask(table.isin(given.na_values)) if given.na_values else table
    # Names that were typed and then found confirm the encoding.
    if not given.encoding and (given.names or "".join(wanted).isascii()):
        found += _doubt_encoding(table, encoding)
    for doubt in found:
        warnings.warn(doubt, stacklevel=2)
    return table.reset_index(drop=True)


def _convert(
    data: Rows,
    places: dict[str, Any],
    numeric: list[str],
    mark: str | None,
    options: Options,
) -> Any:
    """Return the named columns, with the lines' numbers as the index."""
    lines = pd.Index(list(data))

    def cells(place: int) -> list[str]:
        return list(map(itemgetter(place), data.values()))

    @cache
    def every_column() -> list[set[str]]:
        return [set(cells(place)) for place in range(len(data[lines[0]]))]

    numbers = [Numbers(name, cells(places[name]), lines, options) for name in numeric]
    if proven := {column.marks[0] for column in numbers if len(column.marks) == 1}:
        mark = proven.pop() if len(proven) == 1 else None
    table = pd.DataFrame({column.name: column.read(mark) for column in numbers}, lines)
    texts = {}
    for name in list(places)[len(numeric) :]:
        column, own = cells(places[name]), options.na_values
        gaps = gap_marks(column, every_column) if own is None else {"", *own}
        text = pd.Series(column, lines)
        texts[name] = text.mask(text.isin(gaps))
    return pd.concat([table, pd.DataFrame(texts, lines)], axis=1)


def _doubt_encoding(table: Any, encoding: str) -> Iterator[str]:
    """Only Unicode can be recognized for certain, so show what a guess has given."""
    if key(encoding).startswith(("utf", "ascii")):
        return
    words = table.select_dtypes(exclude=float).to_numpy(object).flat
    for text in map(str, chain(table.columns, words)):
        if not text.isascii():
            yield (
                f"The file's encoding seems to be {encoding}, which gives the text "
                f"{text!r}. If that is right, pass encoding={encoding!r}. If not, pass "
                "the right one, such as encoding='gbk' for Chinese."
            )
            return
