"""Answers to the exercises of chapter 10, The neuron."""

import numpy as np

from coursekit.networks import sigmoid, sigmoid_derivative
from tests.answers.arrays import some_array, some_sizes, some_targets, some_weights


def deltas(X, y, w, b):
    y_hat = sigmoid(X @ w + b)
    return (y - y_hat) * y_hat * (1 - y_hat)


def with_loops(X, y, w, b, eta):
    new_w, new_b = list(w), b
    for x, target in zip(X, y):
        y_hat = sigmoid(b + sum(x * w))
        change = eta * (target - y_hat) * y_hat * (1 - y_hat)
        new_w, new_b = (
            [w_j + change * x_j for w_j, x_j in zip(new_w, x)],
            new_b + change,
        )
    return new_w, new_b


def in_place(X, y, w, b, eta):
    delta = deltas(X, y, w, b)
    w += eta * X.T @ delta
    return w, b + eta * sum(delta)


def stepping_by(find_deltas):
    def squared_step(X, y, w, b, eta):
        delta = find_deltas(X, y, w, b)
        return w + eta * delta @ X, b + eta * delta.sum()

    return squared_step


def with_bias_change(change):
    def squared_step(X, y, w, b, eta):
        delta = deltas(X, y, w, b)
        return w + eta * delta @ X, b + change(eta, delta)

    return squared_step


def online(X, y, w, b, eta):
    for x, target in zip(X, y):
        delta = deltas(x, target, w, b)
        w, b = w + eta * delta * x, b + eta * delta
    return w, b


def bias_afterward(X, y, w, b, eta):
    w = w + eta * deltas(X, y, w, b) @ X
    return w, b + eta * deltas(X, y, w, b).sum()


def overwrites_targets(X, y, w, b, eta):
    new = in_place(X, y, w, b, eta)
    y[:] = y - sigmoid(X @ w + b)
    return new


def deltas_shaped_like_y(X, y, w, b):
    delta = np.zeros_like(y)
    delta[:] = deltas(X, y, w, b)
    return delta


def sums_shaped_like_x(X, y, w, b, eta):
    delta = deltas(X, y, w, b)
    sums = np.zeros_like(X[0])
    for j in range(len(w)):
        sums[j] = delta @ X[:, j]
    return w + eta * sums, b + eta * delta.sum()


def with_slope(slope):
    return stepping_by(lambda X, y, w, b: (y - sigmoid(X @ w + b)) * slope(X @ w + b))


def softplus(z):
    return np.log(1 + np.exp(z))


def poisson_loss(y, z):
    mean = np.log1p(np.exp(z))
    return mean - y * np.log(mean)


def from_the_probability(y, z):
    return -np.log(softplus(z) ** y * np.exp(-softplus(z)))


def with_factorial(y, z):
    return poisson_loss(y, z) + [np.log(np.arange(1, n + 1)).sum() for n in y]


def derived_delta(y, z, epsilon=0):
    return (y / (softplus(z) + epsilon) - 1) * sigmoid(z)


def delta_shaped_like_y(y, z):
    delta = np.zeros_like(y)
    delta[:] = derived_delta(y, z)
    return delta


def measured_delta(y, z):
    return (poisson_loss(y, z - 1e-5) - poisson_loss(y, z + 1e-5)) / 2e-5


def counting(delta=measured_delta, loss=poisson_loss, stale=False):
    def fit_counts(X, y, w, b, eta, steps):
        z = X @ w + b
        for _ in range(steps):
            z = X @ w + b
            w += eta * X.T @ delta(y, z)
            b += eta * sum(delta(y, z))
        return w, b, sum(loss(y, z if stale else X @ w + b))

    return fit_counts


def random_step(rng):
    X = some_array(rng, some_sizes(rng, 2)) * rng.choice([1, 1, 1000])
    y = some_targets(rng, len(X))
    return X, y, some_weights(rng, X.shape[1]), rng.choice([0, -1.5]), 0.5


def random_counts(rng):
    """Make sums from −15 to 15, and steps so small that the sums stay there."""
    X = some_array(rng, some_sizes(rng, 2))
    y = rng.choice([0, 0, 1, 5, 300], len(X))
    w = some_weights(rng, X.shape[1])
    w /= max(1, abs(X @ w).max())
    b = rng.choice([-13.5, 0, 0, 13.5])
    eta = 0.01 / (1 + y.sum()) / (1 + np.sum(X**2))
    return X, y, w, b, eta, rng.choice([0, 1, 4])


INPUTS = {"10.1": random_step, "10.5": random_counts}

RIGHT = {
    "10.5": [counting(), counting(derived_delta)],
    "10.1": [with_loops, in_place],
    "10.4": [
        max,
        lambda x1, x2: x1 != x2,
        lambda x1, x2: np.logical_and(x1, x2),
        lambda x1, x2: np.array([(x1 - x2) ** 2]),
    ],
}

