"""Gradient descent in plain form, and two remedies: early stopping and restarts."""

import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from coursekit._base.types import Array, Examples
from coursekit.networks.network import Network, backward, forward

Rng: TypeAlias = np.random.Generator | None


def batches(X: Array, Y: Array, size: int, rng: Rng) -> Iterator[Examples]:
    """Yield every example once, `size` at a time, shuffled unless `rng` is None."""
    if size >= len(X):
        yield X, Y
        return
    order = np.arange(len(X)) if rng is None else rng.permutation(len(X))
    for start in range(0, len(X), size):
        rows = order[start : start + size]
        yield X.take(rows, axis=0), Y.take(rows, axis=0)


def descend(
    network: Network,
    batch: Examples,
    velocities: list[Array],
    learning_rate: float,
    momentum: float,
    weight_decay: float,
) -> None:
    """Take one step: v ← μ v − η (∂L/∂w per example + λ w), then w ← w + v."""
    X, Y = batch
    _, dL_dW, dL_db = backward(network, forward(network, X), Y)
    if weight_decay:  # biases do not decay
        for gradient, W in zip(dL_dW, network.weights):
            gradient += len(X) * weight_decay * W  # once for each example in the sum
    parameters = [*network.weights, *network.biases]
    for w, v, gradient in zip(parameters, velocities, [*dL_dW, *dL_db]):
        gradient *= learning_rate / len(X)  # in place, which spares a copy
        v *= momentum
        v -= gradient
        w += v


def run_epochs(
    network: Network, data: Examples, epochs: int, size: int, rng: Rng, **rule: float
) -> Iterator[int]:
    """Yield 0, then each finished epoch. `rule` names the η, μ and λ of `descend`."""
    velocities = [np.zeros_like(w) for w in [*network.weights, *network.biases]]
    yield 0
    for epoch in range(1, epochs + 1):
        for batch in batches(*data, size, rng):
            descend(network, batch, velocities, **rule)
        yield epoch


class EarlyStopping:
    """Keep a copy of the best network so far, and tell when to stop training."""

    def __init__(self, patience: int) -> None:
        self.patience = patience
        self.lowest, self.best_epoch = math.inf, 0

    def should_stop(self, epoch: int, network: Network, validation_loss: float) -> bool:
        """Take note of an epoch. Return whether the patience has run out."""
        if epoch == 0 or validation_loss < self.lowest:
            self.lowest, self.best_epoch = validation_loss, epoch
            self.best = network.copy()
        return epoch - self.best_epoch >= self.patience

    def go_back(self, network: Network) -> int:
        """Give the network its best weights again, and return their epoch."""
        network.weights, network.biases = self.best.weights, self.best.biases
        return self.best_epoch


def best_of_restarts(
    start: Network,
    learn: Callable[[Network], float],
    restarts: int,
    rng: np.random.Generator,
) -> tuple[Network, list[float]]:
    """Return the best network and all the losses. `learn` trains one and scores it."""
    networks, losses = [], []
    for run in range(1 + restarts):
        network = start.copy()
        if run > 0:  # the first run keeps the given weights
            network.randomize(int(rng.integers(2**63)))
        networks.append(network)
        losses.append(learn(network))
    return networks[np.argmin(losses)], losses
