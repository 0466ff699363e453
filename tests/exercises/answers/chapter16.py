"""Right and wrong answers to the exercises of chapter 16."""

import numpy as np

from coursekit.networks import Autoencoder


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


RIGHT = {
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
        (lambda X, W0, W1: gradients(X - X.mean(axis=0), W0, W1), "not right yet"),
        (lambda X, W0, W1: gradients(X[:1], W0, W1), "not right yet"),
        (lambda X, W0, W1: gradients(X, W0[:, :2], W1[:2]), "not right yet"),
        (with_a_step, "you changed W0"),
    ],
    "16.2": [
        (untrained(3, 64), "Keep the code at 2"),
        (untrained(2, 64), "below 2.25. Try another layer"),
        (untrained(2, 196), "below 6.4. Try another layer"),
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
}