WRONG = {
    "10.1": [
        (stepping_by(lambda X, y, w, b: y - sigmoid(X @ w + b)), "likelihood rule"),
        (stepping_by(lambda *case: -deltas(*case)), "increases the loss"),
        (stepping_by(lambda X, *rest: deltas(X, *rest) / len(X)), "averaged"),
        (stepping_by(lambda X, y, w, b: deltas(X, y, w, 0)), "needs the bias"),
        (with_bias_change(lambda eta, delta: 0), "bias learns too"),
        (with_bias_change(lambda eta, delta: eta * delta), "one bias"),
        (lambda *case: in_place(*case)[::-1], "w first"),
        (lambda X, y, w, b, eta: in_place(X, y, w, b, 1), "by eta"),
        (online, "for each example"),
        (bias_afterward, "from the old weights"),
        (overwrites_targets, "you changed y"),
        (
            with_bias_change(lambda eta, delta: eta * delta.mean()),
            "deltas for the bias",
        ),
        (with_bias_change(lambda eta, delta: delta.sum()), "by eta too"),
        (stepping_by(lambda *case: 2 * deltas(*case)), "cancels the 2"),
        (stepping_by(deltas_shaped_like_y), "y holds integers"),
        (sums_shaped_like_x, "X holds integers"),
        (with_slope(lambda z: sigmoid_derivative(sigmoid(z))), "sigmoid again"),
        (with_slope(lambda z: np.exp(-z) / (1 + np.exp(-z)) ** 2), "overflows"),
        (stepping_by(lambda X, y, w, b: deltas(X, y == 1, w, b)), "not right yet"),
        (stepping_by(lambda X, y, w, b: deltas(X, y, w, -b)), "not right yet"),
    ],
    "10.2": [
        ({"likelihood": 0}, "Train on the spoiled"),
        ({"squared": 1}, "Count only the 342"),
        ({"squared": 15}, "standardize=False"),
        ({"likelihood": 327, "squared": 342}, "Count the mistakes"),
    ],
    "10.3": [
        ({"likelihood": [2, 3, 2]}, "must decrease"),
        ({"squared": [1.25, 1.5, -0.25]}, "must decrease"),
        ({"threshold": [3, 5, 5]}, "must decrease"),
        ({"likelihood": [1, -1, -4]}, "bias changes too"),
        ({"squared": [1, 0.5, -1.75]}, "bias changes too"),
        ({"threshold": [1, -3, -7]}, "bias changes too"),
        ({"likelihood": [-1, -4, 0]}, "bias comes first"),
        ({"squared": [0.5, -1.75, 0.75]}, "bias comes first"),
        ({"threshold": [-3, -7, -1]}, "bias comes first"),
        ({"likelihood": [0.5, 0, -2.5]}, "Multiply each change"),
        ({"squared": [0.875, 0.75, -1.375]}, "Multiply each change"),
        ({"threshold": [0, -1, -4]}, "this rule's own g"),
        ({"squared": [0.5, 0, -2.5]}, "two factors"),
        ({"squared": [0, -1, -4]}, "multiplies the error"),
        ({"threshold": [1, 1, -1]}, "Guestrin's step"),
    ],
    "10.4": [
        (lambda x1, x2: x1**2 + x2**2, "could compute already"),
        (lambda x1, x2: 0.1 * x1 + 0.2 * x2 + 0.3, "could compute already"),
        (lambda x1, x2: 0, "could compute already"),
        (lambda x1, x2: None, "`return` missing"),
        (lambda x1, x2: np.inf, "must be finite"),
        (lambda x1, x2: np.nan, "must be finite"),
        (lambda x1, x2: [x1, x2, x1 * x2], "one number"),
        (lambda x1, x2: [], "one number"),
        (lambda x1, x2: "x1 * x2", "one number"),
        (1, "Pass the function itself"),
    ],
    "10.5": [
        (counting(loss=lambda y, z: -poisson_loss(y, z)), "wrong sign"),
        (
            counting(loss=lambda y, z: -y * np.log(np.log1p(np.exp(z)))),
            "lacks the term",
        ),
        (counting(lambda y, z: y - np.log1p(np.exp(z))), "do not cancel"),
        (counting(lambda y, z: measured_delta(y, z) / sigmoid(z)), "lacks the deriv"),
        (counting(lambda y, z: (y - np.log1p(np.exp(z))) * sigmoid(z)), "squared loss"),
        (counting(lambda y, z: -measured_delta(y, z)), "sign of δ"),
        (counting(lambda y, z: measured_delta(y, z) / len(y)), "averaged"),
        (counting(stale=True), "after the last step"),
        (
            counting(loss=lambda y, z: poisson_loss(y, z) / len(y)),
            "averaged the losses",
        ),
        (counting(loss=with_factorial), "Leave ln y! out"),
        (counting(loss=from_the_probability), "overflows"),
        (counting(delta_shaped_like_y), "holds integers"),
        (counting(lambda y, z: (y / softplus(z) - 1) * sigmoid(softplus(z))), "of ŷ"),
        (counting(lambda y, z: derived_delta(y, z, epsilon=1e-9)), "not right yet"),
        (counting(loss=lambda y, z: poisson_loss(y, z.clip(-10, 10))), "not right yet"),
    ],
}
