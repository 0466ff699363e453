"""A feed-forward network: its weights, the forward pass and back-propagation.

The functions `forward`, `backward` and `total_loss` are the bare algorithms. The
methods of `Network` check their input and then call them.
"""

import copy
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix, as_numbers, check_shape, check_values
from coursekit._base.blocks import blocks
from coursekit._base.checks import check_count, check_option, check_positive
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Seed
from coursekit.networks.activations import RESPONSES, softmax

BLOCK = 2**22  # units' outputs in memory at once


class Sweep(NamedTuple):
    """What the forward pass keeps. Each array has one row per example.

    Attributes
    ----------
    sums : list of arrays, the weighted sums z of each layer after the input
    outputs : list of arrays, the input X, then each layer's o = g(z); the last is ŷ
    """

    sums: list[Array]
    outputs: list[Array]


class Gradients(NamedTuple):
    """What the backward pass finds, for each layer after the input.

    Attributes
    ----------
    deltas : list of arrays of shape (n, units), δ = −∂L/∂z for each example
    weights, biases : lists of arrays, ∂L/∂W and ∂L/∂b, summed over the examples
    """

    deltas: list[Array]
    weights: list[Array]
    biases: list[Array]


def forward(network: "Network", X: Array) -> Sweep:
    """Send the rows of X through the network, keeping each layer's z and o."""
    z, o = [], [X]
    for W, b, g in zip(network.weights, network.biases, network.g):
        z.append(o[-1] @ W + b)
        o.append(g(z[-1]))
    return Sweep(z, o)


def backward(network: "Network", sweep: Sweep, Y: Array) -> Gradients:
    """Send the error back, and return each layer's δ = −∂L/∂z and gradients."""
    W, g_prime = network.weights, network.g_prime
    z, o = sweep

    delta = Y - o[-1]
    if network.loss_name == "squared":  # under cross-entropy, g′ cancels
        delta = delta * g_prime[-1](z[-1])

    deltas = [delta]
    for layer in reversed(range(len(W) - 1)):
        delta = g_prime[layer](z[layer]) * (delta @ W[layer + 1].T)
        deltas.insert(0, delta)

    dL_dW = [inputs.T @ -delta for inputs, delta in zip(o, deltas)]
    dL_db = [-delta.sum(axis=0) for delta in deltas]
    return Gradients(deltas, dL_dW, dL_db)


def total_loss(network: "Network", sweep: Sweep, Y: Array) -> float:
    """Return the loss L, summed over examples and output units."""
    if network.loss_name == "squared":
        return float(((Y - sweep.outputs[-1]) ** 2).sum() / 2)
    z = sweep.sums[-1]  # ŷ can round to 0 or 1, so its logarithm is taken from z
    if network.responses[-1] == "sigmoid":
        softplus = np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))  # log(1 + exp(z))
        return float((softplus - Y * z).sum())
    z = z - z.max(axis=1, keepdims=True)
    return float((Y * (np.log(np.exp(z).sum(axis=1, keepdims=True)) - z)).sum())


def row_blocks(network: "Network", X: Array) -> list[slice]:
    """Cut X into blocks whose sweeps are small, whatever the number of rows."""
    return blocks(len(X), sum(network.sizes), BLOCK)


def layer_outputs(network: "Network", X: Array, layer: int) -> Array:
    """Return one layer's outputs for all of X."""
    sweeps = (network.forward(X[rows]) for rows in row_blocks(network, X))
    return np.vstack([sweep.outputs[layer] for sweep in sweeps])


def _each(name: str, value: Any, count: int, layers: str) -> list[Any]:
    """Return one value per layer, given either that or one value for all."""
    if not isinstance(value, list | tuple | np.ndarray):
        return [value] * count
    if len(value) != count:
        raise ValueError(
            f"{name}={value!r} has {len(value)} entries for {count} {layers}. "
            "Pass one for each, or a single value for all."
        )
    return list(value)


