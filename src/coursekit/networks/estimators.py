"""Networks as estimators: they size the layers, scale the data and call `train`."""

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels, as_targets, check_lengths
from coursekit._base.checks import check_count, check_fraction, warn
from coursekit._base.estimator import Classifier, Estimator, Regressor
from coursekit._base.types import Array, Examples, Labels, Seed
from coursekit.evaluation import Standardizer, one_hot
from coursekit.networks.history import History, sample
from coursekit.networks.network import Network, layer_outputs
from coursekit.networks.training import read_batch_size, train

Rows: TypeAlias = tuple[ArrayLike, ArrayLike]


class Factors(NamedTuple):
    """What a kind of model multiplies the "auto" η and λ by."""

    rate: float
    decay: float


@dataclass(kw_only=True, repr=False, eq=False)
class NetworkEstimator(Estimator):
    """The options and the training that all three network estimators share.

    Parameters
    ----------
    hidden : int or sequence of ints
        The units in each hidden layer; () is none.
    response, scale : as in `Network`
    epochs : int or "auto"
        "auto" is enough for 3,000 updates, and at least 20.
    learning_rate : float or "auto"
        "auto" is smaller for more inputs, wider layers and noisier updates.
    weight_decay : float or "auto"
        "auto" is stronger for fewer rows and more features. Pass 0 for none.
    batch_size, momentum, patience, restarts, snapshots, progress
        As in `train`.
    validation : float or None
        The fraction of the rows to measure a validation loss on. To give such rows
        yourself, pass them to `fit`.
    random_state : int, Generator or None

    Attributes
    ----------
    network_ : Network, which works on the scaled data
    history_ : History
    learning_rate_, weight_decay_ : floats, the values that were used
    """

    hidden: int | Sequence[int] = field(default=(64,), kw_only=False)
    response: str = "tanh"
    scale: float | None | Sequence[float | None] = None
    epochs: int | Literal["auto"] = "auto"
    learning_rate: float | Literal["auto"] = "auto"
    batch_size: int | None = 32
    momentum: float = 0.9
    weight_decay: float | Literal["auto"] = "auto"
    validation: float | None = None
    patience: int | None = None
    restarts: int = 0
    snapshots: Sequence[int] = ()
    progress: bool = False
    random_state: Seed = None

    def at_epoch(self, epoch: int) -> Self:
        """Return this model as it was after `epoch`, which must be in `snapshots`."""
        self._check_fitted()
        if epoch not in self.history_.snapshots:
            raise ValueError(
                f"There is no snapshot of epoch {epoch}, only of "
                f"{list(self.history_.snapshots)}. List it in snapshots and fit again."
            )
        earlier = copy.copy(self)
        earlier.network_ = self.history_.snapshots[epoch]
        return earlier

    def _layers(self) -> tuple[list[int], Any]:
        """Return the size and the response of each hidden layer."""
        sizes: Any = self.hidden if np.ndim(self.hidden) else [self.hidden]
        return [check_count("hidden", size) for size in sizes], self.response

    def _train(
        self, X: Array, Y: Array, held: Examples | None, auto: Factors, **design: Any
    ) -> Self:
        """Train a new network. `design` has further options of `Network`."""
        if isinstance(self.validation, tuple | list):  # they would go unscaled
            raise ValueError(
                "The model's validation is a fraction of the rows, such as 0.2. Give "
                "rows of your own to fit: model.fit(X, y, validation=...)."
            )
        rng = np.random.default_rng(self.random_state)
        hidden, response = self._layers()
        sizes = [X.shape[1], *hidden, Y.shape[1]]
        self.network_ = Network(
            sizes, response=response, scale=self.scale, random_state=rng, **design
        )
        size = read_batch_size(self.batch_size, self.network_, len(X))
        d = float(np.vdot(X, X)) / len(X)  # the number of features, if standardized
        epochs = self.epochs
        if epochs == "auto":
            epochs = max(20, math.ceil(3000 / math.ceil(len(X) / size)))
        rate = self.learning_rate
        if rate == "auto":
            # The loss curves more sharply the more that feeds into a unit, and
            # momentum piles up the noise of small batches.
            calm = min(1, size * (1 - check_fraction("momentum", self.momentum)) / 3)
            rate = auto.rate * calm / (10 + d + sum(hidden))
        decay = self.weight_decay
        if decay == "auto":  # a rule of thumb: many features can fit noise in few rows
            decay = auto.decay * min(0.2, 0.05 * min(d, 6) * d / len(X))
        self.history_: History = train(
            self.network_,
            X,
            Y,
            epochs=epochs,
            learning_rate=rate,
            batch_size=self.batch_size,
            momentum=self.momentum,
            weight_decay=decay,
            validation=held or self.validation,
            patience=self.patience,
            restarts=self.restarts,
            snapshots=self.snapshots,
            progress=self.progress,
            random_state=rng,
        )
        self.learning_rate_ = rate
        self.weight_decay_ = decay
        if epochs and _no_better_than_constant(self.network_, *sample(X, Y)):
            warn(
                "The network fits its training data no better than a constant does. "
                f"Try another learning_rate than {rate:.3g}, less weight_decay, more "
                "epochs or more hidden units, and see that X is scaled."
            )
        return self._finish_fit()


def _no_better_than_constant(network: Network, X: Array, Y: Array) -> bool:
    spread = Y.var(axis=0).sum()
    error = ((Y - layer_outputs(network, X, -1)) ** 2).sum() / len(Y)
    return bool(spread > 0 and error > 0.999 * spread)


