"""Part I's problems in the forms of exams: drawing, selecting, and true or false."""

import re
from collections import Counter
from itertools import pairwise, product
from xml.etree import ElementTree

import numpy as np
from pytest import approx
from scipy.spatial.distance import cdist

from coursekit.neighbors import KNNClassifier
from tools.sheets.problem import draw
from tools.sheets.problems import KINDS


def test_the_line_is_where_both_classes_are_equally_near(drawn):
    for p, key in drawn("boundary"):
        # Steps of half a square tell a piece from its two ends.
        positions = np.array(list(product(range(2 * p.side + 1), repeat=2))) / 2
        D2 = cdist(positions, p.X, "sqeuclidean")
        is_circle = np.array(p.y) == "circle"
        is_tied = D2[:, is_circle].min(axis=1) == D2[:, ~is_circle].min(axis=1)

        on_line = set()
        for start, end in pairwise(np.array(key["boundary"])):
            steps = 2 * abs(end - start).max()
            on_line |= set(map(tuple, np.linspace(start, end, steps + 1).round(9)))
        assert on_line == set(map(tuple, positions[is_tied]))

        first, *corners, last = key["boundary"]
        assert {0, p.side} & set(first) and {0, p.side} & set(last)
        for squared in cdist(corners, p.X, "sqeuclidean"):
            assert sum(squared == squared.min()) == 3


def test_the_query_gets_the_classifiers_classes(drawn):
    for p, key in drawn("boundary"):
        assert len(set(cdist([p.q], p.X)[0])) == 4
        assert key["cell"] == KNNClassifier(1).fit(p.X, list("STUV")).predict([p.q])[0]
        kept = np.array(list("STUV")) != key["cell"]
        without = KNNClassifier(1).fit(np.array(p.X)[kept], np.array(p.y)[kept])
        assert key["class without it"] == without.predict([p.q])[0]


def test_the_paper_says_where_its_crossings_are(problems):
    for problem in problems("boundary"):
        svg = ElementTree.fromstring(problem.answers[0].picture).find("svg")
        left, bottom, cell, side = [
            float(svg.get(f"data-{name}"))
            for name in ("left", "bottom", "cell", "side")
        ]
        places = {
            text.text: (float(text.get("x")), float(text.get("y")))
            for text in svg.iter("text")
        }
        assert side == problem.given["side"]
        for name, (x, y) in zip("STUV", problem.given["X"]):
            assert places[name] == (left + cell * x, bottom - cell * y)


def changed(features, X):
    """Compute new features from their formulas, as the sheet prints them."""
    names = {"x_1": X[:, 0], "x_2": X[:, 1]}
    formulas = [re.sub(r"(\d)x", r"\1*x", tex).replace("^", "**") for tex in features]
    return np.transpose([eval(f, names) + np.zeros(len(X)) for f in formulas])


def test_the_safe_changes_are_those_that_keep_the_order(drawn):
    X = np.random.default_rng(0).normal(size=(40, 2))

    def order(points, metric):
        return cdist(points[:3], points[3:], metric).argsort().tolist()

    for p, key in drawn("invariance"):
        for name, metric in [("L_2", "euclidean"), ("L_1", "cityblock")]:
            safe = [
                letter
                for letter, features in zip("ABCDEF", p.changes)
                if order(changed(features, X), metric) == order(X, metric)
            ]
            assert key[f"safe for ${name}$"] == safe and 0 < len(safe) < 6


def test_the_turned_points_have_scipys_distances(drawn):
    for p, key in drawn("invariance"):
        turn = np.array([[1, 1], [1, -1]])
        after = cdist([turn @ p.q], p.X @ turn, "cityblock")[0]
        assert key["before"] == approx(cdist([p.q], p.X, "cityblock")[0])
        assert key["after"] == approx(after) and len(set(after)) == 3
        assert key["nearest"] == "UVW"[after.argmin()]


def predicted(x, y, queries, k, weights="equal"):
    weighting = {"equal": "uniform", "1/D": "distance"}[weights]
    model = KNNClassifier(k, weighting=weighting).fit(np.c_[x], y)
    return model.predict(np.c_[queries])


