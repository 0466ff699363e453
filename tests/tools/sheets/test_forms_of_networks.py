"""Threshold units, the margin, softmax and the last chapters, against other solvers."""

import operator
from itertools import combinations, product

import numpy as np
from pytest import approx
from scipy import special
from scipy.optimize import linprog
from scipy.spatial.distance import cdist
from sklearn.preprocessing import StandardScaler

from coursekit.networks import Network, update

RELATIONS = {">=": operator.ge, "<": operator.lt}


def floats(values):
    return np.array(values, dtype=float)


def slope(function, at):
    """Return a gradient by finite differences."""
    nudges = 1e-6 * np.eye(len(at))
    return floats([function(at + e) - function(at - e) for e in nudges]) / 2e-6


def accepts(answer, w):
    return all(
        RELATIONS[relation](np.dot(factors, w), 0)
        for factors, relation, _ in answer.conditions
    )


def separated(X, outputs):
    """Look for a threshold unit by linear programming."""
    rows = (1 - 2 * np.c_[outputs]) * X
    return linprog(np.zeros(X.shape[1]), rows, -np.ones(len(X)), bounds=(None, None))


def test_weights_are_accepted_exactly_when_they_compute_the_function(problems):
    rng = np.random.default_rng(0)
    for problem in problems("threshold"):
        given = problem.given
        X = np.c_[np.ones(8), given["X"]]
        with_product = np.c_[X, X[:, given["product"]].prod(axis=1)]
        for_F, *_, for_G = problem.answers
        for answer, inputs, name in [(for_F, X, "F"), (for_G, with_product, "G")]:
            example = floats(answer.value)
            assert list(inputs @ example >= 0) == given[name]
            assert accepts(answer, separated(inputs, given[name]).x)
            # Nudges by halves often put a case exactly on the boundary.
            for w in example + rng.integers(-1, 2, (10, len(example))) / 2:
                assert accepts(answer, w) == (list(inputs @ w >= 0) == given[name])


def test_only_the_keys_four_cases_contradict_each_other(drawn):
    for p, key in drawn("threshold"):
        X, G = np.c_[np.ones(8), p.X], np.array(p.G)
        ones, zeros = [combinations(np.flatnonzero(g == G), 2) for g in (1, 0)]
        found = [
            (sorted([a + 1, b + 1, c + 1, d + 1]), tuple(X[a] + X[b]))
            for (a, b), (c, d) in product(ones, zeros)
            if all(X[a] + X[b] == X[c] + X[d])
        ]
        assert found == [(key["cases"], key["factors"])]


def bound(X, u):
    X, u = floats(X), floats(u)
    radius = np.linalg.norm(X, axis=1).max()
    margin = abs(X @ u).min() / np.linalg.norm(u)
    return radius, margin, (radius / margin) ** 2


def test_the_mistakes_are_the_perceptrons_and_within_the_bound(drawn):
    for p, key in drawn("margin"):
        X, y = floats(p.X), floats(p.y)
        w, mistakes = np.zeros(2), 0
        for i in list(range(4)) * 5:
            before, w = w, update(w, X[[i]], y[[i]], 1, "threshold")
            mistakes += any(w != before)
        assert key["mistakes"] == mistakes <= key["bound"]
        assert key["final weights"] == tuple(w)

        radius, margin, most = bound(X, p.u)
        assert list(X @ p.u > 0) == p.y
        assert [key["$R^2$"], float(key["margin"])] == approx([radius**2, margin])
        assert key["bound"] == round(most, 1)
        assert key["scaled"] == round(bound(p.factor * X, p.u)[2], 1)
        assert key["with a fifth"] == round(bound([*X, p.extra], p.u)[2], 1)


def check_softmax(h, W, b, label, eta, key):
    def loss(z):
        return -special.log_softmax(z)[label - 1]

    z = h @ W + b
    by_weights = slope(lambda row: loss(h @ [row, W[1]] + b), W[0])
    assert floats(key["sums"]) == approx(z)
    assert key["probabilities"] == list(special.softmax(z).round(3))
    assert key["loss"] == loss(z).round(2)
    assert key["deltas"] == list(-slope(loss, z).round(3))
    assert key["gradient"] == slope(lambda h: loss(h @ W + b), h)[0].round(2)
    assert key["new weights"] == list((W[0] - eta * by_weights).round(2))


def test_the_softmax_step_follows_finite_differences(drawn):
    for p, key in drawn("softmax"):
        check_softmax(floats(p.h), floats(p.W), floats(p.b), p.label, float(p.eta), key)


def test_the_costs_cross_where_the_key_says_and_the_scaling_is_scikit_learns(drawn):
    for p, key in drawn("costs"):
        network = Network([p.d, p.hidden, p.classes])
        m = sum(array.size for array in [*network.weights, *network.biases])
        assert (key["1-NN"], key["network"]) == (p.n * p.d, m)
        queries = np.arange(100_000)
        is_cheaper = 3 * m * p.n * p.epochs + m * queries < p.n * p.d * queries
        assert key["queries"] == is_cheaper.argmax()

        scaler = StandardScaler().fit(np.c_[p.train])
        assert key["mean"] == approx(scaler.mean_[0])
        assert key["standard deviation"] == approx(scaler.scale_[0])
        assert key["test values"] == list(
            scaler.transform(np.c_[p.test])[:, 0].round(2)
        )


OPERATIONS = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "max": max,
}


def run(p, nudged="", by=0.0):
    """Run the program, with one node's value changed as soon as it is known."""
    values = {name: value + by * (name == nudged) for name, value in p.inputs.items()}
    for name, (first, second) in p.arguments.items():
        result = OPERATIONS[p.operations[name]](values[first], values[second])
        values[name] = result + by * (name == nudged)
    return values


def test_the_graphs_gradients_are_finite_differences(drawn):
    for p, key in drawn("graph"):
        assert key["values"] == [run(p)[name] for name in "uvrL"]
        for names in ("rvu", "abc"):
            slopes = [(run(p, name, 1e-6)["L"] - run(p)["L"]) / 1e-6 for name in names]
            assert key[f"gradients of ${', '.join(names)}$"] == approx(slopes, abs=1e-3)


def test_attention_is_scipys_softmax_of_the_scores(drawn):
    for p, key in drawn("attention"):
        q = floats(p.q)
        z = p.X @ q / np.sqrt(len(q))
        assert floats(key["scores"]) == approx(z)
        assert key["weights"] == list(special.softmax(z).round(3))
        assert key["output"] == tuple((special.softmax(z) @ p.V).round(2))
        assert key["limit"] == approx(special.softmax(1000 * z) @ p.V)
        assert key["key by distance"] == cdist([q], p.X).argmin() + 1
