"""Splitting, scaling and scoring data, so that a model is judged on unseen rows."""

import copy
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import (
    as_array,
    as_labels,
    as_matrix,
    as_targets,
    check_leave_one_out,
    check_lengths,
    is_plain_text,
)
from coursekit._base.checks import check_count, check_share
from coursekit._base.estimator import Estimator, Regressor, Transformer
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices, Labels, Seed

__all__ = [
    "Standardizer",
    "cross_validate",
    "folds",
    "leave_one_out",
    "one_hot",
    "train_test_split",
]


class Model(Protocol):
    """What is asked of a model, be it the kit's or scikit-learn's."""

    def get_params(self, deep: bool = True) -> dict[str, Any]: ...
    def fit(self, X: ArrayLike, y: ArrayLike) -> Self: ...
    def predict(self, X: ArrayLike) -> Labels: ...
    def score(self, X: ArrayLike, y: ArrayLike) -> float: ...


def _unfitted_copy(model: Model) -> Model:
    """Return a new model of the same class, with copies of the same parameters."""
    return type(model)(**copy.deepcopy(model.get_params(deep=False)))


def _as_rows(data: Any, name: str) -> Any:
    """Return `data` with its values unjudged. A data frame keeps its column names."""
    if hasattr(data, "iloc"):
        return data
    array = as_array(data, name)
    if array.ndim == 0:
        raise ValueError(f"{name} is {data!r}. Pass one entry for each row.")
    if array.dtype == object and all(is_plain_text(value) for value in array.flat):
        return array.astype(str)
    return array


def _pick(rows: Any, index: Indices) -> Any:
    return rows.iloc[index] if hasattr(rows, "iloc") else rows[index]


def _read_examples(model: Model, X: Any, y: ArrayLike) -> tuple[Any, Labels]:
    """Check all the rows at once, so that a bad one is named by its own number."""
    if isinstance(model, type):
        raise ValueError(f"model is a class. Pass a model, like {model.__name__}().")
    # Another library's model judges its own rows: a pipeline may fill the gaps.
    X = as_matrix(X) if isinstance(model, Estimator) else _as_rows(X, "X")
    if X.ndim == 1 and X.dtype.kind in "biuf":
        X = np.asarray(X)[:, None]
    if isinstance(model, Regressor):
        return X, as_targets(y, len(X))
    return X, as_labels(y, len(X))


def _places(n: int, groups: ArrayLike | None, random_state: Seed) -> Indices:
    """Shuffle the groups, and return for each row the place of its group."""
    labels = np.arange(n) if groups is None else as_labels(groups, n, "groups")
    _, first, group = np.unique(labels, return_index=True, return_inverse=True)
    # In the order of their first rows, so that the groups' names do not matter.
    shuffled = np.random.default_rng(random_state).permutation(first.argsort())
    return shuffled.argsort()[group]


def train_test_split(
    X: Any,
    y: Any,
    *,
    test_size: float = 0.25,
    random_state: Seed = None,
    groups: ArrayLike | None = None,
) -> tuple[Any, Any, Any, Any]:
    """Shuffle the rows and set a fraction of them aside for testing.

    Parameters
    ----------
    X, y : arrays, lists or data frames with n rows each
    test_size : float
        The fraction of rows to set aside, between 0 and 1, rounded up to whole rows.
    random_state : int, Generator or None
    groups : array of shape (n,), optional
        Rows of one group, such as copies or one person's rows, stay on one side.

    Returns
    -------
    X_train, X_test, y_train, y_test
        Data frames stay data frames; anything else becomes an array.

    Examples
    --------
    >>> parts = train_test_split(range(8), range(8), random_state=0)
    >>> [len(part) for part in parts]
    [6, 2, 6, 2]
    """
    X, y = _as_rows(X, "X"), _as_rows(y, "y")
    n = len(X)
    check_lengths(n, y)
    n_test = check_share("test_size", test_size, n)
    places = _places(n, groups, random_state)
    order = places.argsort(kind="stable")
    last_place = places[order[n_test - 1]]
    n_test = int(np.sum(places <= last_place))
    if n_test == n:
        raise ValueError(
            "The test set takes every group, so no training rows are left. Lower "
            "test_size, or pass smaller groups."
        )
    test, train = order[:n_test], order[n_test:]
    return _pick(X, train), _pick(X, test), _pick(y, train), _pick(y, test)


def folds(
    n: int,
    n_folds: int = 5,
    *,
    random_state: Seed = None,
    groups: ArrayLike | None = None,
) -> list[tuple[Indices, Indices]]:
    """Deal n row numbers into folds, and return (train, held out) for each fold.

    Rows with the same entry in `groups` go into one fold.

    Examples
    --------
    >>> [len(held_out) for train, held_out in folds(7, 3, random_state=0)]
    [3, 2, 2]
    """
    check_count("n_folds", n_folds, least=2)
    check_count("n", n)
    places = _places(n, groups, random_state)
    count = places.max() + 1
    if n_folds > count:
        what = "rows" if groups is None else "groups of rows"
        raise ValueError(
            f"n_folds={n_folds} is more than the {count} {what}. Lower it."
        )
    splits = []
    for part in np.array_split(np.arange(count), n_folds):
        held_out = np.isin(places, part)
        splits.append((np.flatnonzero(~held_out), np.flatnonzero(held_out)))
    return splits


