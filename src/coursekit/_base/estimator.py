"""What all estimators share: parameters, fitted state and scikit-learn's protocol."""

import inspect
from collections.abc import Iterable, Set
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import (
    as_labels,
    as_matrix,
    as_targets,
    check_columns,
    column_names,
)
from coursekit._base.checks import check_option
from coursekit._base.types import Array, Labels


class NotFittedError(ValueError, AttributeError):
    """A model was used before its `fit`."""


def _same(a: Any, b: Any) -> bool:
    return a is b or np.array_equal(a, b)


class Estimator:
    """A model whose constructor only stores parameters, as in scikit-learn.

    `fit` starts with `_start_fit` and returns `_finish_fit()`. Whatever uses the
    fitted model starts with `_read_queries` or `_check_fitted`.
    """

    _fitted = False
    _replaced: dict[str, Any] = {}  # the fitted values of options assigned since `fit`

    def __setattr__(self, name: str, value: object) -> None:
        could_be_option = not name.startswith("_") and not name.endswith("_")
        if self._fitted and could_be_option and name != "progress":
            # A preset has options that its constructor fixes.
            fields = getattr(self, "__dataclass_fields__", ())
            if name in self.get_params() or name in fields:
                self._replaced = {name: getattr(self, name)} | self._replaced
        super().__setattr__(name, value)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the constructor's parameters by name."""
        names = inspect.signature(type(self)).parameters
        return {name: getattr(self, name) for name in names}

    def set_params(self, **params: Any) -> Self:
        """Change parameters. Call `fit` again before using the model."""
        known = self.get_params()
        for name, value in params.items():
            if name not in known:
                raise ValueError(
                    f"{type(self).__name__} has no parameter {name!r}. "
                    f"Choose from {', '.join(known)}."
                )
            setattr(self, name, value)
            self._fitted = False  # or it would answer with the old parameters
        return self

    def __repr__(self) -> str:
        defaults = inspect.signature(type(self)).parameters
        changed = [
            f"{name}={value!r}"
            for name, value in self.get_params().items()
            if repr(value) != repr(defaults[name].default)
        ]
        return f"{type(self).__name__}({', '.join(changed)})"

    def _start_fit(self, X: ArrayLike) -> Array:
        """Return the training rows as a private copy, and remember their columns."""
        self._fitted = False  # a fit that fails must not leave half a model in use
        matrix = as_matrix(X)
        self.n_features_in_ = matrix.shape[1]
        vars(self).pop("feature_names_in_", None)
        names = column_names(X)
        if names:
            self.feature_names_in_ = np.fromiter(names, dtype=object)
        return matrix

    def _finish_fit(self) -> Self:
        self._fitted = True
        self._replaced = {}
        return self

    def _check_fitted(self) -> None:
        if not self._fitted:
            raise NotFittedError(
                f"This {type(self).__name__} is not fitted yet. Call fit first, and "
                "again after set_params."
            )
        if self._replaced:
            changed = {
                name
                for name, fitted_value in self._replaced.items()
                if not _same(fitted_value, getattr(self, name))
            }
            self._apply_options(changed)
            self._replaced = {}

    def _apply_options(self, changed: Set[str]) -> None:
        """Obey options that were assigned after `fit`, or else refuse to answer."""
        if changed:
            raise NotFittedError(
                f"This {type(self).__name__} was fitted before its "
                f"{' and '.join(sorted(changed))} changed. Call fit again."
            )

    def _read_queries(self, X: ArrayLike, name: str = "X") -> Array:
        self._check_fitted()
        return self._read_rows(X, name)

    def _read_rows(self, X: ArrayLike, name: str) -> Array:
        """Return new rows as a matrix, refusing columns that differ from `fit`'s."""
        fitted = list(getattr(self, "feature_names_in_", []))
        check_columns(X, name, fitted, f"Pass {name}[model.feature_names_in_].")
        return as_matrix(X, name, self.n_features_in_)

    def get_metadata_routing(self) -> Any:
        """Tell scikit-learn that no method wants metadata, such as sample weights."""
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=type(self).__name__)
        # A pipeline's `score` passes sample_weight=None, and expects it to be known.
        request.score.add_request(param="sample_weight", alias=None)
        return request

    def __sklearn_is_fitted__(self) -> bool:
        return self._fitted

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # only scikit-learn calls this method

        supervised = isinstance(self, Classifier | Regressor)
        tags = utils.Tags(None, utils.TargetTags(required=supervised))
        if isinstance(self, Classifier):
            tags.estimator_type = "classifier"
            tags.classifier_tags = utils.ClassifierTags(multi_class=self._multi_class)
        if isinstance(self, Regressor):
            tags.estimator_type = "regressor"
            tags.regressor_tags = utils.RegressorTags()
        if isinstance(self, Transformer):
            tags.transformer_tags = utils.TransformerTags()
        return tags


