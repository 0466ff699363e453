"""Networks: forward, backward, and what training costs."""

import itertools
import operator
import re

import numpy as np
from scipy import special
from scipy.optimize import brentq
from sklearn.preprocessing import StandardScaler

from coursekit.networks import EarlyStopping, Network, train
from tests.tools.sheets.solvers.common import floats, slope
from tests.tools.sheets.solvers.neurons import separating_weights

OPERATIONS = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "max": max,
}


def hidden_layer(p):
    hidden, output = floats(p.hidden).T, floats([p.output]).T
    layers = [hidden[1:], output[1:]], [hidden[0], output[0]]
    sweep = Network.from_weights(*layers, response="relu").forward(p.X)
    linear = Network.from_weights(*layers, response="linear").forward(p.X)
    z, X = sweep.sums[-1][:, 0], np.c_[np.ones(4), p.X]
    has_line = separating_weights(X, z >= 0) is not None
    return {
        "$(o_3, o_4)$": sweep.outputs[1],
        "$z_5$": z,
        "classes": z >= 0,
        "one neuron": re.compile("^yes.*bias" if has_line else "^no.*straight"),
        "$(b, w_1, w_2)$": np.linalg.lstsq(X, linear.sums[-1][:, 0])[0],
        "weights": Network(p.sizes).n_weights,
    }


def backpropagation(p):
    layers = [[(1, 2), (3, 4)], [(3, 4), (5,)]]
    weights = [
        [[p.w[f"({i}, {j})"] for j in ends] for i in starts] for starts, ends in layers
    ]
    network = Network.from_weights(weights, [[0, 0], [0]])
    outputs = np.hstack(network.forward([p.x]).outputs[1:])[0]
    deltas = np.hstack(network.backward([p.x], [p.y]).deltas)[0]
    train(network, [p.x], [p.y], epochs=1, learning_rate=p.eta, momentum=0)
    answers = {f"$o_{j}$": o for j, o in enumerate(outputs, 3)}
    answers |= {rf"$\delta_{j}$": delta for j, delta in enumerate(deltas, 3)}
    for (starts, ends), W in zip(layers, network.weights):
        for (i, j), w in np.ndenumerate(W):
            answers[f"$w_{{{starts[i]}{ends[j]}}}$"] = w
    return answers


def descend(p, steps, eta, mu=0):
    """Return the weights after `train` has descended the problem's loss."""
    # Opposite examples give the bias no gradient, and their mean loss is the problem's.
    half = np.diag(np.sqrt(2 * floats(p.c)))
    X = np.vstack([half, -half])
    network = Network.from_weights([floats([p.w]).T], [[0]], output="linear")
    train(network, X, X @ p.best, epochs=steps, learning_rate=eta, momentum=mu)
    return network.weights[0][:, 0]


def descent(p):
    def left(steps, eta=p.eta):
        """Return the fraction of each weight's way that is left."""
        return (descend(p, steps, eta) - p.best) / np.subtract(p.w, p.best)

    [steep] = np.flatnonzero(left(1) < 0)
    return {
        "plain": descend(p, 2, p.eta),
        "zigzags": f"weight {steep + 1}",
        "limit": brentq(lambda eta: left(1, eta).min() + 1, p.eta, 2),
        "steps": next(t for t in itertools.count(1) if left(t)[1 - steep] < p.goal),
        "with momentum": descend(p, 2, p.eta, p.mu),
    }


def overfitting(p):
    network = Network.from_weights([[[p.w]]], [[p.b]], output="linear")
    rule, losses = EarlyStopping(p.patience), enumerate([np.inf, *p.validation])
    stop = next(t for t, loss in losses if rule.should_stop(t, network, loss))
    train(network, [[p.x]], [p.y], epochs=1, learning_rate=p.eta, weight_decay=p.decay)
    y = p.truth + floats([[p.sigma], [-p.sigma]])
    return {
        "stops after": stop,
        "weights from": rule.best_epoch,
        "squared bias": (np.mean(p.predictions) - p.truth) ** 2,
        "variance": np.var(p.predictions),
        "error": np.mean((y - p.predictions) ** 2),
        "$w$": network.weights[0].item(),
        "$b$": network.biases[0].item(),
    }


def softmax(p):
    def loss(z):
        return -special.log_softmax(z)[p.label - 1]

    h, W = floats(p.h), floats(p.W)
    z = h @ W + p.b
    by_weights = slope(lambda row: loss(h @ [row, W[1]] + p.b), W[0])
    return {
        "sums": z,
        "probabilities": special.softmax(z),
        "loss": loss(z),
        "deltas": -slope(loss, z),
        "gradient": slope(lambda h: loss(h @ W + p.b), h)[0],
        "new weights": W[0] - p.eta * by_weights,
    }


def costs(p):
    network = Network([p.d, p.hidden, p.classes])
    m = sum(array.size for array in [*network.weights, *network.biases])
    queries = np.arange(100_000)
    is_cheaper = 3 * m * p.n * p.epochs + m * queries < p.n * p.d * queries
    scaler = StandardScaler().fit(np.c_[p.train])
    return {
        "1-NN": p.n * p.d,
        "network": m,
        "queries": is_cheaper.argmax(),
        "mean": scaler.mean_[0],
        "standard deviation": scaler.scale_[0],
        "test values": scaler.transform(np.c_[p.test]),
    }


def run(p, nudged="", by=0.0):
    """Run the program, with one node's value changed as soon as it is known."""
    values = {name: value + by * (name == nudged) for name, value in p.inputs.items()}
    for name, (first, second) in p.arguments.items():
        result = OPERATIONS[p.operations[name]](values[first], values[second])
        values[name] = result + by * (name == nudged)
    return values


def graph(p):
    def gradient(name):
        h = 2**-20  # a power of 2, so that the differences are exact
        return (run(p, name, h)["L"] - run(p, name, -h)["L"]) / (2 * h)

    return {
        "values": [run(p)[name] for name in "uvrL"],
        "gradients of $r, v, u$": [gradient(name) for name in "rvu"],
        "gradients of $a, b, c$": [gradient(name) for name in "abc"],
    }
