"""`train`, the one training loop that every model uses, and the checks at its door."""

import math
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.checks import (
    check_count,
    check_fraction,
    check_option,
    check_positive,
    check_share,
)
from coursekit._base.limits import check_size
from coursekit._base.types import Examples, Seed
from coursekit.networks._failures import check_learned, check_not_saturated
from coursekit.networks.descent import EarlyStopping, best_of_restarts, run_epochs
from coursekit.networks.history import History, Recorder, sample
from coursekit.networks.network import Network

Validation: TypeAlias = float | tuple[ArrayLike, ArrayLike] | None


class DivergenceError(ValueError):
    """The loss grew without bound."""


def _hold_out(
    network: Network, data: Examples, validation: Validation, rng: np.random.Generator
) -> tuple[Examples, Examples | None]:
    """Return the training examples and the validation examples."""
    if validation is None:
        return data, None
    if isinstance(validation, tuple | list) and len(validation) == 2:
        return data, network.read_examples(*validation)
    X, Y = data
    n_held = check_share("validation", validation, len(X))
    held, kept = np.split(rng.permutation(len(X)), [n_held])
    return (X[kept], Y[kept]), (X[held], Y[held])


def train(
    network: Network,
    X: ArrayLike,
    Y: ArrayLike,
    *,
    epochs: int = 1000,
    learning_rate: float = 0.1,
    batch_size: int | None = None,
    momentum: float = 0.0,
    weight_decay: float = 0.0,
    shuffle: bool = True,
    validation: Validation = None,
    patience: int | None = None,
    restarts: int = 0,
    snapshots: Iterable[int] = (),
    on_divergence: str = "raise",
    progress: bool = False,
    random_state: Seed = None,
) -> History:
    """Train `network` in place by gradient descent, from its present weights.

    Each update follows the gradient of the batch's loss *per example*, plus that of
    ½ λ Σ w². For a rule that sums over n examples, multiply its η by n.

    Parameters
    ----------
    network : Network
    X : array of shape (n, inputs), with values around 1 in size
    Y : array of shape (n, outputs), or (n,) for one output
    epochs : int
        The number of passes through the data.
    learning_rate, momentum, weight_decay : floats
        η, μ and λ.
    batch_size : int or None
        Examples per update: None is all of them, 1 is an update per example.
    shuffle : bool
        Whether each epoch deals its batches anew.
    validation : float, pair (X, Y) or None
        Rows to measure the loss on but not to learn from: a fraction of X, or given.
    patience : int or None
        Early stopping: end once the validation loss has not fallen for so many
        epochs. The weights go back to its lowest point, even if `epochs` ends first.
    restarts : int
        Further runs from new random weights. The one kept has the lowest validation
        loss or, with no validation rows, the lowest training loss.
    snapshots : iterable of ints
        Epochs after which to keep a copy of the network; 0 is the start. A run that
        ends early has no later ones.
    on_divergence : "raise" or "record"
        "record" returns the history up to the last finite loss, marked `diverged`.
        Either way, a network that diverged gets its starting weights back.
    progress : bool
        Whether to print a line that follows the loss.
    random_state : int, Generator or None

    Returns
    -------
    History of the run that was kept

    Raises
    ------
    DivergenceError
        If in every run the loss overflows or grows ten-thousandfold.
    ValueError
        If X is so far from 1 in size that the network cannot learn from it. The
        network keeps its starting weights.

    Examples
    --------
    >>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    >>> network = Network([2, 4, 1], random_state=0)
    >>> history = train(network, X, y, learning_rate=4, momentum=0.9, snapshots=[0])
    >>> network.predict(X).round().ravel()
    array([0., 1., 1., 0.])
    >>> history.snapshots[0].loss(X, y) / 4 == history.loss[0]
    True
    """
    epochs = check_count("epochs", epochs, least=0)
    wanted = _read_snapshots(snapshots, epochs)
    rule = {
        "learning_rate": check_positive("learning_rate", learning_rate),
        "momentum": check_fraction("momentum", momentum),
        "weight_decay": check_positive("weight_decay", weight_decay, or_zero=True),
    }
    restarts = check_count("restarts", restarts, least=0)
    check_option("on_divergence", on_divergence, ["raise", "record"])
    patience = None if patience is None else check_count("patience", patience)
    if patience and validation is None:
        raise ValueError("patience needs rows to watch. Pass validation=0.2, say.")
    rng = np.random.default_rng(random_state)
    data, held = _hold_out(network, network.read_examples(X, Y), validation, rng)
    n = len(data[0])
    dealer = rng if shuffle else None
    size = _read_batch_size(batch_size, network, n)
    measured = sample(*data) if size < n else data
    recorder = Recorder(measured, held, wanted, epochs, progress)

    def learn(learner: Network) -> float:
        stopping = EarlyStopping(patience) if patience else None
        for epoch in run_epochs(learner, data, epochs, size, dealer, **rule):
            history = recorder.record(learner, epoch)
            losses = history.validation_loss or history.loss
            if history.diverged:
                break
            if stopping and stopping.should_stop(epoch, learner, losses[-1]):
                break
        recorder.report(history, end="\n")
        if history.diverged:
            return math.inf
        history.epoch = stopping.go_back(learner) if stopping else epoch
        return losses[history.epoch]

    with np.errstate(over="ignore", invalid="ignore"):  # the loss will tell
        if epochs:
            check_not_saturated(network, *data)
        best, restart_losses = best_of_restarts(network, learn, restarts, rng)
    history = recorder.histories[best]
    history.restart_losses = restart_losses
    if not history.diverged:
        updates = (len(history.loss) - 1) * math.ceil(n / size)
        check_learned(best, *data, updates)
        network.weights, network.biases = best.weights, best.biases
    elif on_divergence == "raise":
        raise DivergenceError(
            f"Training diverged with learning_rate={learning_rate:g}: the loss grew "
            f"far above {history.loss[0]:.3g}. "
            f"Try learning_rate={learning_rate / 10:g}, "
            "and check that the inputs and targets are around 1 in size."
        )
    return history


def _read_batch_size(batch_size: int | None, network: Network, n: int) -> int:
    """Return the number of examples in a batch, refusing more than memory holds."""
    size = n if batch_size is None else check_count("batch_size", batch_size)
    check_size(min(size, n) * sum(network.sizes[1:]), "unit outputs in a batch")
    return size


def _read_snapshots(snapshots: Iterable[int], epochs: int) -> set[int]:
    if not isinstance(snapshots, Iterable):
        raise ValueError(f"snapshots={snapshots!r} must list epochs, as in [0, 10].")
    wanted = {check_count("a snapshot's epoch", t, least=0) for t in snapshots}
    if max(wanted, default=0) > epochs:
        raise ValueError(f"snapshots lists {max(wanted)} > {epochs=}. Raise epochs.")
    return wanted
