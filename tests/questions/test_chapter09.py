"""The questions on keeping fewer points, settled by running the rules."""

from itertools import product

import numpy as np

from coursekit.neighbors import condense, pairwise_distances
from tests.questions.keys import key, letters


def predict(X, y, kept, queries):
    return y[kept][pairwise_distances(queries, X[kept]).argmin(axis=1)]


def is_consistent(X, y, kept):
    return np.array_equal(predict(X, y, kept, X), y)


def test_q9_1_the_prototypes_set_the_number_of_hypotheses():
    points = np.random.default_rng(0).random((200, 2))

    def hypotheses(n):
        cells = pairwise_distances(points[:n], points[:5]).argmin(axis=1)
        assignments = np.array(list(product(range(3), repeat=5)))
        return len({row.tobytes() for row in assignments[:, cells]})

    before, after = hypotheses(100), hypotheses(200)
    assert before == 3**5
    assert key("9.1") == letters(
        A=after == 2 * before,
        B=after == before**2,
        C=after == before / 2,
        D=after == before,
    )


def test_q9_2_one_more_point_can_spoil_a_consistent_subset():
    X, y = np.array([[0], [10], [4], [6]]), np.array([0, 1, 0, 1])
    assert is_consistent(X, y, [0, 1])
    wrong = predict(X, y, [0, 1, 3], X) != y
    assert key("9.2") == letters(
        A=wrong[3], B=wrong[2], C=not wrong.any(), D=not wrong.any()
    )


def test_q9_3_what_harts_rule_guarantees():
    rng = np.random.default_rng(0)
    X, queries = rng.random((2, 60, 2))
    y = (X[:, 0] > X[:, 1]).astype(int)
    y[-1] = 2
    runs = [condense(X, y, shuffle=True, random_state=seed) for seed in range(6)]
    by_all = predict(X, y, np.arange(60), queries)
    assert key("9.3") == letters(
        A=all(is_consistent(X, y, kept) for kept in runs),
        B=all((predict(X, y, kept, queries) == by_all).all() for kept in runs),
        C=all(set(y[kept]) == set(y) for kept in runs),
        D=len({len(kept) for kept in runs}) == 1,
    )


def test_q9_4_distant_clusters_keep_their_first_points():
    rng = np.random.default_rng(0)
    y = rng.permutation(1000) % 2
    X = rng.random((1000, 2)) + np.outer(y, [4, 0])
    clusters = [np.flatnonzero(y == label) for label in (0, 1)]
    kept = set(condense(X, y))

    def nearest(rows, targets):
        return rows[pairwise_distances(X[rows], targets).min(axis=1).argmin()]

    assert key("9.4") == letters(
        A=kept == {rows[0] for rows in clusters},
        B=kept == {nearest(clusters[i], X[y != i]) for i in (0, 1)},
        C=kept == {nearest(rows, [X[rows].mean(axis=0)]) for rows in clusters},
        D=kept >= set(np.flatnonzero(abs(X[:, 0] - 2.5) < 1.52)),
    )


def test_q9_5_random_labels_are_mostly_kept():
    rng = np.random.default_rng(0)
    X, new_X = rng.random((2, 1000, 2))
    y, new_y = rng.integers(2, size=(2, 1000))
    kept = condense(X, y)
    # A consistent set leaves the next pass nothing to keep.
    finished = is_consistent(X, y, kept)
    error = np.mean(predict(X, y, kept, new_X) != new_y)
    assert key("9.5") == letters(
        A=not finished, B=len(kept) > 600, C=finished, D=abs(error - 0.5) < 0.06
    )


def test_q9_6_editing_removes_a_tiny_class():
    rng = np.random.default_rng(0)
    y = np.repeat([0, 1], [500, 3])
    X = rng.random((503, 2))
    X[y == 1] += 100
    X[0] = -100  # far from the others, but of the common class
    neighbors = pairwise_distances(X, X).argsort(axis=1)[:, 1:6]
    votes = (y[neighbors] == y[:, None]).sum(axis=1)
    stays = votes >= 3
    assert key("9.6") == letters(
        A=votes[y == 1].max() == 2,
        B=not stays[0],
        C=stays[y == 1].all(),
        D=stays[y == 1].any(),
    )
