"""Answers to the exercises of chapter 11, Hidden layers."""

from itertools import pairwise

import numpy as np

from coursekit.networks import NetworkRegressor, sigmoid, step
from tests.answers.arrays import some_array, some_sizes, some_weights

FENCE = {
    "hidden weights": [[1, 0, -1], [0, 1, -2]],
    "hidden biases": [0, 0, 2],
    "output weights": [1, 1, 1],
    "output bias": -2.5,
}
# Each hidden unit says 1 beyond its side, and the output wants none of them.
ALARMS = {
    "hidden weights": np.array([[-1, 0, 0.5], [0, -1, 1]]),
    "hidden biases": (0, 0, -1),
    "output weights": [[-1], [-1], [-1]],
    "output bias": [0.5],
}


def one_example_at_a_time(weights, biases, X):
    rows = []
    for o in X:
        for W, b in zip(weights, biases):
            o = [sigmoid(sum(column * o) + bias) for column, bias in zip(W.T, b)]
        rows.append(o)
    return rows


def recursive(weights, biases, X):
    if not weights:
        return X
    return recursive(weights[1:], biases[1:], sigmoid(X @ weights[0] + biases[0]))


def with_layer(layer):
    def network_output(weights, biases, X):
        for W, b in zip(weights, biases):
            X = layer(X, W, b)
        return X

    return network_output


def linear_output(weights, biases, X):
    return recursive(weights[:-1], biases[:-1], X) @ weights[-1] + biases[-1]


def up_to(depth):
    return lambda weights, biases, X: recursive(weights[:depth], biases[:depth], X)


def empties_the_lists(weights, biases, X):
    while weights:
        X = sigmoid(X @ weights.pop(0) + biases.pop(0))
    return X


def own_sigmoid(z):
    return np.exp(z) / (1 + np.exp(z))


def untrained(X=(0, 1), **options):
    return NetworkRegressor(epochs=0, random_state=0, **options).fit(X, [0, 1])


linear = with_layer(lambda o, W, b: o @ W + b)


def by_solving(x, y):
    """Solve for the weights, with one more point that keeps the right end level."""
    x, y = map(np.array, zip(*sorted(zip(x, y))))
    t = np.append(x, x[-1] + 1)
    hidden = np.column_stack([np.ones(len(t)), np.maximum(0, t[:, None] - x)])
    c, *v = np.linalg.solve(hidden, np.append(y, y[-1]))
    return -x, np.array(v), c


def altered(change):
    return lambda x, y: change(*by_solving(x, y))


def unsorted(x, y):
    return -x, np.diff([0, *np.diff(y) / np.diff(x), 0]), y[0]


def evenly_spaced(x, y):
    return -np.sort(x), *by_solving(x.argsort().argsort(), y)[1:]


def by_slopes(x, y, zeros=lambda x: np.zeros(len(x)), epsilon=0):
    order = np.argsort(x)
    x, y = x[order], y[order]
    slopes = np.diff(y) / (np.diff(x) + epsilon)
    v = zeros(x)
    for h, slope in enumerate([*slopes, 0]):
        v[h] = slope - v.sum()
    return -x, v, y[0]


def keyed_by_y(x, y):
    places = dict(zip(y, x))
    return by_slopes(np.array(list(places.values())), np.array(list(places)))


def random_network(rng):
    n, *sizes = some_sizes(rng, rng.choice([3, 4, 7]))
    weights = [some_weights(rng, shape) for shape in pairwise(sizes)]
    biases = [some_weights(rng, units) for units in sizes[1:]]
    return weights, biases, some_array(rng, (n, sizes[0])) * rng.choice([1, 1, 1000])


def random_points(rng):
    n = rng.choice([2, 3, 7])
    x = rng.choice(np.arange(-4, 5), n, replace=False)
    if rng.random() < 0.5:
        x = x * rng.choice([0.0001, 0.7, 1000])
    return x, some_array(rng, n)


INPUTS = {"11.1": random_network, "11.5": random_points}

RIGHT = {
    "11.1": [one_example_at_a_time, recursive],
    "11.3": [FENCE, ALARMS],
    "11.5": [by_solving, by_slopes],
}

