"""Answers to the exercises of chapter 12, Back-propagation."""

import numpy as np

from coursekit.networks import sigmoid


def by_finite_differences(X, Y, W0, W1):
    def loss(A, B):
        return ((Y - sigmoid(sigmoid(X @ A) @ B)) ** 2).sum() / 2

    def nudges(W):
        return 1e-5 * np.eye(W.size).reshape(-1, *W.shape)

    first = [loss(W0 + h, W1) - loss(W0 - h, W1) for h in nudges(W0)]
    second = [loss(W0, W1 + h) - loss(W0, W1 - h) for h in nudges(W1)]
    return np.reshape(first, W0.shape) / 2e-5, np.reshape(second, W1.shape) / 2e-5


def one_example_at_a_time(X, Y, W0, W1):
    G0, G1 = np.zeros_like(W0), np.zeros_like(W1)
    for x, y in zip(X, Y):
        h = sigmoid(x @ W0)
        o = sigmoid(h @ W1)
        error = (o - y) * o * (1 - o)
        G0 += np.outer(x, h * (1 - h) * (W1 @ error))
        G1 += np.outer(h, error)
    return G0, G1


def written_with(
    hidden_delta=lambda h, o, d, W1: h * (1 - h) * (d @ W1.T),
    output_delta=lambda Y, o: (Y - o) * o * (1 - o),
    result=lambda G0, G1: (G0, G1),
):
    def gradients(X, Y, W0, W1):
        h = sigmoid(X @ W0)
        o = sigmoid(h @ W1)
        d = output_delta(Y, o)
        return result(-np.dot(X.T, hidden_delta(h, o, d, W1)), -np.dot(h.T, d))

    return gradients


right = written_with()

UNTRANSPOSED = [
    lambda h, o, d, W1: h * (1 - h) * (d @ W1),
    lambda h, o, d, W1: np.dot(d, W1) * h * (1 - h),
    lambda h, o, d, W1: h * (1 - h) * (W1.T @ d.T).T,
]
WITHOUT_W1 = [
    lambda h, o, d, W1: h * (1 - h) * d,
    lambda h, o, d, W1: d * h * (1 - h),
    lambda h, o, d, W1: h * (1 - h) * d.sum(axis=1)[:, None],
]


def residual(frozen=None, squared=False):
    """Train by finite differences. A `frozen` use of A does not feel the changes."""

    def train_residual(X, Y, W0, W1, W2, eta, epochs):
        def loss():
            A = np.tanh(X @ W0)
            B = np.tanh((old if frozen == "into B" else A) @ W1)
            out = sigmoid(((old if frozen == "direct" else A) + B) @ W2)
            if squared:
                return ((Y - out) ** 2).sum() / 2
            return -np.log(np.where(Y == 1, out, 1 - out)).sum()

        def slope(W, at):
            W[at] += 1e-5
            above = loss()
            W[at] -= 2e-5
            below = loss()
            W[at] += 1e-5
            return (above - below) / 2e-5

        for _ in range(epochs):
            old, matrices = np.tanh(X @ W0), (W0, W1, W2)
            found = [[slope(W, at) for at in np.ndindex(W.shape)] for W in matrices]
            for W, slopes in zip(matrices, found):
                W -= eta * np.reshape(slopes, W.shape)
        return W0, W1, W2

    return train_residual


def averaging(X, Y, W0, W1, W2, eta, epochs):
    return residual()(X, Y, W0, W1, W2, eta / len(X), epochs)


RIGHT = {
    "12.5": [residual()],
    "12.1": [{"first output delta": 0.0469, "new weight": -0.103}],
    "12.2": [by_finite_differences, one_example_at_a_time, right],
    "12.4": [3.5, np.float64(4.5)],
}

WRONG = {
    "12.1": [
        ({"first output delta": -0.0469}, "not o − y"),
        ({"second output delta": -0.1406}, "not o − y"),
        ({"hidden delta": 0.0515}, "not o − y"),
        ({"first output delta": 0.25}, "multiply the error by the derivative"),
        ({"second output delta": 0.75}, "multiply the error by the derivative"),
        ({"hidden delta": 0.0257}, "through the second output"),
        ({"hidden delta": -0.0772}, "through the first output"),
        ({"hidden delta": 0.103}, "is negative"),
        ({"hidden delta": -0.206}, "Multiply the sum"),
        ({"hidden delta": -0.0386}, "own derivative"),
        ({"new weight": -0.0515}, "the weight's input"),
        ({"new weight": 0.103}, "Add η δ x"),
        ({"new weight": 0}, "part:     new weight\n  yours:    0\n  To see"),
    ],
    "12.2": [
        *((written_with(each), "did not transpose W1") for each in UNTRANSPOSED),
        *((written_with(each), "left out W1") for each in WITHOUT_W1),
        (written_with(result=lambda G0, G1: (G0.T, G1.T)), "gradients are transposed"),
        (written_with(result=lambda G0, G1: (G0.T, G1)), "W0 is transposed"),
        (written_with(result=lambda G0, G1: (G0, G1.T)), "W1 is transposed"),
        (written_with(result=lambda G0, G1: (G1, G0)), "W0 first"),
        (written_with(result=lambda G0, G1: (-G0, -G1)), "signs are reversed"),
        (written_with(result=lambda G0, G1: (2 * G0, 2 * G1)), "cancels the 2"),
        (lambda X, *rest: [G / len(X) for G in right(X, *rest)], "averaged"),
        (written_with(output_delta=lambda Y, o: Y - o), "output deltas lack"),
        (written_with(lambda h, o, d, W1: d @ W1.T), "hidden deltas lack"),
        (
            written_with(lambda h, o, d, W1: o * (1 - o) * (d @ W1.T)),
            "not the outputs'",
        ),
        (
            written_with(lambda h, o, d, W1: (o * (1 - o) * d) @ W1.T),
            "derivative twice",
        ),
        (
            written_with(lambda h, o, d, W1: h * (1 - h) * d[:, :1] * W1[:, 0]),
            "not right yet",
        ),
        (lambda X, Y, *W: right(X[:1], Y[:1], *W), "not right yet"),
        (lambda X, Y, *W: right(X, Y > 0.5, *W), "not right yet"),
    ],
    "12.3": [
        ({"equal start": 4}, "all the hidden units"),
        ({"random start": 2}, "not a row"),
        ({"random start": 8}, "single weights"),
    ],
    "12.4": [
        (1, "still shrink"),
        (1e-40, "still shrink"),
        (1e-320, "still shrink"),
        (8, "grow on their way back"),
        (100, "lower scale"),
        *((scale, "above 0") for scale in (0, -4, np.nan, np.inf, "4", [])),
    ],
    "12.5": [
        (residual(frozen="direct"), "output directly"),
        (residual(frozen="into B"), "through B"),
        (residual(squared=True), "derivative cancels"),
        (averaging, "averaged"),
        (lambda *case: residual()(*case[:-1], 1), "not right yet"),
    ],
}
