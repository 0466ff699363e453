"""Networks as estimators: they size the layers, scale the data and call `train`."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels, as_targets, check_lengths
from coursekit._base.checks import check_count, check_fraction, check_option
from coursekit._base.estimator import Classifier, Estimator, Regressor
from coursekit._base.types import Array, Examples, Labels, Seed
from coursekit.evaluation import Standardizer, one_hot
from coursekit.networks._failures import breakdown
from coursekit.networks._runs import Run, Scale, best_run, usual_epochs
from coursekit.networks.activations import RESPONSES
from coursekit.networks.history import History
from coursekit.networks.network import Network
from coursekit.networks.training import DivergenceError, train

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
        A number trains once, for so long. "auto" starts with enough for 3,000 updates,
        and at least 20. If something is left to learn and `scale` is None, it tries
        steeper starting weights, and keeps them if they gain more than fitting noise
        would. If the loss is still falling fast, it trains four times as long.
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
    scale: Scale = None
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
        hidden = [check_count("hidden", size) for size in sizes]
        if not hidden and isinstance(self.response, str):  # as in a search over sizes
            check_option("response", self.response, RESPONSES)
            return [], []
        return hidden, self.response

    def _train(
        self, X: Array, Y: Array, held: Examples | None, auto: Factors, **design: Any
    ) -> Self:
        """Train a new network. `design` has further options of `Network`."""
        if isinstance(self.validation, tuple | list):  # they would go unscaled
            raise ValueError(
                "The model's validation is a fraction of the rows, such as 0.2. Give "
                "rows of your own to fit: model.fit(X, y, validation=...)."
            )
        if held and self.validation is not None:
            raise ValueError(
                f"The model has validation={self.validation}, and fit was given "
                "validation rows too. Leave out one of the two."
            )
        hidden, response = self._layers()
        sizes = [X.shape[1], *hidden, Y.shape[1]]
        size = len(X)
        if self.batch_size is not None:
            size = check_count("batch_size", self.batch_size)
        rate, decay = self._rate_and_decay(X, sum(hidden), size, auto)
        given_rng = np.random.default_rng(self.random_state)
        unused_rng = copy.deepcopy(given_rng)
        # Every run draws the same numbers, and so holds out the same rows.
        rngs = chain([given_rng], map(copy.deepcopy, repeat(unused_rng)))

        def run(scale: Scale, epochs: int) -> Run:
            rng = next(rngs)
            network = Network(
                sizes, response=response, scale=scale, random_state=rng, **design
            )
            history = train(
                network,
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
            return Run(network, history)

        if self.epochs == "auto":
            epochs = usual_epochs(len(X), size)
            kept = best_run(run, self.scale, epochs, (X, Y), self._targets_per_row())
        else:
            kept = run(self.scale, self.epochs)
        check_outcome(kept.network, kept.history, (X, Y), rate)
        self.network_ = kept.network
        self.history_: History = kept.history
        self.learning_rate_ = rate
        self.weight_decay_ = decay
        return self._finish_fit()

    def _targets_per_row(self) -> int:
        return 1

    def _rate_and_decay(
        self, X: Array, units: int, batch_size: int, auto: Factors
    ) -> tuple[float, float]:
        d = float(np.vdot(X, X)) / len(X)  # the number of features, if standardized
        rate = self.learning_rate
        if rate == "auto":
            # The loss curves more sharply the more that feeds into a unit, and
            # momentum piles up the noise of small batches.
            momentum = check_fraction("momentum", self.momentum)
            calm = min(1, batch_size * (1 - momentum) / 3)
            rate = auto.rate * calm / (10 + d + units)
        decay = self.weight_decay
        if decay == "auto":  # a rule of thumb: many features can fit noise in few rows
            decay = auto.decay * min(0.2, 0.05 * min(d, 6) * d / len(X))
        return rate, decay


def check_outcome(
    network: Network, history: History, data: Examples, learning_rate: float
) -> None:
    """Refuse a network that its training has ruined, although its loss is finite."""
    if harm := breakdown(network, history, *data):
        raise DivergenceError(
            f"Training failed with learning_rate={learning_rate:.3g}: {harm}. "
            f"Try learning_rate={learning_rate / 10:.3g}, or less weight_decay."
        )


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
