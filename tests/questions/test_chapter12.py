"""The questions on back-propagation, settled by its deltas and by measured slopes."""

import numpy as np
import pytest

from coursekit.networks import Network, train
from tests.questions.keys import key, letters

EXAMPLE = [[1, 3]], [1]


def small_network(w35):
    weights = [[[0.4, -1.0], [0.2, 0.5]], [[w35], [2.0]]]
    return Network.from_weights(weights, [[0, 0], [0]])


def slopes(network, layer, X, y):
    """Return the loss's finite differences for one layer's weights."""
    found = np.zeros_like(network.weights[layer])
    for index in np.ndindex(found.shape):
        up, down = network.copy(), network.copy()
        up.weights[layer][index] += 1e-4
        down.weights[layer][index] -= 1e-4
        found[index] = (up.loss(X, y) - down.loss(X, y)) / 2e-4
    return found


def test_q12_1_a_zero_weight_blocks_the_weights_before_it():
    network = small_network(w35=0)
    first, second = (slopes(network, layer, *EXAMPLE) for layer in (0, 1))
    assert key("12.1") == letters(
        A=first[0, 0] == 0, B=second[0, 0] == 0, C=first[0, 1] == 0, D=first[1, 0] == 0
    )


def test_q12_2_changes_are_proportional_to_the_inputs():
    networks = [Network([2, 3, 1], random_state=seed) for seed in range(3)]
    first, second = np.hstack([slopes(network, 0, *EXAMPLE) for network in networks])
    ratios = second / first
    # Three times the delta, with three times the input, would give a ratio of 9.
    assert key("12.2") == letters(
        A=np.allclose(ratios, 9),
        B=np.allclose(ratios, 3),
        C=np.ptp(ratios) > 1e-3,
        D=np.allclose(ratios, 1),
    )


def test_q12_3_an_early_update_spoils_the_hidden_deltas():
    network = small_network(w35=-1.5)
    x, hidden, output = network.forward(EXAMPLE[0]).outputs
    delta = (1 - output) * output * (1 - output)
    into_output = hidden.T @ delta
    new_weights = network.weights[1] + into_output
    into_hidden = x.T @ (hidden * (1 - hidden) * (delta @ new_weights.T))
    right = (
        np.allclose(into_output, -slopes(network, 1, *EXAMPLE)),
        np.allclose(into_hidden, -slopes(network, 0, *EXAMPLE)),
    )
    assert key("12.3") == letters(
        A=right == (True, True),
        B=right == (False, True),
        C=right == (True, False),
        D=right == (False, False),
    )


def test_q12_4_a_negative_weight_gives_a_negative_delta():
    gradients = small_network(w35=-1.5).backward(*EXAMPLE)
    rises = [gradient < 0 for gradient in gradients.weights]
    all_rise = all(layer.all() for layer in rises)
    assert key("12.4") == letters(
        A=all_rise,
        B=all_rise,
        C=gradients.deltas[0][0, 0] < 0 and not rises[0][:, 0].any(),
        D=not rises[1][0, 0],
    )


def test_q12_5_copies_double_a_summed_gradient():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(5, 2)), rng.random(5)

    def trained(copies, eta):
        network = small_network(w35=-1.5)
        for _ in range(3):
            gradients = network.backward(np.tile(X, (copies, 1)), np.tile(y, copies))
            for W, gradient in zip(network.weights, gradients.weights):
                W -= eta * gradient
        return np.concatenate(network.weights, axis=None)

    def same(eta):
        return np.allclose(trained(2, eta), trained(1, 1))

    assert key("12.5") == letters(A=same(1 / 2), B=same(1), C=same(2), D=same(1 / 4))


def test_q12_6_deltas_at_least_halve_along_a_chain():
    def chain(weights, loss="squared"):
        # These biases keep the sums near 0, where the sigmoid is steepest.
        biases = -weights[:, None] / 2
        return Network.from_weights(weights[:, None, None], biases, loss=loss)

    def shrinking(network):
        sizes = abs(np.ravel(network.backward([0.5], [1]).deltas))
        return sizes[:-1] / sizes[1:]

    def first_to_last(eta):
        """Compare the two deltas by the steps that they give to the biases."""
        before, after = chain(steepest), chain(steepest)
        train(after, [0.5], [1], epochs=1, learning_rate=eta)
        steps = np.ravel(after.biases) - np.ravel(before.biases)
        return steps[0] / steps[-1]

    steepest = np.full(10, 2.0)
    chains = [steepest, *np.random.default_rng(0).uniform(-2, 2, (5, 10))]
    gradients = chain(steepest).backward([0.5], [1])
    measured = slopes(chain(steepest), 0, [0.5], [1])
    assert key("12.6") == letters(
        A=first_to_last(10) != pytest.approx(first_to_last(0.1)),
        B=all(shrinking(chain(weights)).max() <= 0.5 for weights in chains),
        C=shrinking(chain(steepest, "cross_entropy")).max() > 0.5,
        D=measured != pytest.approx(gradients.weights[0], rel=1e-4),
    )