WRONG = {
    "11.1": [
        (with_layer(lambda o, W, b: sigmoid(o @ W)), "left out the biases"),
        (with_layer(lambda o, W, b: sigmoid(o @ W) + b), "before the sigmoid"),
        (with_layer(lambda o, W, b: sigmoid(o @ W - b)), "subtracted"),
        (linear, "must go through the sigmoid"),
        (lambda *case: sigmoid(linear(*case)), "hidden layers need"),
        (linear_output, "last layer needs"),
        (lambda *case: recursive(*case).T, "a row, not a column"),
        (lambda *case: recursive(*case).squeeze(), "Keep both axes"),
        (up_to(1), "inside the loop"),
        (up_to(2), "any depth"),
        (empties_the_lists, "you changed weights, biases"),
        (with_layer(lambda o, W, b: own_sigmoid(o @ W + b)), "overflows"),
        (lambda W, b, X: recursive(W, b, X).astype(X.dtype), "not right yet"),
        (up_to(3), "not right yet"),
        (with_layer(lambda o, W, b: sigmoid(o @ W.T + b)), "not right yet"),
        (with_layer(lambda o, W, b: sigmoid(o @ W + b[0])), "not right yet"),
        (with_layer(lambda o, W, b: step(o @ W + b)), "not right yet"),
        (lambda *case: recursive(*case)[:, :1], "not right yet"),
        (lambda W, b, X: recursive(W, b, X.astype(int)), "not right yet"),
    ],
    "11.2": [
        ({"hidden": [4, -4]}, "The ReLU turns"),
        ({"output": 13}, "The ReLU turns"),
        ({"hidden": [5, 0], "output": 11}, "includes its bias"),
        ({"output": 8}, "output's own bias"),
        ({"collapsed": [-3, 1, 7]}, "output's own bias"),
        ({"collapsed": [1, 1, 7]}, "add to the bias"),
        ({"collapsed": [1, 7, -2]}, "bias comes first"),
        ({"collapsed": [0, 1, 1]}, "minus sign"),
        ({"weights in 8-3-8": 48}, "also has a bias"),
        ({"weights in 8-3-8": 50}, "not each layer"),
        ({"weights in 8-3-8": 51}, "output units have biases"),
        ({"weights in 8-3-8": 67}, "inputs have no biases"),
    ],
    "11.3": [
        (FENCE | {"output bias": -2}, "is outside"),
        (FENCE | {"hidden biases": [0, 0, 2.1]}, "is outside"),
        (FENCE | {"hidden weights": [[1, 0, -2], [0, 1, -1]]}, "hidden outputs are"),
        (FENCE | {"hidden biases": [0, 0, 1]}, "is inside"),
        (FENCE | {"output bias": -9}, "is inside"),
        (FENCE | {"hidden weights": [[1, 0], [0, 1], [-1, -2]]}, "but needs (2, 3)"),
        (FENCE | {"hidden weights": [[1, 0, -1], [0, 1]]}, "but needs (2, 3)"),
        (FENCE | {"hidden biases": []}, "but needs (3,)"),
        (FENCE | {"output bias": np.nan}, "finite numbers"),
        (FENCE | {"output bias": "-2.5"}, "finite numbers"),
        (FENCE | {"output weights": [1, ..., ...]}, "Still to do: output weights"),
        ({"weights": 1}, "Pass a dictionary"),
        ([1, 2], "Pass a dictionary"),
    ],
    "11.4": [
        (untrained(hidden=8), "pass weight_decay=0"),
        (untrained(hidden=8, weight_decay=0), "Try more epochs"),
        (untrained(hidden=9), "at most 8 units"),
        (untrained(hidden=(4, 4)), "one hidden layer"),
        (untrained(np.eye(2), hidden=8), "one feature"),
        (NetworkRegressor(hidden=8), "Fit the model first"),
        (0.03, "Pass the NetworkRegressor"),
    ],
    "11.5": [
        (altered(lambda b, v, c: (-b, v, c)), "sign of b"),
        (altered(lambda b, v, c: (b, v.cumsum(), c)), "stay active"),
        (altered(lambda b, v, c: (b, [*v[:-1], 0], c)), "not constant"),
        (altered(lambda b, v, c: (b, v, 0)), "Check c"),
        (evenly_spaced, "1 apart"),
        (unsorted, "Sort them first"),
        (lambda x, y: by_solving(np.sort(x), y), "but not y"),
        (lambda x, y: (*by_solving(x, y)[:2], y[0]), "leftmost point"),
        (lambda x, y: by_solving(np.sort(x), np.sort(y)), "its own values"),
        (altered(lambda b, v, c: (b[:-1], v[:-1], c)), "needs a unit too"),
        (lambda x, y: by_slopes(x, y, zeros=np.zeros_like), "hold integers"),
        (lambda x, y: by_slopes(x, y, epsilon=1e-12), "not right yet"),
        (altered(lambda b, v, c: (b[v != 0], v[v != 0], c)), "not right yet"),
        (keyed_by_y, "not right yet"),
    ],
}
