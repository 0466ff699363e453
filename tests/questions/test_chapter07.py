"""The keys of chapter 7's questions, computed."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from coursekit.neighbors import Euclidean, KDTree, Node, out_of_range
from tests.questions.keys import key, letters


def is_skipped(low, high, best, k=1):
    """Tell whether the kit's search for the origin skips a box."""
    box = Node(np.arange(0), np.array(low), np.array(high), level=0)
    pairs = [(distance, row) for row, distance in enumerate(best[:k])]
    return out_of_range(box, np.zeros(len(low)), k, Euclidean(), pairs)


def test_q7_1_the_median_ignores_an_outlier():
    x = np.array([1, 2, 3, 4, 5, 6, 7, 100])
    tree = KDTree(x, leaf_size=1)
    roots = [tree.trace([q])[0].node for q in (0, 99)]
    left, for_another_query = (sorted(x[root.children[0].rows]) for root in roots)
    assert key("7.1") == letters(
        A=left == [1, 2, 3, 4],
        B=left == [1, 2, 3, 4, 5, 6, 7],
        C=left == [1, 2, 3],
        D=left != for_another_query,
    )


def test_q7_2_the_nearest_point_can_lie_across_the_cut():
    X, q = np.array([[0, 0], [4, 9], [6, 1], [9, 9]]), [4.9, 1]
    tree = KDTree(X, leaf_size=1)
    nearest = cdist([q], X).argmin()
    across = q[0] < tree.root.cut < X[nearest, 0]
    [(_, found)] = tree.trace(q)[-1].best
    assert key("7.2") == letters(
        A=found != nearest, B=across, C=not across, D=not across
    )


def test_q7_3_the_nearest_position_decides():
    assert key("7.3") == letters(
        A=is_skipped([3, -10], [20, 10], best=[5]),
        B=is_skipped([3, 3], [9, 9], best=[5]),
        C=is_skipped([4, 4], [9, 9], best=[5]),
        D=is_skipped([-2, 4], [2, 30], best=[5]),
    )


@pytest.mark.slow
def test_q7_4_only_a_smaller_circle_loses_the_nearest_point():
    rng = np.random.default_rng(0)
    X, Q = rng.random((16, 2)), rng.random((100, 2))

    def is_exact(far_first=False, factor=1, cut_at=np.median):
        def search(points, low, high, j, q, best):
            if np.linalg.norm(q.clip(low, high) - q) > factor * best:
                return best
            if len(points) == 1:
                return min(best, np.linalg.norm(points[0] - q))
            cut = cut_at(points[:, j])
            on_cut = np.arange(2) == j
            halves = [
                (points[points[:, j] <= cut], low, np.where(on_cut, cut, high)),
                (points[points[:, j] > cut], np.where(on_cut, cut, low), high),
            ]
            if (q[j] > cut) != far_first:
                halves.reverse()
            for half in halves:
                best = search(*half, 1 - j, q, best)
            return best

        found = [search(X, np.zeros(2), np.ones(2), 0, q, np.inf) for q in Q]
        return np.allclose(found, cdist(Q, X).min(axis=1))

    assert key("7.4") == letters(
        A=is_exact(far_first=True),
        B=is_exact(factor=0.5),
        C=is_exact(factor=2),
        D=is_exact(cut_at=np.min),
    )


def test_q7_5_the_radius_reaches_the_kth_best_point():
    gaps = np.arange(0, 12, 0.5)
    radius = max(g for g in gaps if not is_skipped([g], [20], [1, 4, 7, 9], k=3))
    assert key("7.5") == letters(
        A=radius == 1, B=radius == 4, C=radius == 7, D=radius == 9
    )


@pytest.mark.slow
def test_q7_6_with_many_features_no_box_is_skipped():
    rng = np.random.default_rng(0)
    tree = KDTree(rng.random((1024, 50)), leaf_size=1)
    steps = [step for q in rng.random((3, 50)) for step in tree.trace(q)]
    fraction = sum(step.action == "measure" for step in steps) / (3 * 1024)
    assert key("7.6") == letters(
        A=fraction < 0.5,
        B=fraction < 0.5,
        C=max(step.node.level for step in steps) > 10,
        D=fraction > 0.95,
    )
