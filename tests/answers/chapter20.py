"""Answers to the exercises of chapter 20."""

import math

import numpy as np

from coursekit.networks import softmax
from tests.answers.points import numbers, size


def by_loop(H, W_Q, W_K, W_V):
    outputs = []
    for r, token in enumerate(H):
        query, seen = token @ W_Q, H[: r + 1]
        scores = [query @ (other @ W_K) / math.sqrt(len(query)) for other in seen]
        weights = [math.exp(score - max(scores)) for score in scores]
        outputs.append(np.average(seen @ W_V, axis=0, weights=weights))
    return outputs


def by_logarithms(Z):
    return np.exp(Z - np.logaddexp.reduce(Z, axis=1, keepdims=True))


def hide(Z, k=0, score=-np.inf):
    return np.where(np.tri(len(Z), k=k), Z, score)


def rows_to_one(w):
    return w / w.sum(axis=1, keepdims=True)


def masked(weights=lambda Z: by_logarithms(hide(Z)), scale=lambda h, d: d**0.5):
    def attention(H, W_Q, W_K, W_V):
        return weights(H @ W_Q @ W_K.T @ H.T / scale(*W_Q.shape)) @ H @ W_V

    return attention


def zeros_as_mask(Z):
    S = np.tril(Z)
    S[S == 0] = -np.inf
    return by_logarithms(S)


def upper_values_as_mask(Z):
    return by_logarithms(np.where(np.triu(Z, 1) != 0, -np.inf, Z))


def one_shift_for_all(Z):
    return rows_to_one(np.exp(hide(Z) - hide(Z).max()))


def adding(penalty):
    return lambda Z: by_logarithms(Z - penalty * (1 - np.tri(len(Z))))


def in_float32(*case):
    return masked()(*(array.astype(np.float32) for array in case))


def scaled_by_values(H, W_Q, W_K, W_V):
    return masked(scale=lambda h, d: W_V.shape[1] ** 0.5)(H, W_Q, W_K, W_V)


def by_differences(Q, X, V, T, G):
    def slopes(matrix):
        result = np.zeros_like(matrix)
        for entry in np.ndindex(matrix.shape):
            for change in (1e-5, -1e-5):
                matrix[entry] += change
                loss = np.sum(G * (by_logarithms(Q @ X.T / T) @ V))
                result[entry] += loss / (2 * change)
                matrix[entry] -= change
        return result

    return [slopes(Q), slopes(X), slopes(V)]


def by_pairs(Q, X, V, T, G):
    """Raising a key's score moves the output toward that key's value."""
    A = by_logarithms(Q @ X.T / T)
    for_Q, for_X, for_V = np.zeros_like(Q), np.zeros_like(X), np.zeros_like(V)
    for r, i in np.ndindex(A.shape):
        slope = A[r, i] * G[r] @ (V[i] - A[r] @ V) / T
        for_Q[r] += slope * X[i]
        for_X[i] += slope * Q[r]
        for_V[i] += A[r, i] * G[r]
    return for_Q, for_X, for_V


def backward(for_scores, weights=lambda Z, T: by_logarithms(Z / T)):
    def gradients(Q, X, V, T, G):
        A = weights(Q @ X.T, T)
        C = for_scores(A, G @ V.T, T) / T
        return C @ X, C.T @ Q, A.T @ G

    return gradients


def centered(A, B, axis=1):
    return A * (B - np.sum(A * B, axis, keepdims=True))


def with_weights(weights):
    return backward(lambda A, B, T: centered(A, B), weights)


def tokens(rng):
    n, h, d, d_v = (size(rng, 4) for _ in range(4))
    H = np.eye(n, h, dtype=int) if rng.random() < 0.2 else numbers(rng, n, h)
    H = H * rng.choice([1, 20])
    return H, numbers(rng, h, d), numbers(rng, h, d), numbers(rng, h, d_v)


def attention_layer(rng):
    m, n, d, d_v = (size(rng, 4) for _ in range(4))
    Q, X, V = numbers(rng, m, d), numbers(rng, n, d), numbers(rng, n, d_v)
    return Q, X, V, rng.choice([0.001, 0.5, 1, 100]), numbers(rng, m, d_v)


INPUTS = {"20.1": tokens, "20.4": attention_layer}

