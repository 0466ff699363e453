"""Warnings come from what the numbers do, and ordinary data raises none."""

import numpy as np
import pandas as pd
import pytest

from coursekit.datasets import penguins_csv
from coursekit.tables import read_table
from coursekit.tables._doubts import far_row, follows_rows
from tests.tables.files import (
    CLEAN,
    NOMINAL,
    NUMERIC,
    advice,
    assert_same,
    by_pandas,
    lines,
)

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

DRAWS = {
    "heights": lambda rng, n: rng.normal(170, 10, n),
    "incomes": lambda rng, n: rng.lognormal(10, 1, n),
    "counts": lambda rng, n: rng.poisson(3, n),
    "yes or no": lambda rng, n: rng.permutation(n) % 2,
}


def samples(kind, n):
    rng = np.random.default_rng(0)
    return (DRAWS[kind](rng, n) for _ in range(50))


@pytest.mark.parametrize("label", ["Grand Total", "合计", "2024"], ids=ascii)
def test_a_row_of_sums_is_named_once_and_the_advice_works(read, label):
    sums = ",".join(f"{total:.1f}" for total in by_pandas()[NUMERIC].sum())
    text = CLEAN + f"all,all,{sums},all,{label}\n"
    with pytest.warns(UserWarning, match=f"line 45.*{label}.* is the sum") as caught:
        read(text)
    [warning] = caught
    assert warning.filename.endswith("conftest.py")
    assert_same(read(text, **advice(warning.message, "skip_lines")), by_pandas())


@pytest.mark.parametrize("kinds", [["sum"], ["mean"], ["sum", "mean", "max"]], ids=str)
def test_summary_rows_with_empty_fields_are_named_together(read, kinds):
    summary = by_pandas()[NUMERIC].agg(kinds).round(1)
    text = CLEAN + lines(
        *(f"{k},,{','.join(map(str, x))},," for k, x in summary.iterrows())
    )
    with pytest.warns(UserWarning, match=rf"From line 45 \({kinds[0]}") as caught:
        read(text)
    [warning] = caught
    assert_same(read(text, **advice(warning.message, "skip_lines")), by_pandas())


@pytest.mark.parametrize("kind", DRAWS)
def test_sums_are_found_in_thirty_rows(kind):
    for x in samples(kind, 29):
        assert far_row(pd.Series([*x.round(), x.sum().round()]))[0] == 29
        assert far_row(pd.Series([*x, x.sum(), x.mean()]))[0] == 29
        assert far_row(pd.Series([x.sum(), *x]))[0] == 0


@pytest.mark.parametrize(
    "odd", [[-999], [-999] * 30, [3910], [4000, 4100, 8100]], ids=len
)
def test_far_values_are_found(odd):
    x = [*np.random.default_rng(0).normal(40, 5, 100), *odd]
    assert far_row(pd.Series(x))[0] >= 100


@pytest.mark.parametrize("kind", DRAWS)
@pytest.mark.parametrize("n", [30, 1000])
def test_ordinary_columns_raise_no_doubt(kind, n):
    for x in map(pd.Series, samples(kind, n)):
        assert not far_row(x) and not follows_rows(x)


def test_capital_gains_raise_no_doubt():
    """As in UCI's adult: mostly 0, and capped at 99999, far above the next value."""
    gains = np.geomspace(114, 41310, 117).round().repeat(20)
    x = np.r_[np.zeros(30_000), gains, [99999] * 159]
    assert not far_row(pd.Series(np.random.default_rng(0).permutation(x)))


def test_the_penguins_raise_no_doubt_though_sorted_by_species():
    assert len(read_table(penguins_csv(), [*NUMERIC, "year"], NOMINAL)) == 344


DAYS = pd.date_range("2024-01-01", periods=30).repeat(2)
ORDERED = {
    "student number": ("numeric", range(2021001, 2021061)),
    "one range a class": ("numeric", [*range(3001, 3031), *range(1001, 1031)]),
    "falling": ("numeric", range(600, 0, -10)),
    "date as a quantity": ("numeric", DAYS.strftime("%Y%m%d")),
    "date as a category": ("nominal", DAYS.strftime("%d/%m/%Y")),
}


@pytest.mark.parametrize("case", ORDERED)
def test_a_column_in_row_order_is_unused_or_doubted(read, case):
    kind, values = ORDERED[case]
    text = lines("n,y", *(f"{v},{'ab'[i // 30]}" for i, v in enumerate(values)))
    assert list(read(text, (), "y")) == ["y"]
    columns = (["n"], ["y"]) if kind == "numeric" else ([], ["n", "y"])
    with pytest.warns(UserWarning, match="Column 'n' follows the row order"):
        assert list(read(text, *columns)) == ["n", "y"]


def test_years_are_used_with_advice_on_testing(read):
    rows = [[1960 + i, 315 + 1.5 * i] for i in range(60)]
    with pytest.warns(UserWarning, match="can stay.*test on the last rows") as caught:
        table = read(
            lines("year,co2", *(f"{a},{b}" for a, b in rows)), ["year", "co2"], ()
        )
    assert table.values.tolist() == rows and len(caught) == 1


def test_forty_different_ages_are_used(read):
    ages = np.random.default_rng(0).permutation(range(20, 60))
    assert list(read(lines("age", *map(str, ages)), "age", ()).age) == list(ages)


@pytest.mark.parametrize("spelling", ["DREAM", "Dream.", "Ｄream"], ids=ascii)
def test_one_category_in_two_spellings_is_pointed_out(read, spelling):
    with pytest.warns(UserWarning, match=f"both '{spelling}' and 'Dream'"):
        read(CLEAN.replace("Dream", spelling, 1))
