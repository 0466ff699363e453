"""Answers to the exercises of chapter 12, Back-propagation."""

from functools import partial

import numpy as np

from coursekit.networks import Network, sigmoid, tanh_derivative
from tests.answers.arrays import some_array, some_sizes, some_targets, some_weights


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


def by_the_kit(X, Y, W0, W1):
    biases = [np.zeros(W0.shape[1]), np.zeros(W1.shape[1])]
    return Network.from_weights([W0, W1], biases).backward(X, Y).weights


def sigmoid_again(o):
    return sigmoid(o) * (1 - sigmoid(o))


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
            z = ((old if frozen == "direct" else A) + B) @ W2
            if squared:
                return ((Y - sigmoid(z)) ** 2).sum() / 2
            return np.sum(np.logaddexp(0, z) - Y * z)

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


def layer_by_layer(
    early=(),
    error=lambda Y, out: out - Y,
    slope=lambda o: 1 - o**2,
    join=lambda slope, direct, through_B: slope * (direct + through_B),
):
    """Go down the layers. The matrices in `early` change before they are used."""

    def train_residual(X, Y, W0, W1, W2, eta, epochs):
        for _ in range(epochs):
            A = np.tanh(X @ W0)
            B = np.tanh(A @ W1)
            at_output = error(Y, sigmoid((A + B) @ W2))
            used = W2 if "W2" in early else W2.copy()
            W2 -= eta * (A + B).T @ at_output
            at_sum = at_output @ used.T
            at_B = slope(B) * at_sum
            used = W1 if "W1" in early else W1.copy()
            W1 -= eta * A.T @ at_B
            W0 -= eta * X.T @ join(slope(A), at_sum, at_B @ used.T)
        return W0, W1, W2

    return train_residual


def by_the_chain_rule(Y, out, epsilon=0):
    return ((1 - Y) / (1 - out + epsilon) - Y / (out + epsilon)) * out * (1 - out)


def new_weights_from_the_loop(X, Y, W0, W1, W2, eta, epochs):
    for _ in range(epochs):
        new = layer_by_layer()(X, Y, W0, W1, W2, eta, 1)
    return new


def random_network(rng):
    n, d, m, c = some_sizes(rng, 4)
    X = some_array(rng, (n, d))
    W0 = some_weights(rng, (d, m)) * rng.choice([1, 1, 1000])
    return X, some_targets(rng, (n, c)), W0, some_weights(rng, (m, c))


def random_residual(rng):
    n, d, m, c = some_sizes(rng, 4)
    X = some_array(rng, (n, d))
    Y = rng.integers(2, size=(n, c))
    W0, W1, W2 = (some_weights(rng, shape) for shape in [(d, m), (m, m), (m, c)])
    scale = rng.choice([1, 1, 50])
    return X, Y, W0, W1, scale * W2, 0.1 / scale, rng.choice([0, 1, 2])


INPUTS = {"12.2": random_network, "12.5": random_residual}

RIGHT = {
    "12.5": [residual(), layer_by_layer()],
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
        (
            written_with(lambda h, o, d, W1: h * (1 - h) * (d / o / (1 - o) @ W1.T)),
            "not the errors alone",
        ),
        (
            written_with(
                lambda h, o, d, W1: sigmoid_again(h) * (d @ W1.T),
                lambda Y, o: (Y - o) * sigmoid_again(o),
            ),
            "sigmoid again",
        ),
        (lambda X, Y, *W: right(X[-1:], Y[-1:], *W), "the last example"),
        (by_the_kit, "is not allowed"),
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
        (layer_by_layer(early=["W2"]), "changed W2 too early"),
        (layer_by_layer(early=["W1"]), "changed W1 too early"),
        (layer_by_layer(early=["W2", "W1"]), "changed W2 and W1 too early"),
        (layer_by_layer(error=lambda Y, out: Y - out), "increase the loss"),
        (layer_by_layer(error=by_the_chain_rule), "divide by 0"),
        (layer_by_layer(error=partial(by_the_chain_rule, epsilon=1e-8)), "not right"),
        (layer_by_layer(slope=lambda o: 1 - np.tanh(o) ** 2), "tanh again"),
        (layer_by_layer(slope=lambda o: o * (1 - o)), "not of the sigmoid"),
        (layer_by_layer(join=lambda s, a, b: a + b * s), "direct route needs"),
        (layer_by_layer(join=lambda s, a, b: s * a + b), "through B needs"),
        (layer_by_layer(slope=tanh_derivative), "`tanh_derivative` is not allowed"),
        (new_weights_from_the_loop, "epochs=0"),
        (lambda *case: residual()(*case[:-1], 1), "not right yet"),
    ],
}
