"""Right and wrong answers to the self-test on Guestrin's lecture."""

import math

import numpy as np

from tests.answers.points import numbers, size


def by_loops_in_place(X, y, w, eta):
    outputs = [math.exp(x @ w) for x in X]
    for x, target, o in zip(X, y, outputs):
        w += eta * (target - o) * o * x
    return w


def after_each_example(X, y, w, eta):
    for x, target in zip(X, y):
        o = math.exp(x @ w)
        w = w + eta * (target - o) * o * x
    return w


def stepping(delta, response=np.exp):
    return lambda X, y, w, eta: w + eta * delta(y, response(X @ w)) @ X


step = stepping(lambda y, o: (y - o) * o)


def outputs_like_y(X, y, w, eta):
    o = np.zeros_like(y)
    for i, x in enumerate(X):
        o[i] = math.exp(x @ w)
    return w + eta * ((y - o) * o) @ X


def examples(rng):
    n, d = size(rng, 4), size(rng, 3)
    kind = rng.choice([float, int])
    X, y = numbers(rng, n, d).astype(kind), numbers(rng, n).astype(kind)
    return X, y, numbers(rng, d), rng.choice([0, 0.1, 1])


def spoiler(a, b):
    return {"second feature of A": a, "second feature of B": b}


INPUTS = {"G.2": examples}

RIGHT = {
    "G.1": [{"w": np.array([3, 2, 1]), "b": -4}, {"w": (0.7, 0.1, 0.1), "b": -0.8}],
    "G.2": [by_loops_in_place, step],
    "G.3": [{"output": 0.5, "dL/dv": -0.0625, "dL/du": -0.125}],
    "G.4": [{"epoch to keep": 100, "error to report": 18, "fault at 10": "Bias"}],
    "G.5": [{"wrong at k = 1": 2, "wrong at k = 3": 1, "wrong at k = 7": 3}],
    "G.6": [{"jump of 1-NN": 3, "jump of kernel regression": 0, "huge width": 3}],
    "G.7": [{"degree 0": 5.37, "degree 1": 9}],
    "G.8": [spoiler(-2.9, 0.5), spoiler(np.float32(3), np.int64(0))],
}

WRONG = {
    "G.1": [
        ({"w": [1, 1, 1], "b": -1.5}, "At x = (0, 1, 1)"),
        ({"w": [1, 1, 1], "b": -2.5}, "the neuron stays off"),
        ({"w": [2, 1, 1], "b": -2}, "the sum is 0: the neuron fires"),
        ({"w": [2, 1, ...], "b": -2.5}, "Still to do: w."),
        ({"w": [2, 1, 1], "b": ...}, "Still to do: b."),
        ({"w": [2, 1, 1]}, "the keys ['w', 'b']"),
        ([2, 1, 1, -2.5], "the keys ['w', 'b']"),
        ({"w": [2, 1], "b": -2.5}, "three finite numbers"),
        ({"w": "211", "b": -2.5}, "three finite numbers"),
        ({"w": [np.inf, 1, 1], "b": -2.5}, "three finite numbers"),
        ({"w": [2, 1, 1], "b": np.nan}, "one finite number"),
    ],
    "G.2": [
        (stepping(lambda y, o: y - o), "function is missing"),
        (stepping(lambda y, o: (y - o) * o * (1 - o)), "the sigmoid's slope"),
        (stepping(lambda y, o: (o - y) * o), "uphill"),
        (stepping(lambda y, o: (y - o) * o / len(y)), "does not average"),
        (stepping(lambda y, o: 2 * (y - o) * o), "cancels the 2"),
        (lambda X, y, w, eta: step(X, y, w, eta) - w, "the change alone"),
        (lambda X, y, w, eta: step(X, y, w, 1), "the learning rate"),
        (after_each_example, "after each example"),
        (outputs_like_y, "`y` holds integers"),
        (stepping(lambda y, o: (y - o) * np.exp(o)), "not right yet"),
        (stepping(lambda y, o: (y - o) * o, lambda z: np.exp(-z)), "not right yet"),
        (stepping(lambda y, o: (abs(y) - o) * o), "not right yet"),
        (lambda X, y, w, eta: step(X, y, w, eta if eta == 1 else 0.5), "not right yet"),
    ],
    "G.3": [
        ({"dL/dv": 0.0625, "dL/du": 0.125}, "the other sign"),
        ({"dL/du": -0.0625}, "A factor of 2 is missing"),
        ({"dL/dv": -0.125, "dL/du": -0.25}, "the loss has a ½"),
        ({"dL/du": -0.5}, "A sigmoid's slope"),
        ({"output": 0.7311}, "left out the −1"),
    ],
    "G.4": [
        ({"epoch to keep": 300, "error to report": 17}, "may not take part"),
        ({"epoch to keep": 1000}, "cannot show overfitting"),
        ({"error to report": 16}, "too optimistic"),
        ({"error to report": 11}, "says little about new data"),
        ({"error to report": 0.18}, "in percent"),
        ({"error to report": "18%"}, "Give a number"),
        ({"fault at 10": "variance"}, "Is there a gap?"),
        ({"fault at 1000": "bias"}, "Is there a gap?"),
    ],
    "G.5": [
        ({"wrong at k = 1": 0}, "its own neighbor"),
        ({"wrong at k = 1": 6, "wrong at k = 7": 5}, "Count the mistakes"),
        ({"wrong at k = 3": 0.125}, "not their fraction"),
    ],
    "G.6": [
        ({"huge width": 6}, "a tiny width"),
        ({"jump of kernel regression": 1.79}, "the prediction at 0.5"),
        ({"jump of kernel regression": 3}, "1-NN's jump"),
        ({"jump of 1-NN": 1.5}, "never averages"),
    ],
    "G.7": [
        ({"degree 0": 4.61}, "squares each weight"),
        ({"degree 0": 5.86}, "not by K."),
        ({"degree 0": 3}, "the plain mean"),
        ({"degree 1": 3}, "the line's slope"),
    ],
    "G.8": [
        (spoiler(2, 0), "A is still the nearest"),
        (spoiler(3, 1), "A and B tie"),
        (spoiler(4, 0), "between -3 and 3"),
        (spoiler(np.nan, 0), "one finite number"),
        (spoiler([1, 3], [3, 0]), "one finite number"),
        (spoiler("3", "0"), "one finite number"),
        (spoiler(3, ...), "Still to do: second feature of B."),
        ({"A": 3, "B": 0}, "with the keys"),
        ([3, 0], "with the keys"),
    ],
}
