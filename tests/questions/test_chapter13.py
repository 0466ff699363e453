"""The questions on convergence, settled by descending and by measuring losses."""

from itertools import product

import numpy as np

from coursekit.datasets import make_xor
from coursekit.networks import Network
from tests.questions.keys import key, letters


def xor_network(**options):
    weights = [[[20, 20], [20, 20]], [[20], [-20]]]
    return Network.from_weights(weights, [[-10, -30], [-10]], **options)


def exchanged(network):
    """Return the same network with its two hidden units exchanged."""
    twin = network.copy()
    twin.weights = [network.weights[0][:, ::-1], network.weights[1][::-1]]
    twin.biases[0] = network.biases[0][::-1]
    return twin


def average(first, second):
    middle = first.copy()
    middle.weights = [(a + b) / 2 for a, b in zip(first.weights, second.weights)]
    middle.biases = [(a + b) / 2 for a, b in zip(first.biases, second.biases)]
    return middle


def test_q13_1_the_limit_falls_with_the_square_of_the_inputs():
    x, y = np.random.default_rng(0).normal(size=(2, 10))

    def limit(x):
        rates = np.geomspace(1e-4, 1e3, 2000)
        best = x @ y / (x @ x)
        w = rates * np.mean(x * y)  # one step from 0, at every rate
        return rates[abs(w - best) < abs(best)].max()

    def changes_by(factor):
        return np.isclose(limit(10 * x) / limit(x), factor, rtol=0.02)

    assert key("13.1") == letters(
        A=changes_by(0.1), B=changes_by(0.01), C=changes_by(10), D=changes_by(1)
    )


def test_q13_2_which_losses_are_convex():
    x, y = np.array([-2, -1, 0, 1, 2, 10]), np.array([0, 0, 1, 0, 1, 0])

    def convex_between(first, second, X, y):
        ends = (first.loss(X, y) + second.loss(X, y)) / 2
        return average(first, second).loss(X, y) <= ends + 1e-9

    def convex(X, **options):
        sizes = [X.shape[1], 1]
        ends = [Network(sizes, scale=3, random_state=s, **options) for s in range(8)]
        return all(convex_between(a, b, X, y) for a, b in product(ends[:4], ends[4:]))

    solved = xor_network(loss="cross_entropy")
    assert key("13.2") == letters(
        A=convex(x[:, None]),
        B=convex(np.column_stack([x, x**2]), loss="cross_entropy"),
        C=convex(x[:, None], output="linear"),
        D=convex_between(solved, exchanged(solved), *make_xor()),
    )


def test_q13_3_the_average_of_two_solutions_fails():
    first, second = xor_network(), exchanged(xor_network())
    middle = average(first, second)
    X, y = make_xor()
    mean_prediction = (first.predict(X) + second.predict(X)) / 2
    assert key("13.3") == letters(
        A=np.allclose(middle.predict(X), mean_prediction, atol=0.1),
        B=np.allclose(first.weights[1], second.weights[1], atol=1),
        C=max(first.loss(X, y), second.loss(X, y)) > 0.01,
        D=middle.loss(X, y) > 0.25,
    )


def test_q13_4_a_summed_loss_cools_the_search():
    def accepted(rise, temperature):
        return np.exp(-rise / temperature)

    rises = np.array([0.001, 0.01, 0.1])
    summed = accepted(100 * rises, 0.05)
    same = np.allclose(summed, accepted(rises, 0.05))
    assert key("13.4") == letters(
        A=same,
        B=same,
        C=np.allclose(summed, accepted(rises, 0.05 / 100)),
        D=any(summed > accepted(rises, 0.05)),
    )


def test_q13_5_no_search_helps_a_network_that_is_too_small():
    corners, xor = make_xor()
    # With one hidden unit the output is monotonic in that unit's sum. So it
    # can solve XOR only if some direction puts one class before the other.
    angles = np.radians(np.arange(360))
    sums = corners @ [np.cos(angles), np.sin(angles)]
    one_is_enough = any(sums[xor == 1].min(axis=0) > sums[xor == 0].max(axis=0))
    two_are_enough = np.array_equal(xor_network().predict(corners).ravel() > 0.5, xor)
    assert key("13.5") == letters(
        A=one_is_enough, B=one_is_enough, C=one_is_enough, D=two_are_enough
    )


def test_q13_6_a_numbered_code_forces_equal_steps():
    def possible(*predictions):
        line = np.polyfit([0, 1, 2], predictions, 1)
        return np.allclose(np.polyval(line, [0, 1, 2]), predictions)

    assert key("13.6") == letters(
        A=possible(5, 3, 1),
        B=possible(4, 4, 4),
        C=possible(2, 5, 8),
        D=possible(1, 2, 4),
    )