class Transformer(Estimator):
    """An estimator that maps each row to a new row."""

    # Under this name scikit-learn's `clone` keeps the setting.
    _sklearn_output_config = {"transform": "default"}

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        raise NotImplementedError

    def _transform(self, X: ArrayLike) -> Array:
        raise NotImplementedError

    def _output_names(self, input_names: list[str]) -> list[str]:
        return input_names

    def transform(self, X: ArrayLike) -> Any:
        """Return the new rows: an array, or a data frame after `set_output`."""
        rows = self._transform(X)
        if self._sklearn_output_config["transform"] == "default":
            return rows
        import pandas  # only a user who asked for its frames needs it

        index = X.index if isinstance(X, pandas.DataFrame | pandas.Series) else None
        return pandas.DataFrame(rows, index, self.get_feature_names_out())

    def fit_transform(self, X: ArrayLike, y: object = None) -> Any:
        """Fit on X, then transform it."""
        return self.fit(X).transform(X)

    def set_output(self, *, transform: str | None = None) -> Self:
        """Make `transform` give a "pandas" data frame, or by "default" an array."""
        if transform is not None:
            check_option("transform", transform, ["default", "pandas"])
            self._sklearn_output_config = {"transform": transform}
        return self

    def get_feature_names_out(
        self, input_features: Iterable[object] | None = None
    ) -> Labels:
        """Return the names of the columns that `transform` gives."""
        self._check_fitted()
        seen = [str(name) for name in getattr(self, "feature_names_in_", [])]
        names = seen or [f"x{j}" for j in range(self.n_features_in_)]
        given = names if input_features is None else [str(n) for n in input_features]
        agrees = given == seen if seen else len(given) == len(names)
        if not agrees:
            raise ValueError(f"input_features={given} differs from fit's {names}.")
        return np.array(self._output_names(given), dtype=object)


class Classifier(Estimator):
    """An estimator that predicts labels."""

    _multi_class = True

    def _read_labels(self, y: ArrayLike, n_rows: int) -> Labels:
        """Return the training labels, and refuse what look like measurements."""
        labels = as_labels(y, n_rows)
        if labels.dtype.kind == "f" and (labels % 1).any():
            count = len(np.unique(labels))
            if count > 20 or count > max(5, n_rows / 2):
                raise ValueError(
                    f"y looks continuous: it has {count} values, with fractions, in "
                    f"{n_rows} rows. To predict a quantity, use a regressor, such as "
                    "KNNRegressor or NetworkRegressor. If they are classes, pass them "
                    "as text."
                )
        return labels

    def predict(self, X: ArrayLike) -> Labels:
        raise NotImplementedError

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return the accuracy: the share of rows whose label is predicted."""
        predicted = self.predict(X)
        labels = as_labels(y, len(predicted))
        if (labels.dtype.kind == "U") != (predicted.dtype.kind == "U"):
            raise ValueError(
                f"y has labels like {labels.tolist()[0]!r}, but fit saw labels like "
                f"{predicted.tolist()[0]!r}. Use text in both or numbers in both."
            )
        return float(np.mean(predicted == labels))


class Regressor(Estimator):
    """An estimator that predicts numbers."""

    def predict(self, X: ArrayLike) -> Array:
        raise NotImplementedError

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Return R²: 1 for a perfect fit, 0 for one no better than the mean of y."""
        predicted = self.predict(X)
        targets = as_targets(y, len(predicted))
        if np.ptp(targets) == 0:
            return float(np.allclose(predicted, targets, rtol=1e-12, atol=0))
        residual = np.hypot.reduce(targets - predicted)  # hypot cannot underflow
        spread = np.hypot.reduce(targets - targets.mean())
        return float(1 - (residual / spread) ** 2)
