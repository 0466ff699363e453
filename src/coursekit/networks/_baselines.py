"""The losses per example between which a useful network lies."""

import numpy as np

from coursekit._base.types import Array
from coursekit.networks.network import Network


def constant_loss(network: Network, Y: Array) -> float:
    """Return the loss of always answering with the mean of Y."""
    if network.loss_name == "squared":
        return float(Y.var(axis=0).sum() / 2)
    return _entropy(network, Y.mean(axis=0))


def least_loss(network: Network, Y: Array) -> float:
    """Return a perfect fit's loss, which is not 0 for cross-entropy on gray pixels."""
    if network.loss_name == "squared":
        return 0.0
    return _entropy(network, Y) / len(Y)


def _entropy(network: Network, probabilities: Array) -> float:
    p = probabilities[(probabilities > 0) & (probabilities < 1)]
    if network.responses[-1] == "sigmoid":  # each unit stands for two outcomes
        p = np.concatenate([p, 1 - p])
    return float(-p @ np.log(p))
