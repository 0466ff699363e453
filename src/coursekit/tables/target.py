"""Part a table into its features and its target."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pandas import DataFrame, Series

FEWEST_ROWS = 30  # so that 15 neighbors are left after a test split and a fold


def split_target(table: DataFrame, target: str) -> tuple[DataFrame, Series]:
    """Return the features and the target, without the rows whose target is a gap.

    Parameters
    ----------
    table : pandas.DataFrame
    target : str, the name of the column to predict

    Raises
    ------
    ValueError
        If the table has too little in it to choose a model and to test it.

    Examples
    --------
    >>> from coursekit.datasets import penguins_csv
    >>> from coursekit.tables import read_table
    >>> X, y = split_target(read_table(penguins_csv(), "body_mass_g", "sex"), "sex")
    >>> X.shape, y.shape
    ((333, 1), (333,))
    """
    if target not in table.columns:
        raise ValueError(
            f"The target {target!r} is not among the columns {list(table.columns)}. "
            "List it as nominal to classify, or as numeric for regression."
        )
    known = table.dropna(subset=target)
    X, y = known.drop(columns=target), known[target]
    count = y.nunique()
    if len(y) < FEWEST_ROWS or count < 2:
        raise ValueError(
            f"{target!r} has {count} different values in {len(y)} rows. To choose and "
            f"test a model, we need at least 2 values and {FEWEST_ROWS} rows."
        )
    if y.dtype.kind not in "iuf" and count > len(y) / 2:
        raise ValueError(
            f"{target!r} has {count} classes in {len(y)} rows, so most have a single "
            "example. If it is a quantity, list it as numeric."
        )
    if not X.count().any():
        raise ValueError(f"No column but {target!r} has values. Name some features.")
    return X, y
