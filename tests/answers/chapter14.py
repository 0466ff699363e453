"""Answers to the exercises of chapter 14, Overfitting."""

import math
import operator

import numpy as np

from coursekit.networks import softmax
from tests.answers.arrays import some_sizes


def by_prefixes(losses, patience):
    for end in range(len(losses)):
        best = np.argmin(losses[: end + 1])
        if end - best == patience:
            break
    return best


def counting(better=operator.lt, start=math.inf, resets=True, extra=0):
    def epoch_to_keep(losses, patience):
        lowest, best, waited = start, 0, 0
        for epoch, loss in enumerate(losses):
            if better(loss, lowest):
                lowest, best, waited = loss, epoch, 0 if resets else waited
            else:
                waited += 1
                if waited >= patience + extra:
                    break
        return best

    return epoch_to_keep


def against_the_last(losses, patience):
    best = 0
    for epoch in range(1, len(losses)):
        if losses[epoch] < losses[epoch - 1]:
            best = epoch
        if epoch - best == patience:
            break
    return best


def stops_before_comparing(losses, patience):
    best = 0
    for epoch, loss in enumerate(losses):
        if epoch - best >= patience:
            break
        if loss < losses[best]:
            best = epoch
    return best


def where_it_stops(losses, patience):
    for epoch in range(len(losses)):
        if epoch - np.argmin(losses[: epoch + 1]) == patience:
            break
    return epoch


def by_finite_differences(X, Y, X_val, Y_val, eta, decay, epochs):
    def loss(p, X, Y):  # the last row of p holds the biases
        z = X @ p[:-1] + p[-1]
        return np.mean(np.logaddexp.reduce(z, axis=1) - z[Y == 1])

    def total(p):
        return loss(p, X, Y) + decay / 2 * np.sum(p[:-1] ** 2)

    path = [np.zeros((X.shape[1] + 1, Y.shape[1]))]
    for _ in range(epochs):
        p = path[-1]
        changes = 1e-5 * np.eye(p.size).reshape(-1, *p.shape)
        slopes = [(total(p + h) - total(p - h)) / 2e-5 for h in changes]
        path.append(p - eta * np.reshape(slopes, p.shape))
    best = np.argmin([loss(p, X_val, Y_val) for p in path])
    return path[best][:-1], path[best][-1], best


def with_bugs(penalty=False, no_copy=False, weak=False, late=False, bias_decay=False):
    def fit_softmax(X, Y, X_val, Y_val, eta, decay, epochs):
        def predict(X):
            return softmax(X @ W + b)

        W, b, seen = 0.0 * X.T @ Y, 0.0 * Y[0], []
        for epoch in range(epochs + 1):
            if epoch:
                delta = Y - predict(X)
                W += eta * (X.T @ delta - decay * W * (1 if weak else len(X))) / len(X)
                delta = Y - predict(X) if late else delta
                b += eta * (delta.mean(axis=0) - bias_decay * decay * b)
            loss = -np.log(predict(X_val)[Y_val == 1]).mean()
            loss += penalty * decay / 2 * np.sum(W**2)
            seen.append((loss, (W, b, epoch) if no_copy else (+W, +b, epoch)))
        return min(seen, key=operator.itemgetter(0))[1]

    return fit_softmax


def with_all_logarithms(X, Y, X_val, Y_val, eta, decay, epochs):
    W = np.zeros((X.shape[1], Y.shape[1]))
    b = np.zeros(Y.shape[1])
    lowest = np.inf
    for epoch in range(epochs + 1):
        loss = -np.sum(Y_val * np.log(softmax(X_val @ W + b)))  # 0 ln 0 is NaN
        if loss < lowest:
            lowest, best = loss, (W, b, epoch)
        delta = (Y - softmax(X @ W + b)) / len(X)
        W = W + eta * (X.T @ delta - decay * W)
        b = b + eta * delta.sum(axis=0)
    return best


def doubled_decay(X, Y, X_val, Y_val, eta, decay, epochs):
    return with_bugs()(X, Y, X_val, Y_val, eta, 2 * decay, epochs)


def stops_at_the_first_rise(X, Y, X_val, Y_val, eta, decay, epochs):
    for last in range(epochs + 1):
        W, b, best = with_bugs()(X, Y, X_val, Y_val, eta, decay, last)
        if best < last:
            break
    return W, b, best


def counts_the_classes(X, Y, X_val, Y_val, *settings):
    c = len(set(Y.argmax(axis=1)))
    return with_bugs()(X, Y[:, :c], X_val, Y_val[:, :c], *settings)


def random_losses(rng):
    losses = rng.integers(-1, 4, rng.choice([1, 2, 9])) * rng.choice([1e-15, 1, 1e6])
    return losses.tolist(), int(rng.choice([1, 2, 3, 20]))


