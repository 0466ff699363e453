"""Nominal columns: their gaps, and their spellings."""

import numpy as np
import pytest

from tests.tables.files import advice, lines

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
GAP = np.nan


@pytest.fixture
def column(read):
    def column(values, **options):
        text = lines("x;t", *(f"1;{value}" for value in values))
        return read(text, "x", "t", **options).t.tolist()

    return column


@pytest.mark.parametrize(
    ("values", "right"),
    [
        (["None", "-", "007", "7", "Some"], ["None", "-", "007", "7", "Some"]),
        (["F", "NA", "M", "", "?"], ["F", GAP, "M", GAP, GAP]),
        (["YES", "NA", "NO"], ["YES", GAP, "NO"]),
        (["Male", "male", "male", "MALE"], ["male"] * 4),
        (["Yes", "No", "yes", "no"], ["Yes", "No"] * 2),
        (["1", "1.0", "1,0", "10.0", "10", "0"], ["1", "1", "1", "10.0", "10.0", "0"]),
        (["Dream", "Dream.", "Ｄream"], ["Dream"] * 3),
        (["caf\u00e9", "cafe\u0301"], ["caf\u00e9"] * 2),
    ],
    ids=ascii,
)
def test_categories(column, values, right):
    np.testing.assert_equal(column(values), right)


@pytest.mark.parametrize("values", [["AA", "Aa"], ["3.1", "3.10"]], ids=str)
def test_spellings_that_may_be_two_categories_get_both_readings(column, values):
    with pytest.raises(ValueError, match=f"'{values[1]}' on line 3.*merge_spellings"):
        column(values)
    assert column(values, merge_spellings=False) == values
    assert column(values, merge_spellings=True) == [values[0]] * 2


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("gdp,region\n1,EU\nNA,AS\n3,NA\n", "NA"),
        ("gdp,region\n1,EU\n2,AS\n3,NA\n", "NA"),
        *((f"x,region\n1,+\n{mark},+\n2,{mark}\n", mark) for mark in ["-", "None"]),
    ],
)
def test_a_mark_that_may_be_a_category_gets_both_readings(read, text, mark):
    with pytest.raises(ValueError, match=f"holds '{mark}' on line 4") as error:
        read(text, (), "region")
    kept = read(text, (), "region", **advice(error.value, "keep_values"))
    assert kept.region[2] == mark
    dropped = read(text, (), "region", **advice(error.value, "na_values"))
    assert dropped.region.isna().tolist() == [False, False, True]


def test_a_further_mark_leaves_the_usual_ones_gaps(column):
    found = column(["F", "NA", "?", "lost"], na_values="lost")
    np.testing.assert_equal(found, ["F", GAP, GAP, GAP])


def test_an_empty_list_keeps_every_mark_as_a_category(read):
    table = read("x,t\nNA,?\n1,NA\n", "x", "t", na_values=[])
    assert list(table.t) == ["?", "NA"] and np.isnan(table.x[0])


def test_with_no_names_only_the_listed_marks_are_gaps(read):
    table = read("x,t\nNA,EU\n1,NA\n", (), (), na_values="EU")
    assert table.isna().values.tolist() == [[0, 1], [0, 0]]
