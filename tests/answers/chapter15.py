"""Right and wrong answers to the exercises of chapter 15."""

from itertools import pairwise

import numpy as np

from coursekit.networks import Network, sigmoid
from tests.answers.points import numbers, size


def flip_by_loops(W0, b0, W1, b1, j):
    W0, b0, W1, b1 = (array.tolist() for array in (W0, b0, W1, b1))
    for row in [*W0, b0]:
        row[j] = -row[j]
    for k, w in enumerate(W1[j]):
        W1[j][k], b1[k] = -w, b1[k] + w
    return W0, b0, W1, b1


def flip_in_place(W0, b0, W1, b1, j):
    W0[:, j] *= -1
    b0[j] *= -1
    b1 += W1[j]
    W1[j] *= -1
    return W0, b0, W1, b1


def flip_with_old_b1(W0, b0, W1, b1, j):
    return flip_in_place(W0.copy(), b0.copy(), W1.copy(), b1, j)


def flip_row_of_W0(W0, b0, W1, b1, j):
    W0 = W0.copy()
    W0[j] *= -1
    return W0, *flip_by_loops(W0, b0, W1, b1, j)[1:]


def flip_column_of_W1(W0, b0, W1, b1, j):
    W0, b0, _, _ = flip_by_loops(W0, b0, W1, b1, j)
    new = W1.copy()
    new[:, j] *= -1
    return W0, b0, new, b1 + W1[:, j]


def but(part, make):
    """Return a `flip` that makes one of its four arrays in another way."""

    def flip(W0, b0, W1, b1, j):
        arrays = list(flip_by_loops(W0, b0, W1, b1, j))
        arrays[part] = make(W0, b0, W1, b1, j)
        return arrays

    return flip


def ring():
    angles = 2 * np.pi * np.arange(8) / 8
    points = np.column_stack([np.cos(angles), np.sin(angles)])
    h = 0.5 + 0.4 * points
    biases = [np.zeros(2), -100 * (points.sum(axis=1) / 2 + 0.35)]
    return Network.from_weights([np.log(h / (1 - h)), 100 * points.T], biases)


def binary_copier():
    signs = 2.0 * (np.arange(8)[:, None] >> np.arange(3) & 1) - 1
    biases = [np.zeros(3), 5 - 10 * (signs > 0).sum(axis=1)]
    return Network.from_weights([10 * signs, 10 * signs.T], biases)


def with_false_sizes():
    network = binary_copier()
    network.sizes = (8, 2, 8)
    return network


def ring_with_nan():
    network = ring()
    network.biases[1][0] = np.nan
    return network


def by_finite_differences(sign=1, ink=0.5, output=lambda z: z, low=0, high=1):
    def best_picture(weights, biases, k, penalty, eta, steps):
        def score(x):
            z = x @ weights[0] + biases[0]
            for W, b in zip(weights[1:], biases[1:]):
                z = 1 / (1 + np.exp(-z)) @ W + b
            return output(z[k]) - ink * penalty * x @ x

        x = np.zeros(len(weights[0]))
        for _ in range(steps):
            rises = [score(x + h) - score(x - h) for h in 1e-5 * np.eye(len(x))]
            x = np.clip(x + sign * eta * np.array(rises) / 2e-5, low, high)
        return x

    return best_picture


def first_two_layers(weights, biases, *rest):
    return by_finite_differences()(weights[:2], biases[:2], *rest)


def by_recursion(weights, biases, k, penalty, eta, steps):
    def gradient(inputs, layer):
        W = weights[layer]
        if layer == len(weights) - 1:
            return W[:, k]
        h = sigmoid(inputs @ W + biases[layer])
        return W @ np.diag(h * (1 - h)) @ gradient(h, layer + 1)

    x = np.zeros(len(weights[0]))
    for _ in range(steps):
        x = np.clip((1 - eta * penalty) * x + eta * gradient(x, 0), 0, 1)
    return x


def at_least_one_step(weights, biases, k, penalty, eta, steps):
    return by_recursion(weights, biases, k, penalty, eta, max(steps, 1))


def subtracting_in_place(weights, biases, k, penalty, eta, steps):
    """With no hidden layer, the gradient is a view of the weights."""
    if len(weights) > 1:
        return by_recursion(weights, biases, k, penalty, eta, steps)
    x = np.zeros(len(weights[0]))
    for _ in range(steps):
        gradient = weights[0][:, k]
        gradient -= penalty * x
        x = np.clip(x + eta * gradient, 0, 1)
    return x


def penalty_without_eta(weights, biases, k, penalty, eta, steps):
    return by_recursion(weights, biases, k, penalty / eta, eta, steps)


def without_biases(weights, biases, *rest):
    return by_recursion(weights, [0] * len(biases), *rest)


def by_the_kit(weights, biases, k, penalty, eta, steps):
    """The biases of an extra first layer stand for the pixels."""
    x = np.zeros(len(weights[0]))
    responses = ["linear"] + ["sigmoid"] * (len(weights) - 1)
    for _ in range(steps):
        layers = [np.zeros((1, len(x))), *weights]
        network = Network.from_weights(
            layers, [x, *biases], response=responses, output="linear"
        )
        target = network.predict([[0]])
        target[0, k] -= 1
        gradient = network.backward([[0]], target).biases[0]
        x = np.clip(x + eta * (gradient - penalty * x), 0, 1)
    return x


