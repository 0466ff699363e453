"""The forward pass and the gradients, against finite differences and the slides."""

import pickle

import numpy as np
import pytest
from scipy.special import expit as g
from sklearn.metrics import log_loss

from coursekit.networks import RESPONSES, Network, train

SMOOTH = sorted(RESPONSES.keys() - {"step"})
ENDS = [(output, "squared") for output in SMOOTH] + [
    ("sigmoid", "cross_entropy"),
    ("softmax", "cross_entropy"),
]


def slopes(objective, array, h=1e-6):
    result = np.empty_like(array)
    for index, value in np.ndenumerate(array.copy()):
        array[index] = value + h
        above = objective()
        array[index] = value - h
        result[index] = (above - objective()) / (2 * h)
        array[index] = value
    return result


def problem(depth, **options):
    rng = np.random.default_rng(depth)
    sizes = [3, *[2, 3, 2][: depth - 1], 2]
    network = Network(sizes, scale=0.5, random_state=rng, **options)
    return network, rng.normal(size=(5, 3)), rng.dirichlet([1, 1], 5)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
@pytest.mark.parametrize("response", SMOOTH)
@pytest.mark.parametrize(("output", "loss"), ENDS)
def test_gradients_match_finite_differences(depth, response, output, loss):
    responses = [response] * (depth - 1)
    network, X, Y = problem(depth, response=responses, output=output, loss=loss)
    found = network.backward(X, Y)
    arrays = network.weights + network.biases
    for array, gradient in zip(arrays, found.weights + found.biases, strict=True):
        expected = slopes(lambda: network.loss(X, Y), array)
        np.testing.assert_allclose(gradient, expected, rtol=1e-6, atol=1e-7)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
@pytest.mark.parametrize("loss", ["squared", "cross_entropy"])
@pytest.mark.parametrize("first", SMOOTH)
def test_a_step_descends_the_loss_with_its_weight_decay(depth, loss, first):
    responses = [first, "linear", "gaussian"][: depth - 1]
    network, X, Y = problem(depth, response=responses, loss=loss)

    def objective():
        squares = sum((W**2).sum() for W in network.weights)
        return network.loss(X, Y) / len(X) + 0.3 / 2 * squares

    moved = network.copy()
    train(moved, X, Y, epochs=1, learning_rate=0.5, weight_decay=0.3)
    for old, new in zip(network.weights + network.biases, moved.weights + moved.biases):
        np.testing.assert_allclose(new, old - 0.5 * slopes(objective, old), atol=1e-8)


def test_each_delta_is_minus_the_slope_in_its_own_sum():
    network, X, Y = problem(3)
    deltas = network.backward(X, Y).deltas
    for i in range(len(X)):
        for delta, b in zip(deltas, network.biases):  # moving b moves z by as much
            slope = slopes(lambda i=i: network.loss(X[[i]], Y[[i]]), b)
            np.testing.assert_allclose(delta[i], -slope, atol=1e-8)


def test_guestrin_slides_9_and_10():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(6, 3)), rng.random(6)
    w, w_in = rng.normal(size=4), rng.normal(size=(4, 3))  # w_k, and w_i^k at [k, i]
    slide_9, slide_10 = np.zeros(4), np.zeros((4, 3))
    for j in range(6):
        V = [g(sum(w_in[k, i] * x[j, i] for i in range(3))) for k in range(4)]
        out = g(sum(w[k] * V[k] for k in range(4)))
        for k in range(4):
            slide_9[k] += -(y[j] - out) * V[k] * out * (1 - out)
            for i in range(3):
                d_out = x[j, i] * w[k] * V[k] * (1 - V[k]) * out * (1 - out)
                slide_10[k, i] += -(y[j] - out) * d_out

    network = Network.from_weights([w_in.T, w[:, None]], [np.zeros(4), [0]])
    first, second = network.backward(x, y).weights
    np.testing.assert_allclose(second[:, 0], slide_9)
    np.testing.assert_allclose(first.T, slide_10)