@dataclass(kw_only=True, repr=False, eq=False)
class _SupervisedNetwork(NetworkEstimator):
    standardize: bool = True

    def _start_fit(self, X: ArrayLike) -> Array:
        X = super()._start_fit(X)
        self.scaler_ = Standardizer().fit(X) if self.standardize else None
        return self._scaled(X)

    def _scaled(self, X: Array) -> Array:
        scaler = self.scaler_
        return X if scaler is None else (X - scaler.mean_) / scaler.scale_

    def _targets(self, y: ArrayLike) -> Array:
        raise NotImplementedError

    def _read_validation(self, rows: Rows | None) -> Examples | None:
        if rows is None:
            return None
        if not isinstance(rows, tuple | list) or len(rows) != 2:
            raise ValueError(
                "fit takes validation=(X, y). To split off a fraction of the rows, "
                f"pass it to the model: {type(self).__name__}(validation=0.2)."
            )
        return scaled_examples(self, *rows)

    def _outputs(self, X: ArrayLike) -> Array:
        Q = self._read_queries(X)
        return self.network_.predict(self._scaled(Q))


def scaled_examples(model: _SupervisedNetwork, X: ArrayLike, y: ArrayLike) -> Examples:
    """Return validation rows as the inputs and targets that `model.network_` takes."""
    X = model._read_rows(X, "validation")
    Y = model._targets(y)
    check_lengths(len(X), Y, "the validation y")
    return model._scaled(X), Y


@dataclass(kw_only=True, repr=False, eq=False)
class NetworkClassifier(_SupervisedNetwork, Classifier):
    """A network with one output unit per class, or a single one for two classes.

    Parameters
    ----------
    hidden, response, epochs, random_state, … : see `NetworkEstimator`
    standardize : bool
        Whether each feature gets mean 0 and variance 1 before the first layer.
    loss : "cross_entropy" or "squared"
        The outputs are sigmoids, but for cross-entropy on three or more classes,
        where they are a softmax.

    Attributes
    ----------
    classes_ : array of shape (c,), the sorted labels
    scaler_ : Standardizer or None
    network_, history_, … : see `NetworkEstimator`

    Examples
    --------
    >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], ["same", "odd", "odd", "same"]
    >>> model = NetworkClassifier(hidden=(8,), epochs=200, random_state=0).fit(X, y)
    >>> model.predict([[1, 0]]).tolist()
    ['odd']
    """

    loss: str = "cross_entropy"

    def fit(self, X: ArrayLike, y: ArrayLike, validation: Rows | None = None) -> Self:
        """Learn the n labels y from X, of shape (n, d). `validation` is (X, y)."""
        X = self._start_fit(X)
        y = self._read_labels(y, len(X))
        self.classes_ = np.unique(y)
        likelihood = self.loss == "cross_entropy"
        output = "softmax" if likelihood and len(self.classes_) > 2 else "sigmoid"
        auto = Factors(4, 0.1) if likelihood else Factors(16, 0.01)
        Y = self._targets(y)
        held = self._read_validation(validation)
        return self._train(X, Y, held, auto, output=output, loss=self.loss)

    def _targets(self, y: ArrayLike) -> Array:
        labels = as_labels(y)
        if unseen := set(labels.tolist()) - set(self.classes_.tolist()):
            raise ValueError(
                f"The validation rows have the label {min(unseen)!r}, but no training "
                "row does. Shuffle the rows before splitting them, or drop those."
            )
        Y = one_hot(labels, self.classes_)
        return Y[:, 1:] if len(self.classes_) == 2 else Y

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return the outputs scaled to sum to 1, of shape (len(X), c)."""
        outputs = self._outputs(X)
        if len(self.classes_) == 2:
            return np.hstack([1 - outputs, outputs])
        outputs += np.finfo(float).tiny  # every sigmoid may have rounded to 0
        return outputs / outputs.sum(axis=1, keepdims=True)

    def predict(self, X: ArrayLike) -> Labels:
        """Return the most probable label for each row of X."""
        winners = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]


class NetworkRegressor(_SupervisedNetwork, Regressor):
    """A network with one linear output unit, trained on the squared loss.

    The target is always standardized for training, so its units do not matter.
    Predictions are in the original units; the losses in `history_` are not.

    Parameters
    ----------
    hidden, response, epochs, random_state, … : see `NetworkEstimator`
    standardize : bool
        Whether each feature gets mean 0 and variance 1 before the first layer.

    Attributes
    ----------
    scaler_, target_scaler_ : Standardizer; the first is None without `standardize`
    network_, history_, … : see `NetworkEstimator`

    Examples
    --------
    >>> x = np.linspace(-1, 1, 50)
    >>> y = 1000 * x**2
    >>> NetworkRegressor(random_state=0).fit(x, y).score(x, y) > 0.99
    True
    """

    def fit(self, X: ArrayLike, y: ArrayLike, validation: Rows | None = None) -> Self:
        """Learn the n targets y from X, of shape (n, d). `validation` is (X, y)."""
        X = self._start_fit(X)
        y = as_targets(y, len(X))
        self.target_scaler_ = Standardizer().fit(y)
        self._varies = bool(np.ptp(y))
        Y = self._targets(y)
        held = self._read_validation(validation)
        return self._train(X, Y, held, Factors(rate=0.7, decay=1), output="linear")

    def _targets(self, y: ArrayLike) -> Array:
        return self.target_scaler_.transform(as_targets(y))

    def predict(self, X: ArrayLike) -> Array:
        """Return the predicted target for each row of X."""
        outputs = self._outputs(X)
        if not self._varies:  # a constant target has no scale
            outputs = np.zeros_like(outputs)
        return self.target_scaler_.inverse_transform(outputs)[:, 0]
