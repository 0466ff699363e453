"""Part I's keys are worked without the kit, and must give its answers."""

import functools
import itertools
import math

import numpy as np
from pytest import approx
from scipy.optimize import brentq

from coursekit.neighbors import (
    KDTree,
    KernelRegressor,
    KNNClassifier,
    KNNRegressor,
    LinearSearch,
    Mahalanobis,
    ScaledEuclidean,
    build_tables,
    candidates,
    hart,
    local_fit,
    lsh_search,
    pairwise_distances,
    position_bits,
)
from coursekit.neighbors.metrics import as_metric


def letters(rows, names="STUVWXYZ"):
    return [names[i] for i in rows]


def test_the_vote_is_the_classifiers(drawn):
    for p, key in drawn("vote"):
        distances = pairwise_distances([p.q], p.X)[0].tolist()
        assert key["distances"] == approx(distances) and len(set(distances)) == 6
        weighted = KNNClassifier(3, weighting="distance").fit(p.X, p.y)
        assert key["1-NN"] == KNNClassifier(1).fit(p.X, p.y).predict([p.q])[0]
        assert key["equal weights"] == KNNClassifier(3).fit(p.X, p.y).predict([p.q])[0]
        assert key["weights $1/D$"] == weighted.predict([p.q])[0]
        assert (
            key["fraction for red"]
            == round(weighted.predict_proba([p.q])[0, 1], 2)
            != 0.5
        )


def test_the_three_rules_never_agree_and_the_weights_take_either_side(drawn):
    keys = [key for _, key in drawn("vote")]
    assert all(key["1-NN"] != key["equal weights"] for key in keys)
    with_nearest = [key["weights $1/D$"] == key["1-NN"] for key in keys]
    assert 0.25 < np.mean(with_nearest) < 0.75


def test_the_distances_are_the_metrics(drawn):
    for p, key in drawn("distances"):
        scaled = ScaledEuclidean(1 / np.array(p.deviations, dtype=float))
        for name, choice, metric in [
            ("$L_1$", "nearest by $L_1$", "manhattan"),
            (r"$L_\infty$", r"nearest by $L_\infty$", "chebyshev"),
            ("standardized", "nearest then", scaled),
            ("Mahalanobis", "nearest by $M$", Mahalanobis(p.M)),
        ]:
            D = pairwise_distances([p.q], p.X, metric)[0].round(2)
            assert key[name] == D.tolist()
            assert [key[choice]] == letters(np.flatnonzero(D.min() == D), "UVW")


def test_the_error_rates_come_from_listing_all_cases(drawn):
    for p, key in drawn("bayes"):
        regions = [{"orange": P, "blue": 1 - P} for P in p.P]
        errors = {
            rule: sum(s * (1 - P[c]) for s, P, c in zip(p.sizes, regions, rule))
            for rule in itertools.product(["orange", "blue"], repeat=3)
        }
        best, second = sorted(errors.values())[:2]
        assert (
            key["$R^*$"]
            == errors[tuple(key["predictions"].split(", "))]
            == best
            < second
        )
        R = 1 - sum(s * P[c] ** 2 for s, P in zip(p.sizes, regions) for c in P)
        assert key["$R$"] == approx(R) and sum(p.sizes) == 1
        assert key["bound"] == approx(2 * best * (1 - best), abs=0.00045)


def test_the_squared_error_is_the_regressors_over_all_noises(drawn):
    for p, key in drawn("bayes"):
        noises = p.sigma * np.array(list(itertools.product([-1, 1], repeat=4)))
        errors = {}
        for k in (1, 4):
            weights = [KNNRegressor(k).fit(range(4), y).predict([0]) for y in np.eye(4)]
            errors[k] = np.mean(((p.f + noises) @ weights - p.truth) ** 2)
            assert key[f"error for $k = {k}$"] == round(errors[k], 2)
        assert key["better $k$"] == min(errors, key=errors.get)


def test_the_cubes_hold_k_points_and_the_scale_makes_a_tie(drawn):
    def distances(p, s):
        return pairwise_distances([p.q], p.X, ScaledEuclidean([1, s, s, s]))[0]

    for p, key in drawn("dimensions"):
        for d, side in zip(p.dimensions, key["sides"], strict=True):
            assert p.n * (side - 0.005) ** d < p.k < p.n * (side + 0.005) ** d
        assert key["points"] * p.a**p.d == p.k
        assert key["$D^2$ of U, V"] == approx(distances(p, 1) ** 2)
        assert key["by feature 1"] == "UV"[distances(p, 1e-6).argmin()]
        assert key["by all four"] == "UV"[distances(p, 1).argmin()]
        tie = brentq(lambda s, p=p: np.subtract(*distances(p, s)), 1e-6, 1)
        assert key["$s$"] == round(tie, 2)


