"""A network that learns to copy its input through a narrow layer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix
from coursekit._base.checks import check_count
from coursekit._base.estimator import Transformer
from coursekit._base.types import Array
from coursekit.networks.estimators import Factors, NetworkEstimator
from coursekit.networks.network import Network, layer_outputs


@dataclass(kw_only=True, repr=False, eq=False)
class _Bottleneck:
    code_size: int = field(default=2, kw_only=False)


@dataclass(kw_only=True, repr=False, eq=False)
class Autoencoder(NetworkEstimator, Transformer, _Bottleneck):
    """Squeeze each row into a short code, from which it can nearly be rebuilt.

    The layers are input, `hidden`, a linear code, `hidden` in reverse, output. Each
    column's range is mapped onto 0 to 1 for training, and mapped back by `decode`.

    Parameters
    ----------
    code_size : int
    hidden : int or sequence of ints
        The layers between the input and the code.
    loss : "cross_entropy" or "squared"
        Cross-entropy has sigmoid outputs, which suit pixels and stay within each
        column's range. The squared loss has linear outputs.
    response, epochs, random_state, … : see `NetworkEstimator`

    Attributes
    ----------
    network_, history_, … : see `NetworkEstimator`

    Examples
    --------
    >>> model = Autoencoder(3, hidden=(), random_state=0).fit(np.eye(8))
    >>> codes = model.encode(np.eye(8))
    >>> codes.shape, model.decode(codes).argmax(axis=1)
    ((8, 3), array([0, 1, 2, 3, 4, 5, 6, 7]))
    """

    hidden: int | Sequence[int] = (128,)
    response: str = "relu"
    loss: str = "cross_entropy"

    def fit(
        self, X: ArrayLike, y: object = None, validation: ArrayLike | None = None
    ) -> Self:
        """Learn to rebuild X, of shape (n, d). `validation` is more such rows."""
        X = self._start_fit(X)
        self._low = X.min(axis=0)
        self._mean = X.mean(axis=0)
        self._range = np.ptp(X, axis=0)
        self._code_layer = len(super()._layers()[0]) + 1
        held = None
        if validation is not None:
            rows = self._read_rows(validation, "validation")
            held = self._inputs(rows), self._targets(rows)
        output = "sigmoid" if self.loss == "cross_entropy" else "linear"
        auto = Factors(rate=2, decay=0)  # a narrow network needs no decay
        X, Y = self._inputs(X), self._targets(X)
        return self._train(X, Y, held, auto, output=output, loss=self.loss)

    def _layers(self) -> tuple[list[int], list[str]]:
        half, response = super()._layers()
        sizes = [*half, check_count("code_size", self.code_size), *reversed(half)]
        responses = [response] * len(half)
        return sizes, [*responses, "linear", *responses]

    def _targets_per_row(self) -> int:
        return self.n_features_in_

    def _inputs(self, X: Array) -> Array:
        # Dividing by infinity silences a column that training saw as constant.
        return (X - self._mean) / np.where(self._range > 0, self._range, np.inf)

    def _targets(self, X: Array) -> Array:
        shares = (X - self._low) / np.where(self._range > 0, self._range, np.inf)
        return shares.clip(0, 1)  # validation rows may reach beyond the range

    def encode(self, X: ArrayLike) -> Array:
        """Return the code of each row, of shape (len(X), code_size)."""
        Q = self._read_queries(X)
        return layer_outputs(self.network_, self._inputs(Q), self._code_layer)

    def _transform(self, X: ArrayLike) -> Array:
        return self.encode(X)

    def _output_names(self, input_names: list[str]) -> list[str]:
        return [f"code{j}" for j in range(self.code_size)]

    def decode(self, codes: ArrayLike) -> Array:
        """Return the row that each code stands for, of shape (len(codes), d)."""
        self._check_fitted()
        start = self._code_layer
        weights = self.network_.weights[start:]
        biases = self.network_.biases[start:]
        *hidden, output = self.network_.responses[start:]
        decoder = Network.from_weights(weights, biases, response=hidden, output=output)
        codes = as_matrix(codes, "codes", decoder.sizes[0])
        return self._low + self._range * decoder.predict(codes)
