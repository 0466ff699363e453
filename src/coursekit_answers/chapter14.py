"""Exercises of chapter 14, Overfitting."""

from collections.abc import Collection, Iterator
from functools import cache, partial

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_optdigits
from coursekit.exercises.kinds import Exercise, Function, Repair, Values
from coursekit.networks import NetworkClassifier, softmax

_NONSENSE = np.arange(100) % 10  # labels for the first 100 digits
_BUGS = {
    "penalized": "What does the validation loss measure?",
    "shared": "Which epoch's weights are returned?",
    "weak": "How large is the decay in the step for W?",
    "late": "Which weights give the deltas in the step for b?",
}


def _epoch_to_keep(losses: list[float], patience: int) -> int:
    best = 0
    for epoch, loss in enumerate(losses):
        if loss < losses[best]:
            best = epoch
        elif epoch - best >= patience:
            break
    return best


def _last_epoch(losses: list[float], patience: int) -> int:
    return min(_epoch_to_keep(losses, patience) + patience, len(losses) - 1)


def _accepting_ties(losses: list[float], patience: int) -> int:
    ranks = np.unique(losses, return_inverse=True)[1]
    tilted = [rank - epoch / len(losses) for epoch, rank in enumerate(ranks)]
    return _epoch_to_keep(tilted, patience)


def _stopping_before_comparing(losses: list[float], patience: int) -> int:
    return _epoch_to_keep(losses, patience - 1) if patience > 1 else 0


def _waiting_at_the_start(losses: list[float], patience: int) -> int:
    """Count epoch 0 as one that brings no new best."""
    if min(losses[:patience]) == losses[0]:
        return 0
    return _epoch_to_keep(losses, patience)


def _never_resetting(losses: list[float], patience: int) -> int:
    best = 0
    waited = 0
    for epoch in range(1, len(losses)):
        if losses[epoch] < losses[best]:
            best = epoch
        else:
            waited += 1
            if waited >= patience:
                break
    return best


def _against_the_last(losses: list[float], patience: int) -> int:
    best = 0
    for epoch in range(1, len(losses)):
        if losses[epoch] < losses[epoch - 1]:
            best = epoch
        elif epoch - best >= patience:
            break
    return best


def _stopping_cases() -> Iterator[tuple[list[float], int]]:
    yield [3.0, 2.0], 5
    yield [3.0, 2.0, 1.0], 1
    yield [3.0, 1.0, 2.0], 1
    yield [3.0, 2.0, 4.0, 1.0], 1
    yield [3.0, 2.0, 4.0, 1.0], 2
    yield [1.0, 2.0, 3.0], 5
    yield [3.0, 2.0, 4.0, 5.0, 1.0], 1
    yield [3.0, 2.0, 2.0, 2.0, 1.0], 2
    yield [5.0, 2.0, 4.0, 3.0, 1.0], 2
    yield [5.0, 6.0, 4.0, 7.0, 3.0, 8.0], 2
    yield [2.0], 1
    yield [1.0, 2.0, 0.5], 1
    yield [1.0, 0.0, 0.5, 0.2], 3
    yield [0.3, 0.2999999, 0.4], 2
    yield [3e-15, 2e-15, 4e-15], 2
    yield [-1.0, -2.0, 0.5], 2
    yield [5000.0, 4000.0, 4500.0], 2
    yield [4.0, 3.0, 5.0, 6.0, 2.0, 7.0, 6.0, 5.0, 1.0], 3
    yield [2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 1.0], 6


@cache
def _classifier(weight_decay: float) -> NetworkClassifier:
    X, _ = load_optdigits("train")
    model = NetworkClassifier(
        40,
        epochs=500,
        learning_rate=0.1,
        batch_size=None,
        standardize=False,
        weight_decay=weight_decay,
        random_state=0,
    )
    return model.fit(X[:100] / 16, _NONSENSE)


def _nonsense_labels(
    decay: float = 0.05, true_labels: bool = False
) -> dict[str, float]:
    X, y = load_optdigits("train")
    X_test, y_test = load_optdigits("test")
    pixels = X[:100] / 16
    labels = y[:100] if true_labels else _NONSENSE
    return {
        "training": _classifier(0).score(pixels, labels),
        "test": _classifier(0).score(X_test / 16, y_test),
        "training with decay": _classifier(decay).score(pixels, labels),
    }


def _decay_by_hand(
    decay: float = 0.5, eta: float = 0.1, error_factor: float = 1
) -> dict[str, float]:
    x, y = 2, 3
    w = 1
    gradient = -error_factor * (y - w * x) * x + decay * w
    return {
        "w after one step": w - eta * gradient,
        "final w": x * y / (x**2 + decay / error_factor),
        "final w without decay": y / x,
    }


def _first_step(**mistake: float) -> dict[str, float]:
    return {"w after one step": _decay_by_hand(**mistake)["w after one step"]}


def _fit_softmax(
    X: Array,
    Y: Array,
    X_val: Array,
    Y_val: Array,
    eta: float,
    decay: float,
    epochs: int,
    *,
    bugs: Collection[str] = (),
) -> tuple[Array, Array, int]:
    W = np.zeros((X.shape[1], Y.shape[1]))
    b = np.zeros(Y.shape[1])
    path = [(W, b)]
    for _ in range(epochs):
        delta = (Y - softmax(X @ W + b)) / len(X)
        shrinking = decay * W
        if "weak" in bugs:
            shrinking = shrinking / len(X)
        W = W + eta * (X.T @ delta - shrinking)
        if "late" in bugs:
            delta = (Y - softmax(X @ W + b)) / len(X)
        b = b + eta * delta.sum(axis=0)
        path.append((W, b))
    losses = []
    for W, b in path:
        loss = -np.log(softmax(X_val @ W + b)[Y_val == 1]).mean()
        if "all classes" in bugs:
            loss = -np.sum(Y_val * np.log(softmax(X_val @ W + b)))
        if "penalized" in bugs:
            loss += decay / 2 * np.vdot(W, W)
        losses.append(loss)
    best = losses.index(min(losses))
    W, b = path[-1] if "shared" in bugs else path[best]
    return W, b, best


