"""The questions on hashing, settled by counting collisions."""

import numpy as np
import pytest

from coursekit.neighbors import (
    build_tables,
    candidates,
    hyperplane_bits,
    position_bits,
)
from tests.questions.keys import key, letters


def string_collisions(length, distance):
    """Return the fraction of all positions at which two strings collide."""
    pair = np.zeros((2, length))
    pair[1, :distance] = 1
    a, b = position_bits(pair, np.arange(length))
    return np.mean(a == b)


def found(points, query, R):
    tables = build_tables(hyperplane_bits(points, R))
    return set(candidates(tables, hyperplane_bits(query[None], R)[0]))


def test_q8_1_shared_bits_hide_the_difference_between_near_and_far():
    before = np.array([string_collisions(100, D) for D in (10, 40)])
    after = np.array([string_collisions(1000, D) for D in (10, 40)])
    assert [*before, *after] == pytest.approx([0.9, 0.6, 0.99, 0.96])
    narrower = np.ptp(after) < np.ptp(before)
    assert key("8.1") == letters(
        A=np.allclose(after, before),
        B=all(after < before) and narrower,
        C=all(after > before) and narrower,
        D=all(after > before) and not narrower,
    )


def test_q8_2_only_the_angle_matters():
    turns = np.radians(np.arange(0.25, 360, 0.5))
    R = np.array([np.cos(turns), np.sin(turns)])
    pairs = [np.eye(2), np.array([[1, 1], [1, -1]])]
    pairs += list(np.random.default_rng(0).normal(size=(5, 2, 2)))

    def collisions(pair):
        a, b = hyperplane_bits(pair, R)
        return np.mean(a == b)

    def keeps(change):
        return all(abs(collisions(change(p)) - collisions(p)) < 0.01 for p in pairs)

    assert collisions(pairs[0] + 10) > 0.9
    assert collisions(pairs[1] * [10, 1]) > 0.9
    assert key("8.2") == letters(
        A=keeps(lambda pair: pair + 10),
        B=keeps(lambda pair: pair * [[5], [2]]),
        C=keeps(lambda pair: pair * [10, 1]),
        D=keeps(lambda pair: pair @ [[0.6, 0.8], [-0.8, 0.6]]),
    )


def test_q8_3_positive_directions_separate_no_pictures():
    rng = np.random.default_rng(0)
    pictures = np.vstack([np.eye(8), rng.random((30, 8))])
    R = rng.random((8, 64))
    one_bucket = len(np.unique(hyperplane_bits(pictures, R), axis=0)) == 1
    a, b = hyperplane_bits(np.eye(2), np.array([1, -1]))
    assert key("8.3") == letters(
        A=one_bucket and (pictures @ R > 0).all(),
        B=one_bucket and a == b,
        C=not one_bucket,
        D=not one_bucket,
    )


def test_q8_4_nothing_is_promised_between_near_and_far():
    chances = np.array([string_collisions(100, D) for D in range(101)])
    assert chances[:11].min() >= 0.7
    assert chances[50:].max() <= 0.6
    assert chances[20] == pytest.approx(0.8)
    between = 0.6 <= chances[20] <= 0.7
    assert key("8.4") == letters(
        A=between, B=between, C=chances[20] <= 0.6, D=not between
    )


def test_q8_5_copies_of_a_table_find_nothing_new():
    rng = np.random.default_rng(0)
    query = rng.normal(size=8)
    points = query + rng.normal(scale=0.5, size=(100, 8))
    R = rng.normal(size=(8, 20, 10))
    copied = found(points, query, R[:, [0] * 20])

    def about(other):
        return len(copied ^ other) <= 0.1 * len(copied | other)

    assert key("8.5") == letters(
        A=about(found(points, query, R)),
        B=copied == found(points, query, R[:, :1]),
        C=about(found(points, query, R.reshape(8, 1, 200))),
        D=copied == found(points, query, R[:, :1, :1]),
    )


def test_q8_6_longer_keys_can_only_lose_candidates():
    rng = np.random.default_rng(0)
    points = rng.normal(size=(60, 5))
    rises, sets = [], []
    for query in rng.normal(size=(30, 5)):
        R = rng.normal(size=(5, 2, 6))
        old, new = found(points, query, R[:, :, :2]), found(points, query, R)
        if new:
            distances = np.linalg.norm(points - query, axis=1)
            rises.append(distances[list(new)].min() - distances[list(old)].min())
            sets.append((old, new))
    assert key("8.6") == letters(
        A=max(rises) > 0,
        B=min(rises) < 0,
        C=any(len(new) > len(old) for old, new in sets),
        D=any(new - old for old, new in sets),
    )
