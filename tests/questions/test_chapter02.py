"""The keys of chapter 2's questions, and its claims on borders and rotations."""

from itertools import product

import numpy as np
import pytest
from scipy.spatial.distance import cdist, correlation, mahalanobis

from coursekit.evaluation import Standardizer
from coursekit.neighbors import KNNClassifier, pairwise_distances
from tests.questions.keys import key, letters

TURN_45 = np.array([[1, 1], [-1, 1]]) / np.sqrt(2)
POINTS = np.random.default_rng(0).uniform(1, 10, (100, 2))


def neighbors(points, metric="euclidean"):
    """Return the nearest of the first 30 points to each of the others."""
    return pairwise_distances(points[30:], points[:30], metric).argmin(axis=1)


def keeps_neighbors(changed, metric):
    return np.array_equal(neighbors(POINTS, metric), neighbors(changed, metric))


def test_the_boundary_is_the_parts_of_bisectors_with_no_nearer_point():
    X = POINTS[:6]
    model = KNNClassifier(1).fit(X, [0, 0, 0, 1, 1, 1])
    kept, crossed = [], []
    for a, b in product(X[:3], X[3:]):
        across = (b - a) / np.linalg.norm(b - a)
        along = np.array([-across[1], across[0]])
        bisector = (a + b) / 2 + np.linspace(-10, 10, 50)[:, None] * along
        to_a, to_b = cdist([a, b], bisector)
        assert np.allclose(to_a, to_b)
        kept.extend(to_a < cdist(X, bisector).min(axis=0) + 1e-9)
        step = 1e-6 * across
        crossed.extend(model.predict(bisector - step) != model.predict(bisector + step))
    assert 0 < sum(kept) < len(kept)
    assert kept == crossed


@pytest.mark.parametrize(
    ("changed", "under_l2", "under_l1"),
    [
        pytest.param(POINTS + [7, 0], True, True, id="shifted"),
        pytest.param(POINTS * [-1, 1], True, True, id="mirrored"),
        pytest.param(POINTS[:, ::-1], True, True, id="exchanged"),
        pytest.param(POINTS * 3, True, True, id="all scaled"),
        pytest.param(POINTS @ TURN_45, True, False, id="rotated"),
        pytest.param(POINTS * [3, 1], False, False, id="one scaled"),
    ],
)
def test_which_changes_keep_the_neighbors(changed, under_l2, under_l1):
    assert keeps_neighbors(changed, "euclidean") == under_l2
    assert keeps_neighbors(changed, "manhattan") == under_l1


def test_q2_1_a_large_unit_makes_a_feature_count_little():
    rng = np.random.default_rng(0)
    area, rooms = rng.uniform(30, 200, 100), rng.integers(1, 7, 100)
    found = neighbors(np.column_stack([area / 1e6, rooms]))
    area_gaps = abs(area[30:, None] - area[:30])
    room_gaps = abs(rooms[30:, None] - rooms[:30])
    houses = np.column_stack([area, rooms])
    assert key("2.1") == letters(
        A=np.array_equal(found, neighbors(houses)),
        B=np.array_equal(found, np.lexsort([room_gaps, area_gaps])[:, 0]),
        C=np.array_equal(found, neighbors(Standardizer().fit_transform(houses))),
        D=np.array_equal(found, np.lexsort([area_gaps, room_gaps])[:, 0]),
    )


def test_q2_2_standardizing_undoes_only_a_change_of_unit():
    def found(*columns):
        X = np.column_stack(columns)
        return neighbors(Standardizer().fit(X[:30]).transform(X)).tolist()

    length, temperature = POINTS.T
    before = found(length, temperature)
    assert key("2.2") == letters(
        A=found(length / 2.54, temperature) != before,
        B=found(np.log(length), temperature) != before,
        C=found(length, 1.8 * temperature + 32) != before,
        D=found(length, temperature, length / 2.54) != before,
    )


def test_q2_3_queries_standardized_alone_look_average():
    rng = np.random.default_rng(0)
    people = rng.normal([170, 70], [12, 12], (5000, 2))
    players = rng.normal([195, 90], [4, 4], (50, 2))
    scaler = Standardizer().fit(people)

    def height_error(queries):
        rows = cdist(queries, scaler.transform(people)).argmin(axis=1)
        return np.mean(people[rows, 0] - players[:, 0])

    assert abs(height_error(scaler.transform(players))) < 3
    error = height_error(Standardizer().fit_transform(players))
    harmless = abs(error) < 3
    assert key("2.3") == letters(
        A=abs(height_error(players)) < 3,
        B=abs(error - (170 - 195)) < 3,
        C=harmless,
        D=harmless,
    )


def test_q2_4_only_the_circle_survives_a_rotation():
    metrics = {"manhattan", "euclidean", "chebyshev"}
    kept = {each for each in metrics if keeps_neighbors(POINTS @ TURN_45, each)}
    steps = np.array([[1, 0], [1, 1]])  # along an axis, and diagonal

    def growth(p):
        before, after = np.linalg.norm([steps, steps @ TURN_45], p, axis=2)
        return after / before

    assert growth(1) == pytest.approx([1.41, 0.71], abs=0.005)
    assert growth(np.inf) == pytest.approx([0.71, 1.41], abs=0.005)
    assert key("2.4") == letters(
        A=kept == {"euclidean"},
        B=kept == {"manhattan", "euclidean"},
        C=kept == {"euclidean", "chebyshev"},
        D=kept == metrics,
    )


def test_q2_5_a_step_along_the_cloud_is_short():
    covariance = np.array([[1, -0.9], [-0.9, 1]])

    def distances(M):
        return [mahalanobis([0, 0], point, M) for point in ([1, 1], [1, -1])]

    across, along = distances(covariance)
    assert across < along
    across, along = distances(np.linalg.inv(covariance))
    assert key("2.5") == letters(
        A=np.isclose(across, along),
        B=across < along,
        C=along < across,
        D=np.linalg.eigvalsh(covariance).min() <= 0,
    )


def test_q2_6_correlation_ignores_a_shift_and_a_factor():
    def is_at_zero(row):
        return correlation([1, 2, 4], row) < 1e-12

    assert pairwise_distances([[1, 2, 4]], [[1, 4, 16]], "rank") < 1e-12
    assert key("2.6") == letters(
        A=is_at_zero([2, 4, 8]),
        B=is_at_zero([5, 6, 8]),
        C=is_at_zero([1, 4, 16]),
        D=is_at_zero([3, 5, 9]),
    )
