"""Refuse training that cannot work, or did not, and name the cause.

Large inputs alone are no fault: pixels from 0 to 16 are learned well. Nor is a fit
that equals a constant, which is right for noise. A refusal needs both cause and harm.
"""

import numpy as np

from coursekit._base.types import Array
from coursekit.networks.history import History, sample
from coursekit.networks.network import Network, forward, layer_outputs

FAIR_TRIAL = 100  # updates, after which a network should have learned something
FLAT = 0.01  # a smaller slope, or range of outputs, counts as none


def check_not_saturated(network: Network, X: Array, Y: Array) -> None:
    """Refuse an unscaled X that holds the first layer on a flat part of its curve."""
    if len(network.sizes) == 2 and network.loss_name == "cross_entropy":
        return  # g′ cancels, so a flat part stops nothing
    column = _unscaled_column(X)
    if column and _working_units(network, X, Y, 0).mean() < 0.05:
        raise _unscaled(column, "the first layer is saturated and cannot learn")


def check_learned(network: Network, X: Array, Y: Array, updates: int) -> None:
    """Refuse an unscaled X on which training did no better than a constant."""
    column = _unscaled_column(X)
    if column and updates >= FAIR_TRIAL and _is_useless(network, X, Y):
        raise _unscaled(column, "the network learned next to nothing")


def breakdown(network: Network, history: History, X: Array, Y: Array) -> str | None:
    """Return how too long steps have left the network useless, if they have."""
    if history.epoch == 0 or not _is_useless(network, X, Y):
        return None
    if history.loss[history.epoch] > 2 * history.loss[0]:
        return "the loss ended far above where it began"
    for layer in range(len(network.sizes) - 2):
        if not _working_units(network, X, Y, layer).any():
            return f"every unit of hidden layer {layer + 1} is stuck at one value"
    return None


def _is_useless(network: Network, X: Array, Y: Array) -> bool:
    X, Y = sample(X, Y)
    spread = Y.var(axis=0).sum()
    error = ((Y - layer_outputs(network, X, -1)) ** 2).sum() / len(Y)
    return bool(spread > 0 and error > 0.9 * spread)


def _working_units(network: Network, X: Array, Y: Array, layer: int) -> Array:
    """Return which units of a layer tell examples apart, or have a slope to follow."""
    X, _ = sample(X, Y)
    sums, outputs = forward(network, X)
    varies = np.ptp(outputs[layer + 1], axis=0) > FLAT
    slopes = np.abs(network.g_prime[layer](sums[layer]))
    return np.asarray(varies | (slopes.max(axis=0) > FLAT))


def _unscaled_column(X: Array) -> str | None:
    sizes = np.sqrt(np.einsum("ij,ij->j", X, X) / len(X))
    if sizes.max() > 10 or 0 < sizes.max() < 1e-3:
        return f"column {sizes.argmax()} has values around {sizes.max():.3g}"
    return None


def _unscaled(column: str, harm: str) -> ValueError:
    return ValueError(
        f"X is unscaled: {column}, so {harm}. Bring the columns near 1 in size: pass "
        "Standardizer().fit_transform(X), or give a model standardize=True."
    )