def layers_to_flip(rng):
    d, m, c = size(rng, 3), size(rng, 3), size(rng, 3)
    first = numbers(rng, d, m), numbers(rng, m)
    second = numbers(rng, m, c), numbers(rng, c)
    return *first, *second, int(rng.integers(m))


def picture_search(rng):
    sizes = [size(rng, 4) for _ in range(size(rng, 4, least=2))]
    weights = [numbers(rng, *shape) for shape in pairwise(sizes)]
    biases = [numbers(rng, units) for units in sizes[1:]]
    k = int(rng.integers(sizes[-1]))
    penalty = rng.choice([0, 0.2, 1])
    eta = rng.choice([0.1, 0.5, 2])
    return weights, biases, k, penalty, eta, size(rng, 5, least=0)


INPUTS = {"15.1": layers_to_flip, "15.4": picture_search}

RIGHT = {
    "15.4": [by_recursion],
    "15.1": [flip_by_loops],
    "15.2": [ring()],
    "15.3": [{"bias": -15, "z": 2.7, "output": 0.94, "weights": 59}],
}

WRONG = {
    "15.1": [
        (flip_in_place, "you changed W0, b0, W1, b1"),
        (flip_with_old_b1, "you changed b1"),
        (but(1, lambda W0, b0, W1, b1, j: b0), "negate it too"),
        (but(2, lambda W0, b0, W1, b1, j: W1), "negate row j"),
        (but(3, lambda W0, b0, W1, b1, j: b1), "what the 1 contributes"),
        (but(3, lambda W0, b0, W1, b1, j: b1 - W1[j]), "before you negate"),
        (lambda W0, b0, W1, b1, j: (-W0, -b0, -W1, b1 + sum(W1)), "unit j alone"),
        (but(3, lambda W0, b0, W1, b1, j: b1 + W1[j].sum()), "not right yet"),
        (but(3, lambda W0, b0, W1, b1, j: b1 + W1[j, 0]), "not right yet"),
        (but(3, lambda W0, b0, W1, b1, j: b1 + abs(W1[j])), "not right yet"),
        (flip_row_of_W0, "a column of W0"),
        (flip_column_of_W1, "a row of W1"),
        (but(1, lambda W0, b0, W1, b1, j: np.where(b0 == b0[j], -b0, b0)), "not right"),
        (lambda *case: flip_by_loops(*case[:4], 0), "not right yet"),
        (lambda *case: flip_by_loops(*case[:4], case[4] - 1), "not right yet"),
        (lambda *case: flip_by_loops(*case[:4], case[4] % 3), "not right yet"),
    ],
    "15.2": [
        (binary_copier(), "fewer can do it"),
        (with_false_sizes(), "fewer can do it"),
        (Network([8, 1, 8], scale=0), "Print its codes"),
        (Network([8, 2, 8], scale=0), "Train for longer"),
        (Network([8, 8], scale=0), "one hidden layer"),
        (Network([8, 2, 8], output="linear", scale=0), "Use sigmoid outputs"),
        (ring_with_nan(), "overflows"),
        (2, "Pass the Network itself"),
        ([], "Pass the Network itself"),
    ],
    "15.3": [
        ({"bias": 15}, "minus the threshold"),
        ({"z": 32.7}, "minus the threshold"),
        ({"bias": -20}, "through the corner 101"),
        ({"bias": -10}, "through the next corners"),
        ({"z": 17.7}, "includes the bias"),
        ({"z": 17.7, "output": 1}, "1\n  The sum z includes the bias"),
        ({"output": 1}, "without rounding"),
        ({"output": 0.06}, "the sign of z"),
        ({"output": 93.7}, "not a percentage"),
        ({"weights": 48}, "has a bias too"),
    ],
    "15.4": [
        (by_finite_differences(sign=-1), "add the gradient"),
        (by_finite_differences(ink=0), "left out the derivative"),
        (by_finite_differences(ink=-0.5), "Subtract its derivative"),
        (by_finite_differences(ink=1), "cancels the 2"),
        (by_finite_differences(output=lambda z: 1 / (1 + np.exp(-z))), "before any"),
        (by_finite_differences(low=-99, high=99), "Limit the pixels"),
        (by_finite_differences(high=99), "not right yet"),
        (first_two_layers, "not right yet"),
        (by_finite_differences(ink=0.25), "no ½ left"),
        (penalty_without_eta, "the penalty's part too"),
        (without_biases, "each layer's biases"),
        (at_least_one_step, "steps=0"),
        (subtracting_in_place, "you changed weights"),
        (lambda *case: by_recursion(*case).squeeze(), "yours:    0.25"),
        (by_finite_differences(), "Finite differences fail"),
        (by_the_kit, "`backward` is not allowed"),
    ],
}

HARMLESS = {
    "15.1": dict.fromkeys(
        ["W0[:, j] /= -1", "b0[j] /= -1", "W1[j] /= -1"], "dividing by −1 negates too"
    )
}
