"""Read data as users bring it, once, at the door, so an algorithm is only itself."""

import math
import reprlib
from collections.abc import (
    Hashable,
    Iterator,
    Mapping,
    Sequence,
    Set,
    Sized,
    ValuesView,
)
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from coursekit._base.types import Array, Labels

LARGEST = 1e100  # sums of squares of such numbers still fit in a float
AXES = "row", "column"
ENCODE = "Turn categories into numbers with one_hot, or leave the column out."


def _place(
    name: str, index: Sequence[int | np.intp], axes: Sequence[str] = AXES
) -> str:
    where = ", ".join(f"{axis} {i}" for axis, i in zip(axes, index))
    return f"{name} at {where}" if where else name


def _is_missing(value: object) -> bool:
    # pandas' NA is recognized by name, because it refuses to be compared.
    if value is None or type(value).__name__ == "NAType":
        return True
    return not isinstance(value, np.ndarray) and bool(value != value)


def is_plain_text(value: object) -> bool:
    """Tell text from its subclasses: NumPy garbles the members of an enumeration."""
    return type(value) in (str, np.str_)


def as_array(data: Any, name: str) -> NDArray[Any]:
    """Convert without judging the values: mixed ones stay the objects they were."""
    if hasattr(data, "toarray"):
        raise ValueError(f"{name} is a sparse matrix. Pass {name}.toarray().")
    if isinstance(data, Iterator | Set | Mapping | ValuesView):
        raise ValueError(
            f"{name} is a {type(data).__name__}, which has no numbered rows. "
            "Pass a list, an array or a data frame."
        )
    if np.ma.is_masked(data):
        return data.astype(object).filled(np.nan)
    try:
        array = np.asarray(data)
    except ValueError:
        lengths = [len(row) if hasattr(row, "__len__") else 1 for row in data]
        odd = next((i for i, n in enumerate(lengths) if n != lengths[0]), None)
        if odd is None:
            raise ValueError(f"{name} is not a table: its cells hold lists.") from None
        raise ValueError(
            f"{name} has {lengths[0]} values in row 0 but {lengths[odd]} in row {odd}. "
            "Give every row the same length."
        ) from None
    if array.dtype.kind in "UST":  # NumPy has turned any numbers among text into text
        return np.asarray(data, dtype=object)
    return array


def _reads_as_number(text: str | bytes) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _fix_for_text(text: str | bytes, for_categories: str) -> str:
    if _reads_as_number(text):
        return "Convert it to a number, for instance with .astype(float)."
    if _reads_as_number(str(text).replace(",", ".")):
        return "If that is a decimal comma, read the file with decimal=','."
    if not any(letter.isalnum() for letter in str(text)):
        return "If that marks a missing value, drop the row or fill it in."
    return for_categories


def _from_objects(array: NDArray[Any], name: str, for_categories: str) -> Array:
    texts = {i: v for i, v in np.ndenumerate(array) if isinstance(v, str | bytes)}
    if texts:
        # One "?" makes pandas read a whole column as text: point at the "?".
        index = min(texts, key=lambda i: _reads_as_number(texts[i]))
        text = texts[index]
        fix = _fix_for_text(text, for_categories)
        raise ValueError(f"{_place(name, index)} is the text {str(text)!r}. {fix}")
    numbers = np.empty(array.shape)
    for index, value in np.ndenumerate(array):
        if isinstance(value, np.complexfloating):
            value = complex(value)  # float() refuses this, but only warns about NumPy's
        try:
            numbers[index] = np.nan if _is_missing(value) else float(value)
        except (TypeError, ValueError, OverflowError):
            fix = "Convert it to a real number."
            if isinstance(value, list | tuple | np.ndarray):
                fix = f"If each cell holds a whole point, pass np.stack({name})."
            raise ValueError(
                f"{_place(name, index)} is {reprlib.repr(value)}. {fix}"
            ) from None
    return numbers


def as_numbers(data: ArrayLike, name: str, for_categories: str = ENCODE) -> Array:
    """Return a new float64 array of the same shape, with finite values only."""
    array = as_array(data, name)
    if array.dtype.kind == "O":
        array = _from_objects(array, name, for_categories)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} holds {array.dtype} values. Convert them to floats.")
    with np.errstate(over="ignore"):  # a long double may overflow; see below
        numbers = np.array(array, dtype=np.float64, order="C")
    if numbers.size and not -LARGEST <= numbers.min() <= numbers.max() <= LARGEST:
        index = tuple(np.argwhere(~(np.abs(numbers) <= LARGEST))[0])
        value = numbers[index]
        place = _place(name, index)
        if np.isnan(value):
            raise ValueError(f"{place} is missing (NaN). Drop the row or fill it in.")
        if np.isinf(value):
            raise ValueError(f"{place} is {value}. Drop the row or replace the value.")
        raise ValueError(f"{place} is {value:g}, beyond ±{LARGEST:g}. Rescale {name}.")
    return numbers