class Network:
    """A layered network with random initial weights. `train` makes it learn.

    Parameters
    ----------
    sizes : sequence of ints
        The number of units in each layer, from the inputs to the outputs.
    response : name in RESPONSES, or one for each hidden layer
        The activation function, which Guestrin calls the response function.
    output : name in RESPONSES, or "softmax"
        The activation function of the output layer.
    loss : "squared" or "cross_entropy"
        ½ Σ (y − ŷ)², or the negative log-likelihood of sigmoid or softmax outputs.
    scale : float or None, or one for each layer of weights
        Weights and biases start uniform between −scale and scale. None stands for
        √(6 / (inputs + outputs)) of that layer.
    random_state : int, Generator or None

    Attributes
    ----------
    weights : list of arrays of shape (inputs, outputs)
        `weights[l][i, j]` runs from unit i of layer l to unit j of the next; the
        inputs are layer 0. You may change them.
    biases : list of arrays of shape (outputs,)
    responses, g, g_prime : lists
        Each layer's activation function: its name, the function and the derivative.

    Examples
    --------
    >>> network = Network([2, 3, 1], random_state=0)
    >>> [o.shape for o in network.forward([[0, 1]]).outputs]
    [(1, 2), (1, 3), (1, 1)]
    >>> [gradient.shape for gradient in network.backward([[0, 1]], [1]).weights]
    [(2, 3), (3, 1)]
    """

    def __init__(
        self,
        sizes: Sequence[int],
        *,
        response: str | Sequence[str] = "sigmoid",
        output: str = "sigmoid",
        loss: str = "squared",
        scale: float | None | Sequence[float | None] = None,
        random_state: Seed = None,
    ) -> None:
        if np.ndim(sizes) != 1 or len(sizes) < 2:
            raise ValueError(f"{sizes=} must list at least the inputs and the outputs.")
        self.sizes = tuple(check_count("a layer's size", size) for size in sizes)
        check_size(sum(self.sizes[1:-1]), "hidden units")
        check_size(self.n_weights, "network weights")
        hidden = _each("response", response, len(sizes) - 2, "hidden layers")
        for name in hidden:
            check_option("response", name, RESPONSES)
        check_option("output", output, [*RESPONSES, "softmax"])
        names_a_response = isinstance(response, str) and response != "sigmoid"
        if not hidden and names_a_response and response != output:
            raise ValueError(
                f"{response=} is for hidden layers, and {sizes=} has none. "
                f"Leave it out, or for the output layer pass output={response!r}."
            )
        check_option("loss", loss, ["squared", "cross_entropy"])
        if loss == "cross_entropy" and output not in ("sigmoid", "softmax"):
            raise ValueError(
                f"Cross-entropy needs probabilities, and output={output!r} gives none. "
                "Pass output='sigmoid' or 'softmax', or loss='squared'."
            )
        if output == "softmax" and (loss == "squared" or sizes[-1] == 1):
            raise ValueError(
                "output='softmax' needs loss='cross_entropy' and two or more output "
                "units. Otherwise pass output='sigmoid'."
            )
        self.responses = [*hidden, output]
        self.loss_name = loss
        units = [RESPONSES[name] for name in self.responses if name != "softmax"]
        self.g = [unit.function for unit in units]
        self.g_prime = [unit.derivative for unit in units]
        if output == "softmax":  # its derivative is never needed
            self.g.append(softmax)
        scales = _each("scale", scale, len(sizes) - 1, "layers of weights")
        self.scales: list[float] = []
        for given, (inputs, outputs) in zip(scales, pairwise(self.sizes)):
            if given is None:
                self.scales.append((6 / (inputs + outputs)) ** 0.5)
            else:
                self.scales.append(check_positive("scale", given, or_zero=True))
        self.randomize(random_state)

    @classmethod
    def from_weights(
        cls, weights: Sequence[ArrayLike], biases: Sequence[ArrayLike], **options: Any
    ) -> Self:
        """Build a network from each layer's W and b. Options are as in `Network`.

        Examples
        --------
        >>> both = Network.from_weights([[[1], [1]]], [[-1.5]], output="step")
        >>> both.predict([[0, 1], [1, 1]]).tolist()
        [[0.0], [1.0]]
        """
        Ws = [as_numbers(W, f"weights[{i}]") for i, W in enumerate(weights)]
        bs = [as_numbers(b, f"biases[{i}]") for i, b in enumerate(biases)]
        sizes = [len(np.atleast_1d(W)) for W in Ws[:1]] + [b.size for b in bs]
        W_shapes = [W.shape for W in Ws]
        b_shapes = [b.shape for b in bs]
        if W_shapes != list(pairwise(sizes)) or b_shapes != [(n,) for n in sizes[1:]]:
            raise ValueError(
                f"Weights of shapes {W_shapes} and biases of shapes {b_shapes} do "
                "not form a chain. Give each layer a W of shape (inputs, outputs) and "
                "a b of shape (outputs,)."
            )
        network = cls(sizes, **options)
        network.weights, network.biases = Ws, bs
        return network

    def __repr__(self) -> str:
        layers = "-".join(map(str, self.sizes))
        return f"<Network {layers}: {', '.join(self.responses)}; {self.loss_name} loss>"

    @property
    def n_weights(self) -> int:
        """The number of weights, biases included."""
        return sum((inputs + 1) * units for inputs, units in pairwise(self.sizes))

    def randomize(self, random_state: Seed = None) -> None:
        """Draw new initial weights and biases."""
        rng = np.random.default_rng(random_state)
        self.weights: list[Array] = []
        self.biases: list[Array] = []
        for scale, shape in zip(self.scales, pairwise(self.sizes)):
            self.weights.append(rng.uniform(-scale, scale, shape))
            self.biases.append(rng.uniform(-scale, scale, shape[1]))

    def copy(self) -> Self:
        """Return a network like this one, with weights of its own."""
        twin = copy.copy(self)
        twin.weights = [np.array(W, dtype=np.float64) for W in self.weights]
        twin.biases = [np.array(b, dtype=np.float64) for b in self.biases]
        return twin

    def forward(self, X: ArrayLike) -> Sweep:
        """Return every layer's `sums` and `outputs` for X, of shape (n, sizes[0])."""
        with np.errstate(over="ignore", invalid="ignore"):
            sweep = forward(self, as_matrix(X, n_features=self.sizes[0]))
        if not np.isfinite(sweep.outputs[-1]).all():
            raise ValueError("The output overflows. Scale X down, or the weights.")
        return sweep

    def predict(self, X: ArrayLike) -> Array:
        """Return the outputs ŷ, of shape (n, sizes[-1])."""
        return layer_outputs(self, as_matrix(X, n_features=self.sizes[0]), -1)

    def loss(self, X: ArrayLike, Y: ArrayLike) -> float:
        """Return the loss L, summed over the rows of X and of the targets Y."""
        X, Y = self.read_examples(X, Y)
        parts = row_blocks(self, X)
        return sum(total_loss(self, self.forward(X[rows]), Y[rows]) for rows in parts)

    def backward(self, X: ArrayLike, Y: ArrayLike) -> Gradients:
        """Run forward and back, and return the `deltas` and the gradients of `loss`."""
        X, Y = self.read_examples(X, Y)
        return backward(self, self.forward(X), Y)

    def read_examples(self, X: ArrayLike, Y: ArrayLike) -> tuple[Array, Array]:
        """Return inputs and targets as checked matrices. A flat Y is one output."""
        X, Y = as_matrix(X, n_features=self.sizes[0]), as_matrix(Y, "Y")
        shape = (len(X), self.sizes[-1])
        output = self.responses[-1]
        fix = f"Pass {shape}: a row for each example. one_hot makes rows from labels."
        check_shape(Y, Y.shape == shape, "Y", fix)
        if output in ("sigmoid", "softmax"):
            need = f"{output} outputs lie in 0 to 1. Rescale Y, or use output='linear'."
            check_values(Y, (Y >= 0) & (Y <= 1), "Y", need)
        if output == "softmax":
            need = "softmax outputs sum to 1. Use one_hot, or pass output='sigmoid'."
            check_values(Y.sum(1), np.isclose(Y.sum(1), 1), "The sum of Y", need)
        return X, Y
