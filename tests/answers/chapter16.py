"""Right and wrong answers to the exercises of chapter 16."""

import numpy as np

from coursekit.networks import Autoencoder, Network, sigmoid
from tests.answers.points import numbers, size


def by_nudging(X, W0, W1):
    weights = [W0.copy(), W1.copy()]
    gradients = [np.zeros(W.shape) for W in weights]
    for W, G in zip(weights, gradients):
        for place in np.ndindex(W.shape):
            # The loss is a parabola in each weight, so a large nudge is exact.
            for nudge in (1, -1):
                W[place] += nudge
                G[place] += nudge * ((X - X @ weights[0] @ weights[1]) ** 2).sum() / 4
                W[place] -= nudge
    return gradients


def gradients(X, W0, W1, back=None):
    error = X @ W0 @ W1 - X
    return X.T @ error @ (W1.T if back is None else back), W0.T @ X.T @ error


def each(change):
    return lambda X, W0, W1: [change(G, X) for G in gradients(X, W0, W1)]


def with_a_step(X, W0, W1):
    dW0, dW1 = gradients(X, W0, W1)
    W0 -= 0.5 * dW0
    return dW0, dW1


def untrained(code_size, n_pixels):
    return Autoencoder(code_size, hidden=(), epochs=0, scale=0).fit(np.eye(2, n_pixels))


def tied_by_differences(X, W, b, c):
    gradients = [np.zeros(p.shape) for p in (W, b, c)]
    for p, G in zip((W, b, c), gradients):
        for place in np.ndindex(p.shape):
            for step in (1e-6, -1e-6):
                p[place] += step
                G[place] += ((X - sigmoid(X @ W + b) @ W.T - c) ** 2).sum() / (4 * step)
                p[place] -= step
    return gradients


def tied_by_rows(blank=lambda X: np.zeros(X.shape), slope=lambda h: h - h**2):
    def tied_gradients(X, W, b, c):
        rebuilt = blank(X)
        for_W, for_b, for_c = np.zeros_like(W), np.zeros_like(b), np.zeros_like(c)
        for i, x in enumerate(X):
            h = sigmoid(x @ W + b)
            rebuilt[i] = W @ h + c
            outer = rebuilt[i] - x
            inner = slope(h) * (outer @ W)
            for_W += np.outer(x, inner) + np.outer(outer, h)
            for_b += inner
            for_c += outer
        return for_W, for_b, for_c

    return tied_gradients


def averaging_for_biases(X, W, b, c):
    for_W, for_b, for_c = tied_by_rows()(X, W, b, c)
    return for_W, for_b / len(X), for_c / len(X)


def keeping_dimensions(*case):
    return [np.atleast_2d(G) for G in tied_by_rows()(*case)]


def untied(join, factor=1):
    def tied_gradients(X, W, b, c):
        network = Network.from_weights([W, W.T], [b, c], output="linear")
        found = network.backward(X, X)
        first, second = found.weights
        return [factor * G for G in (join(first, second.T), *found.biases)]

    return tied_gradients


def without_the_slope(X, W, b, c):
    H = 1 / (1 + np.exp(-X @ W - b))
    E = H @ W.T + c - X
    return X.T @ E @ W + E.T @ H, E.sum(axis=0) @ W, E.sum(axis=0)


def pixels(rng):
    return numbers(rng, size(rng, 4), size(rng, 4)).astype(rng.choice([float, int]))


def linear_case(rng):
    X = pixels(rng)
    d, m = X.shape[1], size(rng, 4)
    return X, numbers(rng, d, m), numbers(rng, m, d)


def tied_case(rng):
    X = pixels(rng)
    d, m = X.shape[1], size(rng, 4)
    return X, numbers(rng, d, m), numbers(rng, m), numbers(rng, d)


INPUTS = {"16.1": linear_case, "16.4": tied_case}

RIGHT = {
    "16.4": [tied_by_rows(), untied(np.add)],
    "16.1": [by_nudging, gradients],
    "16.3": [{"code": 2, "rebuilt": (1.2, 1.6), "error": 1, "weights": 48}],
}

WRONG = {
    "16.1": [
        (each(lambda G, X: -G), "a minus sign"),
        (each(lambda G, X: 2 * G), "cancels the 2"),
        (each(lambda G, X: G / len(X)), "not their mean"),
        (each(lambda G, X: G.T), "transposed"),
        (lambda X, W0, W1: gradients(X, W0, W1)[::-1], "W0 first"),
        (lambda X, W0, W1: gradients(X, W0, W1, W0), "not through W0"),
        (lambda X, W0, W1: gradients(X, W0, W1, W1.reshape(W0.shape)), "not right"),
        (lambda X, W0, W1: gradients(X - X.mean(axis=0), W0, W1), "Do not center"),
        (lambda X, W0, W1: gradients(X[:1], W0, W1), "not right yet"),
        (lambda X, W0, W1: gradients(X, W0[:, :2], W1[:2]), "not right yet"),
        (with_a_step, "you changed W0"),
    ],
    "16.2": [
        (untrained(3, 64), "Keep the code at 2"),
        (untrained(2, 64), "below 2.25. Try another layer"),
        (untrained(2, 196), "Fit it on `small`"),
        (untrained(2, 10), "fitted on 10 features"),
        (Autoencoder(2), "Call fit first"),
        (2.2, "Pass the fitted Autoencoder"),
    ],
    "16.3": [
        ({"error": 0.5}, "no ½ and no mean"),
        ({"error": 1.4}, "absolute differences"),
        ({"error": 0.04}, "Square each difference first"),
        ({"weights": 36}, "has a bias too"),
        ({"weights": 23}, "Add the decoder"),
        ({"rebuilt": 1.2}, "Give a list"),
    ],
    "16.4": [
        (untied(lambda first, second: first), "only the encoder's part"),
        (untied(lambda first, second: second), "only the decoder's part"),
        (untied(lambda first, second: (first + second) / 2), "Do not average"),
        (untied(lambda A, B: A + B.T.reshape(A.shape)), "not right yet"),
        (untied(np.add, -1), "a minus sign"),
        (untied(np.add, 2), "cancels the 2"),
        (lambda X, *rest: untied(np.add, 1 / len(X))(X, *rest), "not their mean"),
        (without_the_slope, "derivative of the sigmoid"),
        (lambda X, W, b, c: untied(np.add)(X, W, 0 * b, c), "not right yet"),
        (lambda X, W, b, c: untied(np.add)(X, W, b, 0 * c), "includes the bias c"),
        (tied_by_rows(slope=lambda h: sigmoid(h) * sigmoid(-h)), "already its output"),
        (tied_by_rows(blank=np.zeros_like), "`X` holds integers"),
        (averaging_for_biases, "For a bias, add"),
        (keeping_dimensions, "one-dimensional"),
        (tied_by_differences, "Finite differences fail"),
    ],
}
