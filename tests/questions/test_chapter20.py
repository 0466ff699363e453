"""The claims in chapter 20's questions, computed."""

import numpy as np
from scipy.special import softmax

from coursekit.neighbors import pairwise_distances
from tests.questions.keys import key, letters


def test_q20_1_the_temperature_leads_from_the_nearest_value_to_the_mean():
    D, values = np.array([1, 2, 3, 4]), np.array([2, 10, 1, 3])
    limits = [softmax(-(D**2) / T) @ values for T in (1e-3, 1e9)]
    choices = {"A": (10, 4), "B": (2, 4), "C": (2, 0), "D": (10, 0)}
    fits = {c: np.allclose(limits, pair) for c, pair in choices.items()}
    assert key("20.1") == letters(**fits)


def test_q20_2_only_scaling_the_keys_changes_the_output():
    rng = np.random.default_rng(0)
    q, shift = rng.normal(size=(2, 3))
    X, V = rng.normal(size=(2, 5, 3))
    changed = {
        "A": (X + shift, V),
        "B": (np.vstack([X, X]), np.vstack([V, V])),
        "C": (X[::-1], V[::-1]),
        "D": (2 * X, V),
    }
    before = softmax(X @ q) @ V
    after = {c: softmax(keys @ q) @ values for c, (keys, values) in changed.items()}
    assert key("20.2") == letters(**{c: np.allclose(after[c], before) for c in after})


def test_q20_3_long_keys_keep_the_output_among_the_values():
    rng = np.random.default_rng(0)
    Q, X = rng.normal(size=(200, 4)), 100 * rng.normal(size=(6, 4))
    scores = Q @ X.T / np.sqrt(4)
    weights = softmax(scores, axis=1)
    exceeds = np.any(weights @ np.linspace(0, 1, 6) > 1 + 1e-12)
    assert key("20.3") == letters(
        A=exceeds,
        B=np.any((weights > 0.6).sum(axis=1) > 1),
        C=not exceeds and np.allclose(weights.sum(axis=1), 1),
        D=abs(scores).max() <= 1,
    )


def test_q20_4_without_scaling_one_key_takes_the_weight():
    rng = np.random.default_rng(0)

    def typical_weights(d):
        scores = rng.normal(size=(100, 10, d)) @ rng.normal(size=(100, d, 1))
        assert 0.85 < scores.std() / np.sqrt(d) < 1.15
        return np.median(np.sort(softmax(scores[:, :, 0], axis=1)), axis=0)

    short, long = typical_weights(4), typical_weights(400)
    assert key("20.4") == letters(
        A=np.allclose(long, 0.1, atol=0.05),
        B=np.allclose(long, short, atol=0.1),
        C=np.all(long > short),
        D=long[-1] > 0.95 > short[-1],
    )


def test_q20_5_a_query_among_its_keys_needs_only_a_large_matrix():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(200, 2)), rng.integers(2, size=200)

    def weight_on_label(W, own_key=True):
        scores = -(pairwise_distances(X @ W, X @ W) ** 2)
        if not own_key:
            np.fill_diagonal(scores, -np.inf)
        return (softmax(scores, axis=1) * (y[:, None] == y)).sum(axis=1)

    large = 1e4 * np.eye(2)
    succeeds = weight_on_label(large).min() > 0.99
    others = [large, *(10 * rng.normal(size=(5, 2, 2)))]
    assert key("20.5") == letters(
        A=succeeds,
        B=any(weight_on_label(W, own_key=False).mean() > 0.7 for W in others),
        C=not succeeds,
        D=np.allclose(weight_on_label(large), weight_on_label(np.eye(2))),
    )


def test_q20_6_self_attention_ignores_the_order():
    rng = np.random.default_rng(0)
    H = rng.normal(size=(5, 3))
    W_Q, W_K, W_V = rng.normal(size=(3, 3, 3))

    def scores(H):
        return (H @ W_Q) @ (H @ W_K).T / np.sqrt(3)

    def outputs(H):
        return softmax(scores(H), axis=1) @ (H @ W_V)

    swap = [3, 1, 2, 0, 4]
    assert key("20.6") == letters(
        A=np.array_equal(scores(H).argmax(axis=1), np.arange(5)),
        B=np.allclose(scores(H), scores(H).T),
        C=np.allclose(outputs(H[swap]), outputs(H)[swap]),
        D=scores(np.vstack([H, H])).size == 2 * scores(H).size,
    )
