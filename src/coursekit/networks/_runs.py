"""What `epochs="auto"` does: train again, where that clearly helps.

Small starting weights and a short run give a smooth function, which suits noisy data
but cannot follow a wave. So that run comes first, and a bolder one takes its place
only if it gains more than it could by fitting noise.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import numpy as np

from coursekit._base.types import Array, Examples
from coursekit.networks._baselines import constant_loss, least_loss
from coursekit.networks.history import History, sample
from coursekit.networks.network import Network
from coursekit.networks.training import DivergenceError

Scale: TypeAlias = float | None | Sequence[float | None]

UPDATES = 3000  # in a run of the usual length
LONGER = 4  # the long run has so many times the epochs
STEEP = 7  # on one standardized feature, steep weights start between ± this
LEARNED = 0.01  # so small a fraction of a constant's loss is not worth another run


class Run(NamedTuple):
    """A trained network and its record."""

    network: Network
    history: History


def usual_epochs(n: int, batch_size: int) -> int:
    """Return the length of the first run."""
    return max(20, math.ceil(UPDATES / math.ceil(n / batch_size)))


def best_run(
    run: Callable[[Scale, int], Run],
    scale: Scale,
    epochs: int,
    data: Examples,
    targets_per_row: int,
) -> Run:
    """Call `run` as asked, then from steep weights, then for longer. Keep the best."""
    X, Y = data
    best = run(scale, epochs)
    _, judged = sample(X, Y)
    least = least_loss(best.network, judged)
    learnable = constant_loss(best.network, judged) - least
    if learnable <= 0:
        return best
    # A copy of a row repeats its noise, so it is no further evidence.
    distinct = len({x.tobytes() + y.tobytes() for x, y in zip(X, Y)})
    freedom = best.network.n_weights / (distinct * targets_per_row)

    def left(run: Run) -> Array:
        """Return the fraction of what could be learned that is left, by epoch."""
        history = run.history
        losses = (history.validation_loss or history.loss)[: history.epoch + 1]
        return (np.array(losses) - least) / learnable

    steep = _steep_scale(best.network, X)
    if scale is None and steep is not None and left(best)[-1] > LEARNED:
        with suppress(DivergenceError):
            bolder = run(steep, epochs)
            if _clear_gain(left(best)[-1], left(bolder)[-1], freedom):
                best, scale = bolder, steep

    halfway, end = left(best)[[best.history.epoch // 2, -1]]
    stopped_early = len(best.history.loss) <= epochs
    if end > LEARNED and _clear_gain(halfway, end, freedom) and not stopped_early:
        with suppress(DivergenceError):
            longer = run(scale, LONGER * epochs)
            if left(longer)[-1] < end:
                best = longer
    return best


def _clear_gain(before: float, after: float, freedom: float) -> bool:
    """Return whether the loss fell by more than fitting noise would explain.

    With p weights for n targets, that is about the fraction `freedom` = p / n. Where
    p is near n or above, any noise can be fitted. Then a poor fit must lose half of its
    loss, and a good one, whose loss is more likely noise, three quarters.
    """
    most = np.clip(1 - before, 0.5, 0.75)
    needed = np.clip(freedom, 0.1, most)
    return bool(after < (1 - needed) * before)


def _steep_scale(network: Network, X: Array) -> Scale:
    """Return scales with which the first hidden layer bends within the data's range.

    Return None if there is no such layer, or if its weights start that large anyway.
    """
    typical = math.sqrt(np.vdot(X, X) / X.size)
    if len(network.sizes) == 2 or typical == 0:
        return None
    steep = STEEP / (X.shape[1] * typical)
    first, *others = network.scales
    return [steep, *others] if steep > first else None
