"""The questions on hidden layers, settled by building the networks."""

from itertools import product

import numpy as np
import pytest

from coursekit.networks import Network, sigmoid
from tests.questions.keys import key, letters


def test_q11_1_the_output_unit_computes_or():
    network = Network.from_weights(
        [np.eye(2), [[1], [1]]], [[-1, -1], [-0.5]], response="step", output="step"
    )
    X = np.array(list(product(np.arange(-2, 3, 0.5), repeat=2)))
    output, passed = network.predict(X).ravel(), (X >= 1).sum(axis=1)
    assert key("11.1") == letters(
        A=np.array_equal(output, passed == 2),
        B=np.array_equal(output, X.sum(axis=1) >= 2.5),
        C=np.array_equal(output, passed >= 1),
        D=np.array_equal(output, passed == 1),
    )


def test_q11_2_a_bend_needs_two_nonlinear_units():
    X = np.random.default_rng(0).normal(size=(20, 2))

    def bends(hidden, response):
        """Tell whether the output's gradient ever points in two directions."""
        for seed in range(3):
            network = Network([2, *hidden, 1], response=response, random_state=seed)
            slopes = network.backward(X, np.ones(20)).deltas[0] @ network.weights[0].T
            if np.linalg.matrix_rank(slopes, tol=1e-9) == 2:
                return True
        return False

    assert key("11.2") == letters(
        A=bends([50], "linear"),
        B=bends([1], "sigmoid"),
        C=bends([4, 4, 4], "linear"),
        D=bends([2], "relu"),
    )


def test_q11_3_the_first_weights_absorb_a_change_of_unit():
    network = Network([2, 3, 3, 1], random_state=0)
    X = np.random.default_rng(0).normal(size=(10, 2))

    def same(weight_factor, bias_factor):
        changed = network.copy()
        changed.weights[0][0] *= weight_factor
        changed.biases[0] *= bias_factor
        return np.allclose(changed.predict(X * [100, 1]), network.predict(X))

    assert key("11.3") == letters(
        A=same(0.01, 1), B=same(100, 1), C=same(0.01, 0.01), D=not same(0.01, 1)
    )


def test_q11_4_continuous_functions_on_compact_sets_are_approximated():
    def approximated(f, low, high):
        """Fit 80 sigmoids, and measure the error between the fitted points too."""
        x = np.linspace(low, high, 801)
        hidden = sigmoid(120 * (np.linspace(0, 1, 801)[:, None] - centers))
        weights = np.linalg.lstsq(hidden[::2], f(x[::2]))[0]
        return abs(hidden @ weights - f(x)).max() < 0.01

    centers = np.linspace(-0.1, 1.1, 80)
    assert key("11.4") == letters(
        A=approximated(abs, -1, 1),
        B=approximated(lambda x: np.sin(30 * x), 0, 1),
        C=approximated(lambda x: 1 / x, 1e-9, 1),
        D=approximated(np.square, -9, 9),
    )


def test_q11_5_units_next_to_the_inputs_cost_most():
    designs = [[100, 15, 1], [100, 10, 20, 1], [120, 10, 1], [100, 10, 21]]
    before = Network([100, 10, 1]).n_weights
    added = [Network(sizes).n_weights - before for sizes in designs]
    assert added == [510, 220 + 10, 200, 220]
    assert key("11.5") == "ABCD"[np.argmax(added)]


def test_q11_6_memory_needs_a_cycle():
    network = Network([1, 8, 8, 1], random_state=0)
    after_0, after_1 = (network.predict([bit, 1])[-1] for bit in (0, 1))
    forgets = after_0 == pytest.approx(after_1)
    stored = np.array([0.0, 1.0])
    for _ in range(50):
        stored = sigmoid(10 * (stored - 0.5))
    assert key("11.6") == letters(
        A=not forgets, B=not forgets, C=np.ptp(stored) < 0.5, D=forgets
    )