RIGHT = {
    "20.1": [by_loop, masked(), masked(lambda Z: by_logarithms(hide(Z, score=-1e9)))],
    "20.2": [{"pixels changed": 0.12, "digits recalled": 0.26}],
    "20.3": [{"dot product": 16, "distance": 12, "limit": 21}],
    "20.4": [by_pairs, backward(lambda A, B, T: centered(A, B))],
}
WRONG = {
    "20.1": [
        (masked(by_logarithms), "also use later tokens"),
        (masked(lambda Z: by_logarithms(np.tril(Z))), "exp(0) = 1"),
        (masked(lambda Z: np.tril(by_logarithms(Z))), "before softmax"),
        (masked(lambda Z: by_logarithms(hide(Z.T).T)), "reversed"),
        (masked(lambda Z: rows_to_one(np.exp(hide(Z)))), "infinite or 0"),
        (masked(lambda Z: rows_to_one(np.tril(by_logarithms(Z)))), "largest allowed"),
        (masked(scale=lambda h, d: 1), "square root of d"),
        (masked(scale=lambda h, d: h**0.5), "not of H"),
        (masked(lambda Z: by_logarithms(hide(Z.T))), "swapped"),
        (masked(scale=lambda h, d: d), "by its square root"),
        (masked(lambda Z: by_logarithms(hide(Z, k=-1))), "its own row"),
        (masked(lambda Z: by_logarithms(hide(Z, k=1))), "not right yet"),
        (masked(lambda Z: by_logarithms(hide(Z).T).T), "not right yet"),
        (masked(lambda Z: by_logarithms(hide(Z, score=-1000))), "your mask's number"),
        (masked(adding(1e4)), "too little"),
        (masked(adding(np.inf)), "0 × ∞ is NaN"),
        (masked(zeros_as_mask), "An allowed score can be 0"),
        (masked(upper_values_as_mask), "A later token's score can be 0"),
        (masked(one_shift_for_all), "each row's own largest"),
        (scaled_by_values, "not of W_V"),
        (in_float32, "computes in float32"),
        (masked(lambda Z: softmax(hide(Z))), "`softmax` is not allowed"),
    ],
    "20.2": [
        ({"pixels changed": 0.07}, "not by one"),
        ({"digits recalled": 0.23}, "moved the pictures down"),
        ({"digits recalled": 0.17}, "to the left"),
        ({"digits recalled": 0.92}, "You counted pixels"),
        ({"digits recalled": 26}, "not a percentage"),
    ],
    "20.3": [
        ({"dot product": 112, "distance": 21}, "sum of the three"),
        ({"distance": 15}, "minus sign"),
        ({"distance": 12.13}, "Square the distances"),
        ({"limit": 7}, "nearest key"),
        ({"limit": 14}, "very high temperature"),
    ],
    "20.4": [
        (backward(lambda A, B, T: A * (1 - A) * B), "not only its own"),
        (backward(lambda A, B, T: A * B), "denominator"),
        (backward(lambda A, B, T: B), "skipped softmax"),
        (backward(lambda A, B, T: A * (B.T - B.mean(axis=1)).T), "plain mean"),
        (backward(lambda A, B, T: T * centered(A, B)), "divided by T"),
        (lambda *case: [-each for each in by_pairs(*case)], "signs are reversed"),
        (backward(lambda A, B, T: centered(A, B, axis=0)), "not right yet"),
        (lambda *case: by_pairs(*case)[::-1], "not right yet"),
        (lambda *case: by_pairs(*case)[0], "not right yet"),
        (backward(lambda A, B, T: A * (B - (A * B).sum(axis=1))), "keepdims"),
        (backward(lambda A, B, T: A * centered(A, B) / A), "T=0.001"),
        (with_weights(lambda Z, T: rows_to_one(np.exp(Z / T))), "exp infinite"),
        (with_weights(lambda Z, T: by_logarithms(Z)), "The forward pass divides"),
        (by_differences, "Finite differences fail"),
    ],
}
HARMLESS = {
    "20.1": {
        **{
            f"Z = Q @ X.T / np.sqrt({name}.shape[1])": "it has d columns too"
            for name in ("X", "W_Q", "W_K")
        },
        **{
            f"Z = np.where(np.tri(len({name}), dtype=bool), Z, -np.inf)": "n rows too"
            for name in "QXVZ"
        },
        "Z = np.where(np.tri(len(H)), Z, -np.inf)": "1 and 0 serve as true and false",
    },
}
