"""The plain forms of hashing, on cases worked by hand."""

import numpy as np
from numpy.testing import assert_array_equal

from coursekit.neighbors import (
    Euclidean,
    build_tables,
    lsh_search,
    pairwise_distances,
    position_bits,
)


def binary(*words):
    return np.array([[int(bit) for bit in word] for word in words])


def test_the_lectures_table():
    X = binary("110101001", "110010100", "000110110", "111001001", "000011101")
    bits = position_bits(X, np.array([2, 5, 9]) - 1)
    assert_array_equal(bits, binary("101", "110", "010", "101", "011"))
    assert list(build_tables(bits[:, None])[0].values()) == [[0, 3], [1], [2], [4]]
    assert pairwise_distances(X[:1], binary("110001100"), "hamming") == 3


def test_the_plain_search_returns_only_what_the_buckets_hold():
    X = binary("10", "01")
    tables = build_tables(X[:, None] == 1)
    for word, rows in [("10", [0]), ("11", [])]:
        [q] = binary(word)
        _, found = lsh_search(X, tables, q, q[None] == 1, 2, Euclidean())
        assert found.tolist() == rows