def test_the_estimate_is_the_kernel_regressors(drawn):
    for p, key in drawn("kernel"):
        for name, width in [("prediction", p.K), ("narrow", 1e-6), ("wide", 1e6)]:
            estimate = KernelRegressor(width).fit(p.x, p.y).predict([p.q])[0]
            assert key[name] == round(estimate, 2)
        weights = np.exp(-((np.subtract(p.x, p.q) / p.K) ** 2))
        assert key["weights"] == weights.round(3).tolist()


def test_the_line_is_the_local_fit(drawn):
    for p, key in drawn("local-line"):
        x, y, w = np.array([p.x, p.y, p.w], dtype=float)
        fit = functools.partial(local_fit, x[:, None], q=np.array([p.q]), w=w)
        assert [key[r"$\hat y$"], key[r"$\beta_1$"]] == [*fit(y, degree=1).round(2)]
        assert key[r"$\bar x$"] == approx(fit(x, degree=0)[0])
        assert key[r"$\bar y$"] == approx(fit(y, degree=0)[0])
        assert key["error"] == approx(fit(p.b * x, degree=0)[0] - p.b * p.q)
        assert np.all(np.diff(w[np.argsort(abs(x - p.q))]) < 0)


def leaves(node):
    return [i for child in node.children for i in leaves(child)] or list(node.rows)


def test_the_search_is_the_trees(drawn):
    for p, key in drawn("tree"):
        tree = KDTree(p.X, leaf_size=1)
        steps = tree.trace(p.q)
        measured = [s.node.rows[0] for s in steps if s.action == "measure"]
        skipped = [s.node for s in steps if s.action == "skip"]
        gaps = [math.dist(np.clip(p.q, box.low, box.high), p.q) for box in skipped]
        (first, second), rows = (a[0] for a in LinearSearch(p.X).query([p.q], 2))
        assert key == {
            "leaves": letters(leaves(tree.root)),
            "measured": letters(measured),
            "skipped": ["".join(letters(sorted(box.rows))) for box in skipped],
            "their gaps": [round(gap, 2) for gap in gaps],
            "nearest": letters(rows)[0],
            "distance": round(first, 2),
        }
        assert first < second and all(len(set(column)) == 8 for column in zip(*p.X))
        entered = [s.node for s in steps if s.action == "enter"]
        assert all(p.q[box.feature] != box.cut for box in entered)


def test_the_lookup_is_the_hash_tables(drawn):
    named = functools.partial(letters, names="UVWXYZ")
    for p, key in drawn("hashing"):
        strings = np.array([list(string) for string in [*p.X, p.q]], dtype=float)
        X, q, keys = (
            strings[:-1],
            strings[-1],
            position_bits(strings, p.tables - np.int_(1)),
        )
        tables, hamming = build_tables(keys[:-1]), as_metric("hamming")
        D, rows = (a[0] for a in LinearSearch(X, metric=hamming).query([q], 6))
        assert len(set(D)) == 6
        assert key == {
            "candidates": named(candidates(tables, keys[-1])),
            "returned": named(lsh_search(X, tables, q, keys[-1], 1, hamming)[1])[0],
            "nearest": named(rows)[0],
            "probability": round(1 - (1 - np.mean(X[rows[0]] == q) ** 3) ** 2, 2),
        }


def test_the_kept_points_are_harts_however_ties_are_broken(drawn):
    for (p, key), nudge in itertools.product(drawn("condensing"), [1e-4, -1e-4]):
        x, y = np.array(p.x, dtype=float), np.array(p.y)
        X = (x + nudge * x**2)[:, None]
        kept = [v for v in hart(X, y, range(8), as_metric("euclidean")) if v.moved]
        first = [0, *(visit.row for visit in kept if visit.pass_number == 1)]
        assert key["after the first pass"] == letters(first)
        assert key["kept later"] == letters(v.row for v in kept if v.pass_number > 1)
        voters = LinearSearch(X).query(X, 4)[1][:, 1:]
        disagree = np.mean(y[voters] != y[:, None], axis=1) > 0.5
        assert key["removed"] == letters(np.flatnonzero(disagree))
