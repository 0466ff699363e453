"""The claims in chapter 15's questions, computed."""

from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

from coursekit.networks import Network, train
from tests.questions.keys import key, letters

PATTERNS = np.eye(8)


def copies(network):
    return np.array_equal(network.predict(PATTERNS).round(), PATTERNS)


def can_be_decoded(codes):
    """Say whether a plane separates each code from all the others."""
    inputs = np.column_stack([codes, np.ones(8)])
    for signs in 2 * PATTERNS - 1:
        margins = signs[:, None] * inputs
        plane = linprog(np.zeros(4), -margins, -np.ones(8), bounds=(None, None))
        if not plane.success:
            return False
    return True


def test_q15_1_the_plateau_is_at_the_mean_target():
    X = PATTERNS[[0, 0, *range(8)]]
    network = Network([8, 3, 8], scale=0.1, random_state=0)
    train(network, X, X, epochs=50, learning_rate=2)
    assert np.ptp(network.forward(X).outputs[1], axis=0).max() < 0.2
    output = network.predict(X)[:, 0]
    choices = {"A": 0, "B": 1 / 8, "C": 3 / 10, "D": 1 / 2}
    near = {c: np.allclose(output, value, atol=0.03) for c, value in choices.items()}
    assert key("15.1") == letters(**near)


def test_q15_2_each_code_must_be_outside_the_others():
    corners = np.array(list(product([0.1, 0.9], repeat=3)))

    def with_first(code):
        return np.vstack([code, corners[1:]])

    same_bits = with_first([0.05, 0.05, 0.6])
    assert np.array_equal(same_bits[0].round(), same_bits[1].round())
    assert key("15.2") == letters(
        A=not can_be_decoded(with_first(corners[1])),
        B=not can_be_decoded(same_bits),
        C=not can_be_decoded(with_first((corners[1] + corners[2]) / 2)),
        D=not can_be_decoded(0.5 + (corners - 0.5) / 5),
    )


@pytest.mark.slow
def test_q15_3_the_halves_of_two_networks_do_not_fit():
    runs = []
    for seed in range(4):
        network = Network([8, 3, 8], scale=0.1, random_state=seed)
        train(network, PATTERNS, PATTERNS, epochs=2000, learning_rate=8)
        bits = network.forward(PATTERNS).outputs[1].round()
        if copies(network) and len(np.unique(bits, axis=0)) == 8:
            runs.append((network, bits))
    (first, first_bits), (second, second_bits) = runs[:2]
    joined = Network.from_weights(
        [first.weights[0], second.weights[1]], [first.biases[0], second.biases[1]]
    )
    hidden = first.forward(PATTERNS).outputs[1]
    assert key("15.3") == letters(
        A=copies(joined),
        B=copies(joined),
        C=not copies(joined) and not np.array_equal(first_bits, second_bits),
        D=np.allclose(hidden, first_bits, atol=0.01),
    )


def test_q15_4_shuffled_pixels_train_the_same_network():
    rng = np.random.default_rng(0)
    X, Y = rng.random((20, 9)), rng.integers(2, size=20)
    order = rng.permutation(9)
    plain = Network([9, 3, 1], random_state=0)
    shuffled = plain.copy()
    shuffled.weights[0] = plain.weights[0][order]  # an equally probable start
    train(plain, X, Y, epochs=20, learning_rate=1)
    train(shuffled, X[:, order], Y, epochs=20, learning_rate=1)
    new = rng.random((20, 9))
    same = np.allclose(plain.predict(new), shuffled.predict(new[:, order]))
    restored = np.allclose(plain.weights[0], shuffled.weights[0])
    assert key("15.4") == letters(A=restored, B=same, C=not same, D=not same)


def test_q15_5_a_blank_pixel_keeps_its_random_weights():
    rng = np.random.default_rng(0)
    X, Y = rng.random((20, 4)) * [0, 1, 1, 1], rng.integers(2, size=20)
    network, other = (Network([4, 3, 1], random_state=seed) for seed in range(2))
    start = network.weights[0][0].copy()
    for each in network, other:
        train(each, X, Y, epochs=20, learning_rate=1)
    end = network.weights[0][0]
    assert np.array_equal(end, start)
    assert key("15.5") == letters(
        A=np.linalg.norm(end) < np.linalg.norm(start),
        B=np.allclose(network.backward(X, Y).deltas[0], 0),
        C=not np.allclose(network.predict(X + [1, 0, 0, 0]), network.predict(X)),
        D=np.allclose(end, other.weights[0][0]),
    )


@pytest.mark.slow
def test_q15_6_the_weights_show_the_difference():
    part = np.repeat(["ring", "tail", "paper"], [12, 3, 10])
    X = np.array([part == "ring", part != "paper"], dtype=float)
    pictures = []
    for seed in range(6):
        network = Network([25, 1, 1], scale=[0.01, 1], random_state=seed)
        train(network, X, [0, 1], epochs=400, learning_rate=1, momentum=0.9)
        for_o, for_q = network.forward(X).outputs[1][:, 0]
        if for_o < 0.5 < for_q:
            pictures.append(network.weights[0][:, 0])
    assert pictures
    for weights in pictures:
        largest = set(part[weights > weights.max() / 2])
        assert key("15.6") == letters(
            A=largest == {"tail"},
            B=largest == {"ring"},
            C=largest == {"ring", "tail"},
            D=largest == {"paper"},
        )
