"""Reading data. test_input.py tries them through every estimator."""

import enum
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from coursekit._base.arrays import as_labels, as_matrix, as_targets

Animal = enum.Enum("Animal", {"OX": "ox", "YAK": "yak"}, type=str)


@pytest.mark.parametrize(
    "X",
    [
        ((1, 0), (2, 1)),
        [np.array([1, 0]), range(2, 0, -1)],
        [[Decimal(1), False], [Fraction(2), True]],
        np.asfortranarray([[1, 0], [2, 1]], dtype=np.float16),
        np.array([[1, 0], [2, 1]], dtype=">i4"),
        np.ma.array([[1, 0], [2, 1]]),
        pd.DataFrame({"a": [1, 2], "b": [False, True]}),
        pd.DataFrame({"a": [1, 2], "b": [0, 1]}, dtype="Int64", index=[7, 3]),
    ],
)
def test_a_table_of_any_type_becomes_a_plain_matrix(X):
    matrix = as_matrix(X)
    assert type(matrix) is np.ndarray and matrix.dtype == np.float64
    assert matrix.flags.c_contiguous and matrix.tolist() == [[1, 0], [2, 1]]


def test_results_are_copies():
    values = np.array([1.0, 2.0])
    for read in (as_matrix, as_targets, as_labels):
        assert not np.shares_memory(read(values), values)


@pytest.mark.parametrize(
    "X, message",
    [
        ([[1, 2], [3, None]], r"row 1, column 1 is missing \(NaN\). Drop the row"),
        (pd.DataFrame({"a": [1, None]}, dtype="Int64"), "row 1, column 0 is missing"),
        (np.ma.array([1, 2], mask=[0, 1]), "row 1 is missing"),
        ([1, -np.inf], "row 1 is -inf"),
        # On Windows and Apple's processors, a long double is a float64.
        (np.array([1, np.finfo(np.longdouble).max]), r"row 1 is (inf|1.*e\+308)"),
        ([1, 1e101], r"row 1 is 1e\+101, beyond .* Rescale X"),
        ([1, 10**400], r"row 1 is 10+\.\.\.0+\. Convert"),
        ([[1, "red"]], "column 1 is the text 'red'.* one_hot"),
        (np.array(["red"], dtype="T"), "row 0 is the text 'red'"),
        (["1.5", "2"], r"row 0 is the text '1.5'.* \.astype\(float\)"),
        (["1", "2,5"], "row 1 is the text '2,5'.* decimal=','"),
        (["1", "?", "2"], r"row 1 is the text '\?'.* missing value"),
        ([1, 2j], "complex128"),
        (np.array([1, np.complex128(2j)], dtype=object), "row 1 is 2j"),
        (np.array(["2020-01-01"], dtype="datetime64[D]"), "datetime64"),
        ([[1, 2], [3, 4], [5]], "2 values in row 0 but 1 in row 2"),
        ([[1, [2]], [3, 4]], "cells hold lists"),
        (pd.Series([np.ones(2), np.ones(2)]), r"row 0 is array.* np\.stack\(X\)"),
        (sparse.eye(2), r"X\.toarray\(\)"),
        (np.ones((2, 8, 8)), r"\(2, 8, 8\).* X\.reshape\(len\(X\), -1\)"),
        (3, r"Pass \[3\.0\]"),
        ([], "no rows"),
        ([[], []], "no columns"),
        (None, "X is None. Pass the numbers"),
        ("data.csv", "X is 'data.csv'. Pass the numbers"),
        ({"a": [1, 2]}, "is a dict.* Pass a list"),
        ({1, 2}, "is a set"),
        (zip([1, 2], [3, 4]), "is a zip"),
    ],
)
def test_a_bad_table_gets_its_place_and_its_fix(X, message):
    with pytest.raises(ValueError, match=message):
        as_matrix(X)


@pytest.mark.parametrize(
    "y",
    [
        [3, -1],
        [0.5, 2.5],
        [True, False],
        ["nan", "企鹅"],
        [b"ox", b"yak"],
        [2**70, 2**70 + 1],
        [Animal.YAK, Animal.OX],
    ],
)
@pytest.mark.parametrize("holder", [list, lambda y: pd.Series(y, dtype=object)])
def test_labels_come_back_as_given(y, holder):
    labels = as_labels(holder(y)).tolist()
    assert labels == y and list(map(type, labels)) == list(map(type, y))


@pytest.mark.parametrize(
    "y, message",
    [
        (["ox", np.nan], "row 1 is nan, not a label"),
        (["ox", None], "row 1 is None"),
        (pd.Series([True, None], dtype="boolean"), "row 1 is <NA>"),
        (pd.Series(["ox", None], dtype="category"), "row 1 is nan"),
        (np.array(["2020-01-01", "NaT"], dtype="datetime64[D]"), "row 1 is NaT"),
        ([1, np.inf], "row 1 is inf"),
        (["ox", 1], "int and str labels, which cannot be sorted"),
        (pd.Series([np.ones(2), np.ones(2)]), "ndarray labels"),
        (np.eye(2), r"shape \(2, 2\)"),
        ([1, 2, 3], "X has 2 rows but y has 3"),
        (None, "y is None"),
    ],
)
def test_bad_labels(y, message):
    with pytest.raises(ValueError, match=message):
        as_labels(y, 2)


def test_text_targets_point_to_a_classifier():
    with pytest.raises(ValueError, match="row 0 is the text 'ox'.* use a classifier"):
        as_targets(["ox", "yak"])