def cross_validate(
    model: Model,
    X: ArrayLike,
    y: ArrayLike,
    *,
    n_folds: int = 5,
    random_state: Seed = None,
    groups: ArrayLike | None = None,
) -> Array:
    """Score a fresh copy of `model` on each fold, after fitting it on the others.

    Rows with the same entry in `groups` go into one fold.

    Returns
    -------
    scores : array of shape (n_folds,)
        The model's own `score`: accuracy for a classifier, R² for a regressor.

    Examples
    --------
    >>> from coursekit.neighbors import KNNClassifier
    >>> X, y = [0, 1, 2, 10, 11, 12], [0, 0, 0, 1, 1, 1]
    >>> cross_validate(KNNClassifier(), X, y, n_folds=3, random_state=0)
    array([1., 1., 1.])
    """
    X, y = _read_examples(model, X, y)
    splits = folds(len(X), n_folds, random_state=random_state, groups=groups)
    smallest = min(len(held_out) for _, held_out in splits)
    if isinstance(model, Regressor) and smallest < 2:
        raise ValueError(
            f"n_folds={n_folds} of {len(X)} rows leaves a fold of one row, which has "
            "no R². Lower n_folds, or use leave_one_out."
        )
    scores = []
    for train, held_out in splits:
        fitted = _unfitted_copy(model).fit(_pick(X, train), y[train])
        scores.append(fitted.score(_pick(X, held_out), y[held_out]))
    return np.array(scores)


def leave_one_out(model: Model, X: ArrayLike, y: ArrayLike) -> Labels:
    """Predict each row with a fresh copy of `model` fitted on all the other rows.

    Returns
    -------
    predictions : array of shape (n,)

    Examples
    --------
    >>> from coursekit.neighbors import KNNClassifier
    >>> leave_one_out(KNNClassifier(), [0, 1, 5], ["a", "a", "b"]).tolist()
    ['a', 'a', 'a']
    """
    X, y = _read_examples(model, X, y)
    check_leave_one_out(X)
    predictions = []
    for i in range(len(X)):
        others = np.delete(np.arange(len(X)), i)
        fitted = _unfitted_copy(model).fit(_pick(X, others), y[others])
        predictions.append(fitted.predict(_pick(X, np.array([i]))))
    return np.concatenate(predictions)


class Standardizer(Transformer):
    """Shift and scale each feature to mean 0 and standard deviation 1.

    Fit it on the training rows alone, then transform training and test rows alike.

    Attributes
    ----------
    mean_, scale_ : arrays of shape (d,)
        A constant feature has scale 1, so it becomes 0.

    Examples
    --------
    >>> Standardizer().fit_transform([[1, 100], [3, 500]])
    array([[-1., -1.],
           [ 1.,  1.]])
    """

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Measure each feature's mean and standard deviation; `y` is ignored."""
        X = self._start_fit(X)
        # Values that differ only by rounding, like 0.3 and 0.1 + 0.2, count as equal.
        span = np.ptp(X, axis=0)
        size = np.abs(X[0])
        constant = span <= 2 * np.spacing(size)
        self.mean_ = np.where(constant, X[0], X.mean(axis=0))
        spread = np.hypot.reduce(X - self.mean_, axis=0) / np.sqrt(len(X))
        unit = np.where(span > 0, np.maximum(size, 1), 1)  # keeps the rounding tiny
        self.scale_ = np.where(constant, unit, spread)
        return self._finish_fit()

    def _transform(self, X: ArrayLike) -> Array:
        return (self._read_queries(X) - self.mean_) / self.scale_

    def inverse_transform(self, X: ArrayLike) -> Array:
        """Return standardized rows in their original units."""
        return self._read_queries(X) * self.scale_ + self.mean_


def one_hot(values: ArrayLike, categories: ArrayLike | None = None) -> Array:
    """Turn a nominal column into one 0/1 column per category.

    Parameters
    ----------
    values : array of shape (n,)
    categories : array of shape (c,), optional
        The columns, in order; by default the sorted distinct values. Pass the
        training categories to encode test rows the same way.

    Returns
    -------
    array of shape (n, c)

    Examples
    --------
    >>> one_hot(["red", "blue", "red"])
    array([[0., 1.],
           [1., 0.],
           [0., 1.]])
    """
    values = as_labels(values, name="values")
    known = np.unique(values) if categories is None else categories
    known = as_labels(known, name="categories")
    if len(set(known.tolist())) < len(known):
        raise ValueError(f"categories={known.tolist()} has repeats. List each once.")
    check_size(len(values) * len(known), "one-hot values")
    matches = values[:, None] == known
    found = matches.any(axis=1)
    if not found.all():
        row = found.argmin()
        raise ValueError(
            f"values at row {row} is {values.tolist()[row]!r}, which is not among "
            f"{known.tolist()}. Add it to categories or drop the row."
        )
    return matches.astype(np.float64)