def _softmax_cases() -> Iterator[tuple[Array, Array, Array, Array, float, float, int]]:
    X = np.array([[1.0, 0], [0, 2], [1, 1], [2, 0]])
    Y = np.eye(3)[[0, 1, 2, 0]]
    X_val = np.array([[2.0, 1], [0, 1]])
    Y_val = np.eye(3)[[0, 1]]
    yield X[:3, :1], np.eye(2)[[0, 1, 0]], X[3:, :1], np.eye(2)[[0]], 0.5, 0.0, 1
    yield X, Y, X_val, Y_val, 0.0, 0.1, 1  # every epoch is equally good
    yield X, Y, X_val, Y_val, 1.0, 0.3, 4  # the best epoch is not the last
    yield X, Y, X_val, np.eye(3)[[0, 2]], 0.5, 1.0, 4
    yield X, Y, X_val[:1], np.eye(3)[[1]], 1.0, 0.1, 1  # the start is the best
    yield X, Y, X_val, Y_val, 1.0, 0.1, 0
    yield X, Y, X_val, Y_val, 1e-9, 0.1, 1  # a tiny gain is a gain
    # Integers, and a class that no training example has.
    one_hot = np.eye(3, dtype=int)
    yield np.array([[1], [-2]]), one_hot[:2], np.array([[2]]), one_hot[:1], 1, 0.2, 3
    yield X, Y, X[[2]], Y[[2]], 2.0, 0.0, 2  # the loss rises, and then falls lower
    # After one step, the wrong class has a probability that is rounded to 0.
    far_apart = np.array([[100.0], [-100]])
    yield far_apart, np.eye(2), far_apart, np.eye(2), 1.0, 0.0, 1


EXERCISES: dict[str, Exercise] = {
    "14.1": Function(
        _epoch_to_keep,
        _stopping_cases,
        slips={
            "You looked at losses that come after training has stopped.": (
                lambda losses, patience: np.argmin(losses)
            ),
            "A tie is not a new best. Compare with <, not <=.": _accepting_ties,
            "Count the patience again from each new best.": _never_resetting,
            "Compare with the best loss so far, not the last one.": _against_the_last,
            "That is the best loss. Return the number of its epoch.": (
                lambda losses, patience: losses[_epoch_to_keep(losses, patience)]
            ),
            "The epochs are counted from 0.": (
                lambda losses, patience: _epoch_to_keep(losses, patience) + 1
            ),
            "You waited one epoch too long.": (
                lambda losses, patience: _epoch_to_keep(losses, patience + 1)
            ),
            "You stopped one epoch too soon.": (
                lambda losses, patience: _epoch_to_keep(losses, max(1, patience - 1))
            ),
            "See whether an epoch is a new best before you decide to stop.": (
                _stopping_before_comparing
            ),
            "Epoch 0 is the first best. Do not count it as an epoch of waiting.": (
                _waiting_at_the_start
            ),
            "That is the epoch where training stops. Go back to the best one.": (
                _last_epoch
            ),
        },
    ),
    "14.2": Values(
        _nonsense_labels,
        slips={
            # On the test set, training on the true labels scores much the same.
            "Train on the nonsense labels. Give the accuracy, not the error rate.": (
                lambda: {part: 1 - right for part, right in _nonsense_labels().items()}
            ),
            "Compare the predictions with the nonsense labels, not the true ones.": (
                partial(_nonsense_labels, true_labels=True)
            ),
            "Fit a new classifier to the nonsense labels, with weight_decay=0.05.": (
                partial(_nonsense_labels, decay=0)
            ),
        },
        tolerance=0.08,  # wide enough for other starting weights
        fractions=("training", "test", "training with decay"),
    ),
    "14.3": Values(
        _decay_by_hand,
        slips={
            "You left out the penalty's gradient, λw.": partial(
                _decay_by_hand, decay=0
            ),
            "The penalty is ½ λ w², so its gradient is λw, not 2λw.": (
                partial(_decay_by_hand, decay=2 * 0.5)
            ),
            "The penalty moves w toward 0. Add λw to the gradient.": (
                partial(_decay_by_hand, decay=-0.5)
            ),
            "The ½ before the squared error cancels the 2 from the square.": (
                partial(_decay_by_hand, error_factor=2)
            ),
            "The chain rule leaves a factor x: the error's gradient is −(y − wx) x.": (
                partial(_first_step, error_factor=1 / 2)
            ),
            "The learning rate multiplies λw too.": partial(
                _first_step, decay=0.5 / 0.1
            ),
            "Your step goes uphill. Subtract the gradient.": partial(
                _first_step, eta=-0.1
            ),
        },
    ),
    "14.4": Repair(
        _fit_softmax,
        _softmax_cases,
        slips={
            "Here 0 times ln 0 gives NaN. Take the logarithm of the true class only.": (
                partial(_fit_softmax, bugs=["all classes"])
            ),
        },
        bugs=_BUGS,
    ),
}
