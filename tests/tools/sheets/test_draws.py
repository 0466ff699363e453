"""What single kinds promise of their numbers and fields, besides a right key."""

from collections import Counter
from xml.etree import ElementTree

import numpy as np
from scipy.spatial.distance import cdist

from tests.tools.sheets.solvers.claims import JUDGES
from tests.tools.sheets.solvers.common import floats
from tests.tools.sheets.weights import accepts
from tools.sheets.problem import draw
from tools.sheets.problems import KINDS


def test_the_three_rules_never_agree_and_the_weights_take_either_side(drawn):
    keys = [key for _, key in drawn("vote")]
    assert all(key["1-NN"] != key["equal weights"] for key in keys)
    assert all(key["fraction for red"] != 0.5 for key in keys)
    with_nearest = [key["weights $1/D$"] == key["1-NN"] for key in keys]
    assert 0.25 < np.mean(with_nearest) < 0.75


def test_no_two_points_are_equally_far_from_the_query(drawn):
    for kind, name in [("vote", "distances"), ("invariance", "after")]:
        assert all(len(set(key[name])) == len(p.X) for p, key in drawn(kind))
    for p, _ in drawn("boundary"):
        assert len(set(cdist([p.q], p.X)[0])) == len(p.X)
    for p, _ in drawn("hashing"):
        bits = floats([list(string) for string in [p.q, *p.X]])
        assert len(set(cdist(bits[:1], bits[1:], "hamming")[0])) == len(p.X)


def test_the_regions_share_all_the_queries(drawn):
    assert all(sum(p.sizes) == 1 for p, _ in drawn("bayes"))


def test_some_changes_are_safe_and_some_are_not(drawn):
    for p, key in drawn("invariance"):
        for name in ("safe for $L_1$", "safe for $L_2$"):
            assert 0 < len(key[name]) < len(p.changes)


def test_a_nearer_point_has_more_weight_in_the_local_line(drawn):
    for p, _ in drawn("local-line"):
        by_distance = np.argsort(abs(np.subtract(p.x, p.q)))
        assert np.all(np.diff(floats(p.w)[by_distance]) < 0)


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


def test_each_option_of_a_claim_has_one_reason_that_the_solver_tries(problems):
    for problem in problems("claims"):
        x, y, q, claims = problem.given.values()
        for judge, claim, choice in zip(JUDGES, claims, problem.answers, strict=True):
            _, facts = judge(np.array(x), np.array(y), q, claim)
            for option in choice.options:
                assert sum(words in option for words in facts) == 1, option


def test_neither_place_nor_length_gives_a_claim_away():
    versions = [draw(KINDS["claims"], seed).answers for seed in range(100)]
    for choices in zip(*versions):
        places = Counter(c.options.index(c.value) for c in choices)
        ranks = Counter(sorted(c.options, key=len).index(c.value) for c in choices)
        # Each is 25 on average, with a standard deviation of 4.3.
        assert max(places.values()) < 40 and max(ranks.values()) < 40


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
            # Nudges by halves often put a case exactly on the boundary.
            for w in example + rng.integers(-1, 2, (10, len(example))) / 2:
                assert accepts(answer, w) == (list(inputs @ w >= 0) == given[name])