def random_training(rng):
    """Make inputs that are all different, so that rounding decides no best epoch."""
    n, n_val, d = some_sizes(rng, 3)
    one_hot = np.eye(rng.choice([2, 3]), dtype=int)
    training = rng.normal(size=(n, d)), rng.choice(one_hot, n)
    validation = rng.normal(size=(n_val, d)), rng.choice(one_hot, n_val)
    eta = rng.choice([0, 0.5, 0.5, 3])
    return *training, *validation, eta, rng.choice([0, 0.2]), rng.choice([0, 1, 4])


right = counting()

INPUTS = {"14.1": random_losses, "14.4": random_training}

RIGHT = {
    "14.1": [by_prefixes, right],
    "14.3": [{"final w": 1.33}],
    "14.4": [by_finite_differences, with_bugs()],
}

_START = "W, b = (np.zeros(({}.shape[1], {}.shape[1])), np.zeros({}.shape[1]))"
_STEP = "W += eta * (X.T @ delta / len({}) - decay * W)"

HARMLESS = {
    "14.4": {
        "loss = -np.log(softmax(X_val @ W + b)[Y_val == 1]).sum()": (
            "the sum and the mean are lowest at the same epoch"
        ),
        _START.format("X_val", "Y", "Y"): "both sets have the same features",
        _START.format("X", "Y_val", "Y"): "both sets have the same classes",
        _START.format("X", "Y", "Y_val"): "both sets have the same classes",
        _STEP.format("Y"): "it has a row for each example too",
        _STEP.format("delta"): "it has a row for each example too",
    }
}

WRONG = {
    "14.1": [
        (lambda losses, patience: losses.index(min(losses)), "training has stopped"),
        (counting(operator.le), "A tie"),
        (counting(resets=False), "patience again"),
        (counting(extra=1), "too long"),
        (counting(extra=-1), "too soon"),
        (against_the_last, "not the last one"),
        (where_it_stops, "Go back"),
        (lambda losses, patience: losses[right(losses, patience)], "the best loss"),
        (lambda *case: right(*case) + 1, "counted from 0"),
        (stops_before_comparing, "before you decide to stop"),
        (lambda losses, p: counting(start=losses[0])(losses, p), "epoch of waiting"),
        (counting(start=1), "losses=[3, 2], patience=5"),
        (counting(start=1000), "not right yet"),
        (counting(lambda loss, lowest: loss < lowest - 1e-12), "not right yet"),
        (counting(lambda loss, lowest: not lowest or loss < lowest), "not right yet"),
        (lambda losses, patience: right(losses, min(patience, 2)), "not right yet"),
    ],
    "14.2": [
        ({"training": 100}, "not a percentage"),
        ({"test": 14}, "not a percentage"),
        ({"training": 0.0}, "not the error rate"),
        ({"test": 0.9}, "not the error rate"),
        ({"training with decay": 0.61}, "not the error rate"),
        ({"training": 0.1}, "not the true ones"),
        ({"training with decay": 0.1}, "not the true ones"),
        ({"training with decay": 1.0}, "with weight_decay"),
    ],
    "14.3": [
        ({"w after one step": 1.2}, "left out the penalty"),
        ({"final w": 1.5}, "left out the penalty"),
        ({"w after one step": 1.1}, "not 2λw"),
        ({"final w": 1.2}, "not 2λw"),
        ({"w after one step": 1.25, "final w": 1.71}, "toward 0"),
        ({"w after one step": 1.35, "final w": 1.41}, "cancels the 2"),
        ({"w after one step": 1.05}, "a factor x"),
        ({"w after one step": 0.7}, "multiplies λw too"),
        ({"w after one step": 0.85}, "uphill"),
    ],
    "14.4": [
        (with_bugs(True, True, True, True), "Bugs left: 4 of 4."),
        (with_bugs(True, False, True, True), "Bugs left: 3 of 4."),
        (with_bugs(weak=True, late=True), "Bugs left: 2 of 4."),
        (with_bugs(penalty=True), "1 of 4. What does the validation loss"),
        (with_bugs(no_copy=True), "1 of 4. Which epoch's weights"),
        (with_bugs(weak=True), "1 of 4. How large is the decay"),
        (with_bugs(late=True), "1 of 4. Which weights give the deltas"),
        (with_bugs(bias_decay=True), "added a new one"),
        (with_all_logarithms, "ln 0 gives NaN"),
        (doubled_decay, "added a new one"),
        (stops_at_the_first_rise, "added a new one"),
        (counts_the_classes, "added a new one"),
        (lambda X, Y, _, __, *rest: with_bugs()(X, Y, X, Y, *rest), "not right yet"),
    ],
}
