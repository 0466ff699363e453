"""The questions on the neuron, and the bound on Rosenblatt's corrections."""

from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from coursekit.datasets import make_xor
from coursekit.networks import Network, gaussian, sigmoid, step, update
from tests.questions.keys import key, letters


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def separable(rng):
    """Return examples with their 1s, targets, and separating weights of length 1."""
    X = with_ones(rng.normal(size=(20, rng.integers(1, 5))))
    w = rng.normal(size=X.shape[1])
    w /= np.linalg.norm(w)
    X = X[abs(X @ w) > 0.2]
    return X, step(X @ w), w


def corrections(X, y, eta, start=0.0):
    """Return the weights after each correction of Rosenblatt's rule."""
    w, path = np.zeros(X.shape[1]) + start, []
    while (step(X @ w) != y).any():
        for i in range(len(X)):
            if step(X[i] @ w) != y[i]:
                w = update(w, X[[i]], y[[i]], eta, "threshold")
                path.append(w)
    return np.array(path)


def bound(X, w):
    R = np.linalg.norm(X, axis=1).max()
    margin = abs(X @ w).min() / np.linalg.norm(w)
    return (R / margin) ** 2


def test_the_margin_bounds_the_corrections_at_any_learning_rate():
    rng = np.random.default_rng(0)
    for eta in np.geomspace(0.01, 100, 40):
        X, y, w = separable(rng)
        assert len(corrections(X, y, eta)) <= bound(X, w)


def test_the_bound_needs_a_start_at_zero():
    X, y = with_ones([-1, 1]), np.array([0, 1])
    assert len(corrections(X, y, 1, start=[0, -20])) > bound(X, np.array([0, 1]))


def test_q10_1_a_positive_factor_keeps_every_class():
    rng = np.random.default_rng(0)
    X, neurons = with_ones(rng.normal(size=(50, 2))), rng.normal(size=(3, 10))

    def keeps(changed):
        return np.array_equal(sigmoid(X @ changed) >= 0.5, sigmoid(X @ neurons) >= 0.5)

    assert key("10.1") == letters(
        A=keeps(neurons * [[1], [3], [3]]),
        B=keeps(neurons + 3),
        C=keeps(neurons * 3),
        D=keeps(-neurons),
    )


def test_q10_2_a_gaussian_neuron_computes_xor():
    def classify(X):
        return gaussian(2 * (X.sum(axis=1) - 1)) >= 0.5

    corners, xor = make_xor()
    solved = np.array_equal(classify(corners), xor)
    endless = classify(np.array([[1000, -999], [-999, 1000]])).all()
    assert key("10.2") == letters(
        A=solved and not endless, B=solved and endless, C=not solved, D=not solved
    )


def test_q10_3_each_weight_moves_with_the_sign_of_its_input():
    X, w = with_ones([[2, 0, -1]]), np.array([np.log(4) - 1, 1, 1, 1])
    assert sigmoid(X @ w) == pytest.approx(0.8)
    signs = list(np.sign(update(w, X, np.ones(1), 1, "squared") - w)[1:])
    assert key("10.3") == letters(
        A=signs == [1, 1, 1],
        B=signs == [0, 0, 0],
        C=signs == [-1, 0, 1],
        D=signs == [1, 0, -1],
    )


def test_q10_4_the_squared_loss_ignores_the_worst_example():
    outputs = np.array([0.001, 0.4, 0.9])

    def deltas(loss):
        neuron = Network.from_weights([[[1]]], [[0]], loss=loss)
        sums = np.log(outputs / (1 - outputs))
        return neuron.backward(sums, np.ones(3)).deltas[0].ravel()

    assert deltas("squared") == pytest.approx([0.001, 0.144, 0.009], abs=1e-5)
    largest = [outputs[deltas(loss).argmax()] for loss in ("cross_entropy", "squared")]
    assert key("10.4") == letters(
        A=largest == [0.001, 0.001],
        B=largest == [0.001, 0.4],
        C=largest == [0.4, 0.001],
        D=largest == [0.4, 0.4],
    )


def test_q10_5_from_zero_the_rate_only_scales_the_weights():
    rng = np.random.default_rng(0)
    problems = [separable(rng) for _ in range(10)]
    runs = [(corrections(X, y, 1), corrections(X, y, 0.5)) for X, y, _ in problems]
    more = any(len(half) > len(whole) for whole, half in runs)
    assert key("10.5") == letters(
        A=more,
        B=more,
        C=all(np.array_equal(half, whole / 2) for whole, half in runs),
        D=any(len(half) < len(whole) for whole, half in runs),
    )


def test_q10_6_which_functions_of_three_bits_are_separable():
    bits = np.array(list(product([0, 1], repeat=3)))
    X, ones = with_ones(bits), bits.sum(axis=1)
    first_alone = (bits == [1, 0, 0]).all(axis=1)

    def computable(y):
        signed = np.where(y[:, None], X, -X)
        return linprog(np.zeros(4), -signed, -np.ones(8), bounds=(None, None)).success

    assert np.array_equal(step(X @ [-1.5, 1, 1, 1]), ones >= 2)
    assert np.array_equal(step(X @ [2.5, -1, -1, -1]), ones < 3)
    assert np.array_equal(step(X @ [-0.5, 1, -1, -1]), first_alone)
    assert key("10.6") == letters(
        A=computable(ones >= 2),
        B=computable(ones == 1),
        C=computable(ones < 3),
        D=computable(first_alone),
    )