def test_leaving_one_out_gives_the_classifiers_errors(drawn):
    for p, key in drawn("leave-one-out"):
        wrong = {k: [] for k in p.ks}
        for k, (i, name) in product(p.ks, enumerate("STUVWXYZ")):
            x, y = np.delete(p.x, i), np.delete(p.y, i)
            D = np.sort(abs(x - p.x[i]))
            assert D[k - 1] < D[k]
            if predicted(x, y, [p.x[i]], k)[0] != p.y[i]:
                wrong[k].append(name)
        errors = [len(wrong[k]) / 8 for k in p.ks]
        assert key["wrong"] == wrong[1]
        assert [key[f"error at {k}"] for k in p.ks] == errors
        assert key["best $k$"] == p.ks[np.argmin(errors)]
        assert errors.count(min(errors)) == 1


NAMES = np.array(list("TUVWXYZ"))


def voters(x, q, k):
    D = abs(x - q)
    assert k == len(x) or np.sort(D)[k - 1] < np.sort(D)[k]
    return np.argsort(D)[:k]


def judge_winner(x, y, q, claim):
    """Return whether the claim is true, and whether each of its reasons is."""
    near = voters(x, q, claim["k"])
    facts = {}
    for label in "+−":
        signs = np.where(y[near] == label, 1, -1)
        facts[f"class {label} has the larger number"] = signs.sum() > 0
        facts[f"class {label} have the larger sum"] = sum(signs / abs(x[near] - q)) > 0
    winner = predicted(x, y, [q], claim["k"], claim["weights"])[0]
    return winner == claim["class"], facts


def judge_relabeling(x, y, q, claim):
    is_chosen = claim["point"] == NAMES
    near = voters(x, q, claim["k"])
    votes = is_chosen[near].any()
    allies = sum(y[near] == y[is_chosen])
    relabeled = np.where(is_chosen == (y == "+"), "−", "+")
    before, after = [predicted(x, labels, [q], claim["k"]) for labels in (y, relabeled)]
    return before[0] != after[0], {
        "no other point": votes and len(near) == 1,
        "won by 2 to 1": votes and allies == 2,
        "too far": not votes,
        "already lost": votes and allies < len(near) / 2,
    }


def judge_own_class(x, y, q, claim):
    is_chosen = claim["point"] == NAMES
    q, label = x[is_chosen][0], y[is_chosen][0]
    kept = ~is_chosen | (claim["stored"] == "yes")
    near = voters(x[kept], q, claim["k"])
    votes = is_chosen[kept][near].any()
    allies = sum(y[kept][near] == label)
    return predicted(x[kept], y[kept], [q], claim["k"])[0] == label, {
        "no other point": votes and len(near) == 1,
        "another point": allies - votes > 0,
        "outvote": votes and allies < len(near) / 2,
        "has no vote": not votes and allies == 0,
    }


def judge_everywhere(x, y, q, claim):
    queries = np.arange(-1, 18, 0.25) + 0.01
    is_same = len(set(predicted(x, y, queries, claim["k"], claim["weights"]))) == 1
    all_vote = claim["k"] == len(x)
    return is_same, {
        "never change": all_vote and claim["weights"] == "equal",
        "majority does not": not all_vote and is_same,
        "so does their majority": not all_vote and not is_same,
        "outweigh": all_vote and not is_same,
    }


JUDGES = [judge_winner, judge_relabeling, judge_own_class, judge_everywhere]


def test_only_the_keys_option_has_the_right_verdict_and_a_true_reason(problems):
    for problem in problems("claims"):
        x, y, q, claims = problem.given.values()
        for judge, claim, choice in zip(JUDGES, claims, problem.answers):
            is_true, facts = judge(np.array(x), np.array(y), q, claim)
            right = []
            for option in choice.options:
                (holds,) = [fact for words, fact in facts.items() if words in option]
                if holds and option.startswith(str(is_true)):
                    right.append(option)
            assert right == [choice.value]


def test_neither_place_nor_length_gives_a_claim_away():
    versions = [draw(KINDS["claims"], seed).answers for seed in range(100)]
    for choices in zip(*versions):
        places = Counter(c.options.index(c.value) for c in choices)
        ranks = Counter(sorted(c.options, key=len).index(c.value) for c in choices)
        # Each is 25 on average, with a standard deviation of 4.3.
        assert max(places.values()) < 40 and max(ranks.values()) < 40
