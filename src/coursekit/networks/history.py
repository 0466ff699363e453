"""The record of a training run."""

import math
from dataclasses import dataclass, field

import numpy as np

from coursekit._base.types import Array, Examples
from coursekit.networks.network import Network, forward, row_blocks, total_loss

BLOWUP = 1e4  # a loss that has grown this many times over has diverged
SAMPLE = 1000  # minibatch training measures its loss on at most so many rows


@dataclass
class History:
    """The record of a run. Entry t is from after t epochs; entry 0 is the start.

    Attributes
    ----------
    loss, validation_loss : lists of floats
        The loss per example, without the weight decay's penalty. The second list is
        empty if there were no validation rows. With minibatches and over 1,000
        training rows, the first is measured on a fixed sample of 1,000.
    snapshots : dict from epoch to a copy of the `Network` at that time
    epoch : int
        The epoch whose weights the network was left with.
    diverged : bool
    restart_losses : list of floats
        The loss that each run was judged by; infinite for one that diverged.
    """

    loss: list[float] = field(default_factory=list)
    validation_loss: list[float] = field(default_factory=list)
    snapshots: dict[int, Network] = field(default_factory=dict)
    epoch: int = 0
    diverged: bool = False
    restart_losses: list[float] = field(default_factory=list)

    def __repr__(self) -> str:
        end = "diverged" if self.diverged else f"loss {self.loss[self.epoch]:.3g}"
        return f"<History of {len(self.loss) - 1} epochs: {end}>"


def mean_loss(network: Network, X: Array, Y: Array) -> float:
    """Return the loss per example, even if it is not finite."""
    parts = row_blocks(network, X)
    total = sum(total_loss(network, forward(network, X[p]), Y[p]) for p in parts)
    return total / len(X)


def sample(X: Array, Y: Array) -> Examples:
    """Return enough examples to judge a fit by: always the same, whatever the seed."""
    if len(X) <= SAMPLE:
        return X, Y
    rows = np.random.default_rng(0).choice(len(X), SAMPLE, replace=False)
    return X[rows], Y[rows]


@dataclass
class Recorder:
    """Write the history of each run, and print its progress if asked."""

    measured: Examples
    held: Examples | None
    snapshots: set[int]
    epochs: int
    progress: bool
    histories: dict[Network, History] = field(default_factory=dict)

    def record(self, network: Network, epoch: int) -> History:
        """Add an epoch to the network's history, and note whether it has diverged."""
        history = self.histories.setdefault(network, History())
        loss = mean_loss(network, *self.measured)
        if epoch == 0:
            if not math.isfinite(loss):
                raise ValueError("The loss overflows at the start. Scale X and Y down.")
            self.limit = BLOWUP * max(loss, float(np.mean(self.measured[1] ** 2)))
        if math.isfinite(loss):
            history.loss.append(loss)
            if self.held:
                history.validation_loss.append(mean_loss(network, *self.held))
            if epoch in self.snapshots:
                history.snapshots[epoch] = network.copy()
        history.diverged = not loss <= self.limit  # true of NaN too
        if epoch % max(1, self.epochs // 100) == 0:
            self.report(history)
        return history

    def report(self, history: History, end: str = "") -> None:
        """Print a line of progress over the last one."""
        if self.progress:
            epoch = len(history.loss) - 1
            line = f"epoch {epoch} of {self.epochs}: loss {history.loss[-1]:.4g}"
            if self.held:
                line += f", validation loss {history.validation_loss[-1]:.4g}"
            if len(self.histories) > 1:
                line = f"restart {len(self.histories) - 1}, {line}"
            print(f"\r{line:<78}", end=end, flush=True)