def test_the_nanjing_delta_algorithm():
    network, X, Y = problem(2)
    eta = 0.7
    # The slide's w_ji runs from i to j. The bias is the weight of a last input of 1.
    w1, w2 = (np.vstack(pair).T for pair in zip(network.weights, network.biases))
    for x, y in zip(X, Y):
        o_hidden = g(w1 @ [*x, 1])
        o = g(w2 @ [*o_hidden, 1])
        delta_k = [o[k] * (1 - o[k]) * (y[k] - o[k]) for k in range(2)]
        delta_h = [
            o_h * (1 - o_h) * sum(w2[k, h] * delta_k[k] for k in range(2))
            for h, o_h in enumerate(o_hidden)
        ]
        for w, delta, inputs in (w1, delta_h, [*x, 1]), (w2, delta_k, [*o_hidden, 1]):
            for j, i in np.ndindex(w.shape):
                w[j, i] += eta * delta[j] * inputs[i]

    train(network, X, Y, epochs=1, learning_rate=eta, batch_size=1, shuffle=False)
    for w, W, b in zip((w1, w2), network.weights, network.biases):
        np.testing.assert_allclose(np.vstack([W, b]).T, w)


def test_forward_keeps_every_layer():
    weights, biases = [[[1, 1], [1, 1]], [[1], [-2]]], [[-0.5, -1.5], [-0.5]]
    xor = Network.from_weights(weights, biases, response="step", output="step")
    sums, outputs = xor.forward([[0, 0], [0, 1], [1, 1]])
    assert sums[0].tolist() == [[-0.5, -1.5], [0.5, -0.5], [1.5, 0.5]]
    assert outputs[1].tolist() == [[0, 0], [1, 0], [1, 1]]
    assert outputs[2].tolist() == [[0], [1], [0]]
    assert xor.n_weights == 9
    assert repr(xor) == "<Network 2-2-1: step, step; squared loss>"


@pytest.mark.parametrize(("output", "units"), [("sigmoid", 1), ("softmax", 3)])
def test_cross_entropy_matches_scikit_learn(output, units):
    network = Network([3, units], output=output, loss="cross_entropy", random_state=0)
    X, Y = np.eye(3), np.eye(3)[:, :units]
    expected = log_loss(Y, network.predict(X), normalize=False)
    assert network.loss(X, Y) == pytest.approx(expected)


def test_cross_entropy_of_a_saturated_output_is_exact():
    options = {"loss": "cross_entropy"}
    assert Network.from_weights([[[800]]], [[0]], **options).loss([1], [0]) == 800
    network = Network.from_weights([[[800, 0]]], [[0, 0]], output="softmax", **options)
    assert network.loss([1], [[0, 1]]) == 800


def test_initial_scales():
    network = Network([50, 100, 50, 100], scale=[8, None, 0], random_state=0)
    for arrays in network.weights, network.biases:
        largest = [np.abs(array).max() for array in arrays]
        assert largest == pytest.approx([8, 0.2, 0], rel=0.1)


def test_copies_are_independent():
    network, X, _ = problem(2)
    before = network.predict(X)
    twins = network.copy(), pickle.loads(pickle.dumps(network))
    network.weights[0] += 1
    for twin in twins:
        np.testing.assert_array_equal(twin.predict(X), before)


SOFTMAX = {"output": "softmax", "loss": "cross_entropy"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Network([2]), "at least the inputs and the outputs"),
        (lambda: Network(2), "at least the inputs and the outputs"),
        (lambda: Network([2, 0, 1]), "size=0"),
        (lambda: Network([2, 2, 1], response="softmax"), "unknown"),
        (lambda: Network([2, 2, 1], response=["tanh"] * 2), "2 entries for 1 hidden"),
        (lambda: Network([2, 1], response="tanh"), "pass output='tanh'"),
        (lambda: Network([2, 1], scale=-1), "scale=-1"),
        (lambda: Network([2, 1], loss="hinge"), "unknown"),
        (lambda: Network([2, 1], output="tanh", loss="cross_entropy"), "probabilities"),
        (lambda: Network([2, 2], output="softmax"), "needs loss='cross_entropy'"),
        (lambda: Network([2, 1], **SOFTMAX), "two or more"),
        (lambda: Network.from_weights([[[1, 2]]], [[0]]), "chain"),
        (lambda: Network([2, 1]).predict([0, 1]), "reshape"),
        (lambda: Network([1, 1]).predict([0, np.nan]), "row 1"),
        (lambda: Network([1, 3]).loss([0, 1], [0, 1]), "one_hot"),
        (lambda: Network([1, 1]).backward([0, 1], [0, -1]), "row 1, column 0 is -1"),
        (
            lambda: Network([1, 2], **SOFTMAX).loss([0], [[1, 1]]),
            "sum of Y at row 0 is 2",
        ),
        (lambda: Network([1, 1], output="exponential").predict([-1e50, 1e50]), "overf"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
