"""A single neuron, and the three rules by which it learns."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels, as_numbers, check_shape
from coursekit._base.checks import check_count, check_option, check_positive
from coursekit._base.estimator import Classifier
from coursekit._base.types import Array, Labels, Seed
from coursekit.evaluation import Standardizer
from coursekit.networks.activations import sigmoid, step
from coursekit.networks.descent import batches
from coursekit.networks.training import DivergenceError


def update(w: Array, X: Array, y: Array, eta: float, rule: str) -> Array:
    """Return the weights after one step. Column 0 of X is all 1s, for the bias."""
    z = X @ w
    y_hat = step(z) if rule == "threshold" else sigmoid(z)
    delta = y - y_hat
    if rule == "squared":
        delta = delta * y_hat * (1 - y_hat)
    return w + eta * (delta @ X) / len(X)


def mean_loss(w: Array, X: Array, y: Array, rule: str) -> float:
    """Return the rule's loss per example; for "threshold", the fraction of mistakes."""
    z = X @ w
    if rule == "threshold":
        return float(np.mean(step(z) != y))
    if rule == "squared":
        return float(np.mean((y - sigmoid(z)) ** 2) / 2)
    # ŷ can round to 0 or 1, so the cross-entropy is taken from z.
    return float(np.mean(np.logaddexp(0, (1 - 2 * y) * z)))


@dataclass(repr=False, eq=False)
class Perceptron(Classifier):
    """One neuron that tells two classes apart by the sign of z = w · x + b.

    Parameters
    ----------
    rule : "likelihood", "squared" or "threshold"
        The first two descend a sigmoid's cross-entropy or squared loss, averaged
        over all examples. The third is Rosenblatt's: one example at a time.
    epochs : int
        Passes through the data. The threshold rule ends once no example is wrong.
    learning_rate : float or "auto"
        "auto" is small enough that neither sigmoid rule can raise its loss.
    start : array of shape (1 + d,) or None
        The initial bias, then the initial weights. None is all zeros.
    standardize : bool
        Whether each feature gets mean 0 and variance 1 first. If so, all weights
        apply to the standardized features.
    shuffle : bool
        Whether the threshold rule takes the examples in a new order each epoch.
    random_state : int, Generator or None

    Attributes
    ----------
    classes_ : array of shape (2,), the sorted labels; the second has the target 1
    weights_, bias_ : array of shape (d,), and float
    path_ : array of shape (1 + epochs run, 1 + d), bias and weights after each epoch
    loss_ : array with the loss per example for each row of `path_`; row 0 is the start
    learning_rate_ : float, the value that was used
    scaler_ : Standardizer or None

    Examples
    --------
    >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], ["no", "no", "no", "yes"]
    >>> Perceptron().fit(X, y).predict([[0, 1], [1, 1]]).tolist()
    ['no', 'yes']
    """

    rule: str = "likelihood"
    _: KW_ONLY
    epochs: int = 200
    learning_rate: float | Literal["auto"] = "auto"
    start: ArrayLike | None = None
    standardize: bool = True
    shuffle: bool = True
    random_state: Seed = None

    _multi_class = False

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Learn the n labels y, of two kinds, from X, of shape (n, d)."""
        X = self._start_fit(X)
        check_option("rule", self.rule, ["likelihood", "squared", "threshold"])
        self.scaler_ = Standardizer().fit(X) if self.standardize else None
        X = self._inputs(X)
        y = self._targets(as_labels(y, len(X)))
        eta = self._read_rate(X)
        size = X.shape[1]
        w = np.zeros(size) if self.start is None else as_numbers(self.start, "start")
        fix = f"Pass {size} numbers: the bias, then a weight for each feature."
        check_shape(w, w.shape == (size,), "start", fix)
        online = self.rule == "threshold"
        rng = np.random.default_rng(self.random_state) if self.shuffle else None
        with np.errstate(over="ignore", invalid="ignore"):  # the loss will tell
            path = [w]
            loss = [mean_loss(w, X, y, self.rule)]
            for _ in range(check_count("epochs", self.epochs, least=0)):
                if online and loss[-1] == 0:
                    break
                for batch in batches(X, y, 1 if online else len(X), rng):
                    w = update(w, *batch, eta, self.rule)
                path.append(w)
                loss.append(mean_loss(w, X, y, self.rule))
            # δ is bounded, so steps that are too long seldom overflow: they go uphill.
            uphill = not online and loss[-1] > loss[0] * (1 + 1e-9)
            if uphill or not np.isfinite(X @ w).all():
                raise DivergenceError(
                    f"Training diverged with learning_rate={eta:g}: it ended worse "
                    "than it began. Lower it, or pass learning_rate='auto'."
                )
        self.path_ = np.array(path)
        self.loss_ = np.array(loss)
        self.bias_, self.weights_ = float(w[0]), w[1:]
        self.learning_rate_ = eta
        return self._finish_fit()

    def _inputs(self, X: Array) -> Array:
        scaled = X if self.scaler_ is None else self.scaler_.transform(X)
        return np.column_stack([np.ones(len(X)), scaled])

    def _targets(self, labels: Labels) -> Array:
        self.classes_ = np.unique(labels)
        if len(self.classes_) == 1:
            raise ValueError(
                f"y has only one class, {labels.tolist()[0]!r}. Pass examples of two."
            )
        if len(self.classes_) > 2:
            raise ValueError(
                f"Only binary classification is supported, but y has "
                f"{len(self.classes_)} classes. Pass y == {labels.tolist()[0]!r}, say, "
                "or use NetworkClassifier(hidden=()), which has a neuron for each."
            )
        return np.asarray(labels == self.classes_[1], dtype=np.float64)

    def _read_rate(self, X: Array) -> float:
        if self.learning_rate == "auto":  # 1 / the sharpest that the loss can curve
            return float(4 * len(X) / np.linalg.norm(X, 2) ** 2)
        return check_positive("learning_rate", self.learning_rate)

    def decision_function(self, X: ArrayLike) -> Array:
        """Return the weighted sum z for each row of X."""
        return self._inputs(self._read_queries(X)) @ np.r_[self.bias_, self.weights_]

    def predict_proba(self, X: ArrayLike) -> Array:
        """Return 1 − ŷ and ŷ for each row of X. The threshold rule's ŷ is 0 or 1."""
        z = self.decision_function(X)
        y_hat = step(z) if self.rule == "threshold" else sigmoid(z)
        return np.column_stack([1 - y_hat, y_hat])

    def predict(self, X: ArrayLike) -> Labels:
        """Return the second class where z ≥ 0, and the first elsewhere."""
        second = self.decision_function(X) >= 0
        return self.classes_[second.astype(np.intp)]