def check_shape(array: NDArray[Any], good: bool, name: str, fix: str) -> None:
    """Refuse an array whose shape is not good."""
    if not good:
        raise ValueError(f"{name} has shape {array.shape}. {fix}")


def check_values(
    values: Array,
    good: NDArray[np.bool_],
    name: str,
    need: str,
    axes: Sequence[str] = AXES,
) -> None:
    """Refuse the first value that is not good, and say what is needed."""
    if not good.all():
        index = np.unravel_index(good.argmin(), good.shape)
        raise ValueError(
            f"{_place(name, index, axes)} is {values[index]:g}, but {need}"
        )


def as_matrix(X: ArrayLike, name: str = "X", n_features: int | None = None) -> Array:
    """Return a new (n, d) float64 array. A flat input is n points of one feature."""
    if X is None or isinstance(X, str):
        raise ValueError(
            f"{name} is {X!r}. Pass the numbers, with a row for each point."
        )
    matrix = as_numbers(X, name)
    if matrix.ndim == 0:
        raise ValueError(f"{name} is the single number {matrix}. Pass [{matrix}].")
    if matrix.ndim > 2:
        raise ValueError(
            f"{name} has shape {matrix.shape}, but needs one row per point. "
            f"Flatten each point with {name}.reshape(len({name}), -1)."
        )
    if len(matrix) == 0:
        raise ValueError(f"{name} has no rows. Pass at least one point.")
    if matrix.ndim == 1:
        if n_features not in (None, 1):
            raise ValueError(
                f"{name} is flat, which means {len(matrix)} points of one feature, but "
                f"{n_features} features are expected. For a single point, pass "
                f"[{name}] or {name}.reshape(1, -1)."
            )
        matrix = matrix[:, None]
    if matrix.shape[1] == 0:
        raise ValueError(f"{name} has no columns. Pass at least one feature.")
    if n_features not in (None, matrix.shape[1]):
        raise ValueError(
            f"{name} has {matrix.shape[1]} features, but {n_features} are expected. "
            "Pass the same columns as in the training data."
        )
    return matrix


def column_names(X: object) -> list[Hashable]:
    """Return a data frame's column names, as they are. Anything else has none."""
    return list(getattr(X, "columns", ()))


def check_columns(X: object, name: str, expected: list[Hashable], fix: str) -> None:
    """Refuse a data frame whose column names are not the expected ones, if any."""
    names = column_names(X)
    if not names or not expected:
        return
    if [str(column) for column in names] != [str(column) for column in expected]:
        fault = "in another order" if set(names) == set(expected) else "changed"
        if set(expected) - set(names):  # then `fix` could not pick them out
            fix = "Give it those columns, under those names."
        raise ValueError(
            f"The columns of {name} are {fault}: {names}, but the training data had "
            f"{expected}. {fix}"
        )


def check_lengths(n_rows: int, y: Sized, name: str = "y") -> None:
    """Refuse a `y` that does not have one entry for each of X's rows."""
    if len(y) != n_rows:
        raise ValueError(
            f"X has {n_rows} rows but {name} has {len(y)}. Pass one value per row."
        )


def check_leave_one_out(X: Array) -> None:
    """Refuse data that has no rows left once one is left out."""
    if len(X) < 2:
        raise ValueError("X has 1 row, and leaving it out leaves none. Add data.")


def _as_column(y: ArrayLike | None, n_rows: int | None, name: str) -> NDArray[Any]:
    if y is None:
        raise ValueError(f"{name} is None. Pass one value for each row of X.")
    column = as_array(y, name)
    if column.ndim == 2 and column.shape[1] == 1:
        column = column[:, 0]
    check_shape(column, column.ndim == 1, name, "Pass one value per row.")
    if n_rows is not None:
        check_lengths(n_rows, column, name)
    return column


def as_targets(y: ArrayLike, n_rows: int | None = None, name: str = "y") -> Array:
    """Return regression targets as a new flat float64 array."""
    fix = "Regression needs numbers. To predict labels, use a classifier."
    return as_numbers(_as_column(y, n_rows, name), name, fix)


def as_labels(y: ArrayLike, n_rows: int | None = None, name: str = "y") -> Labels:
    """Return class labels as a new flat array of the values that were given."""
    labels = _as_column(y, n_rows, name)
    if labels.dtype.kind in "fOMm":
        for row, label in enumerate(labels.tolist()):
            infinite = isinstance(label, float) and math.isinf(label)
            if infinite or _is_missing(label):
                raise ValueError(
                    f"{name} at row {row} is {labels[row]}, not a label. Drop the row."
                )
    if labels.dtype.kind == "O":
        try:
            sorted(set(labels))
        except TypeError:
            kinds = " and ".join(sorted({type(label).__name__ for label in labels}))
            raise ValueError(
                f"{name} holds {kinds} labels, which cannot be sorted. Use one type."
            ) from None
        if all(is_plain_text(v) or isinstance(v, Real | np.bool_) for v in labels):
            return np.array(labels.tolist())
    return labels.copy()
