"""The functions that take a data frame."""

import io
import re

import numpy as np
import pandas as pd
import pytest

from coursekit.tables import check_table, holds_classes, split_target, why_left_out
from tests.tables.files import CLEAN, EUROPEAN, HEADER, ROWS, by_pandas, lines

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# The file, the first options, words in the message, and options that mend it.
MISREAD = {
    "semicolons": (CLEAN.replace(",", ";"), {}, "sep=", {"sep": ";"}),
    "title": ("Penguins\n" + CLEAN, {}, "skiprows=", {"skiprows": 1}),
    "title is target": ("species\n" + CLEAN, {}, "skiprows=", {"skiprows": 1}),
    "decimal commas": (
        EUROPEAN,
        {"sep": ";"},
        "decimal=",
        {"sep": ";", "decimal": ","},
    ),
    "gaps": (CLEAN.replace("NA", "?"), {}, "na_values=['?']", {"na_values": ["?"]}),
    "infinity": (CLEAN.replace("NA", "inf"), {}, "'inf'", {"na_values": ["inf"]}),
    "trailing commas": (
        lines(HEADER, *(row + "," for row in ROWS)),
        {},
        "index_col=False",
        {"index_col": False},
    ),
}


@pytest.mark.parametrize("case", MISREAD)
def test_a_misread_frame_is_refused(case):
    text, options, words, mended = MISREAD[case]
    with pytest.raises(ValueError, match=re.escape(words)):
        check_table(pd.read_csv(io.StringIO(text), **options), "species")
    check_table(pd.read_csv(io.StringIO(text), **mended), "species")


def test_a_frame_gets_the_same_warnings():
    table = by_pandas()
    table.loc[43, "body_mass_g"] = table.body_mass_g.sum()
    with pytest.warns(UserWarning, match="data row 44.* is the sum"):
        check_table(table, "species")
    years = pd.DataFrame({"year": range(1960, 2020), "co2": np.linspace(315, 415, 60)})
    with pytest.warns(UserWarning, match="follow the row order"):
        check_table(years, "co2")


def test_a_shuffled_frame_with_ordinary_categories_passes():
    table = by_pandas().sample(frac=1, random_state=0)
    table["doors"] = np.resize(["2", "3", "4", "5more"], len(table))
    table["grade"] = np.resize(["4th", "5th", "6th", "7th", "8th"], len(table))
    table["name"] = [f"Bird {i}" for i in range(len(table))]
    check_table(table, "species")


@pytest.mark.parametrize(
    ("column", "is_used"),
    [
        (pd.Series(range(20, 60), name="age"), True),
        (pd.Series(range(1960, 2020), name="year"), True),
        (pd.Series(range(40), dtype="Float64"), True),
        (pd.Series(["a", "b"] * 20), True),
        (pd.Series(range(1, 41)), False),
        (pd.Series(range(2021001, 2021041)), False),
        (pd.Series([5, 5, 7], name="nest_id"), False),
        (pd.Series([f"Bird {i}" for i in range(40)]), False),
        (pd.Series([np.nan] * 40), False),
    ],
)
def test_which_columns_are_left_out(column, is_used):
    assert (why_left_out(column) is None) == is_used


def test_which_targets_hold_classes():
    table = by_pandas()
    assert [n for n in table if holds_classes(table[n])] == [
        *("species", "island", "sex", "year")
    ]
    assert not holds_classes(table.year.astype("Float64"))
    assert holds_classes(table.body_mass_g.astype("category"))


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"x": range(40)}, "'y' is not among the columns ['x']"),
        ({"x": range(20), "y": range(20)}, "in 20 rows"),
        ({"x": range(40), "y": "a"}, "has 1 different values"),
        ({"x": 1, "y": list(map(str, range(40)))}, "list it as numeric"),
        ({"y": range(40)}, "No column but 'y'"),
    ],
)
def test_an_unusable_target_is_refused(table, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        split_target(pd.DataFrame(table), "y")
