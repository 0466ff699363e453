"""Part a table into its features and its target."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

FEWEST_ROWS = 30  # so that 15 neighbors are left after a test split and a fold


def _is_known(column: Any) -> NDArray[np.bool_]:
    if hasattr(column, "notna"):
        return column.notna().to_numpy()
    return ~np.isnan(column) if column.dtype.kind == "f" else column != ""


def split_target(table: Any, target: str) -> tuple[Any, Any]:
    """Return the features and the target, without the rows whose target is a gap.

    Parameters
    ----------
    table : pandas.DataFrame, or the dictionary of arrays from `read_pasted`
    target : str, the name of the column to predict

    Returns
    -------
    X, y : a table of the same kind, and one column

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
    if target not in table:
        raise ValueError(
            f"The target {target!r} is not among the columns {list(table)}. "
            "List it as nominal to classify, or as numeric for regression."
        )
    known = _is_known(table[target])
    y = table[target][known]
    if isinstance(table, dict):
        X = {name: table[name][known] for name in table if name != target}
    else:
        X = table[known].drop(columns=target)
    count = len(set(y.tolist()))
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
    if not any(_is_known(X[name]).any() for name in X):
        raise ValueError(f"No column but {target!r} has values. Name some features.")
    return X, y
