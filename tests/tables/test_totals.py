"""A row that sums up others is refused, and both ways out work."""

import numpy as np
import pandas as pd
import pytest

from tests.tables.files import advice

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

RNG = np.random.default_rng(0)
SHOPS = pd.DataFrame(
    {
        "region": np.repeat(["North", "East", "West"], 12),
        "area": RNG.integers(40, 400, 36).astype(float),
        "sales": RNG.lognormal(7, 0.5, 36).round(2),
    }
)
NUMERIC = ["area", "sales"]


def summary(rows, how, label):
    values = rows[NUMERIC].agg(how).round(2)
    return pd.DataFrame([{"region": label, **values}], index=["summary"])


def by_region(how, label):
    parts = []
    for region, rows in SHOPS.groupby("region", sort=False):
        parts += [rows, summary(rows, how, label.format(region))]
    return parts


FILES = {
    **{
        f"{how} called {label!a}": [SHOPS, summary(SHOPS, how, label)]
        for how in ["sum", "mean"]
        for label in ["Total", "平均", "Итого", "", "West"]
    },
    "sums on top": [summary(SHOPS, "sum", "World"), SHOPS],
    "total in the middle": [SHOPS[:20], summary(SHOPS, "sum", "Total"), SHOPS[20:]],
    "one subtotal": [SHOPS[:12], summary(SHOPS[:12], "sum", "Subtotal"), SHOPS[12:]],
    "statistics": [
        SHOPS,
        *(summary(SHOPS, how, how) for how in ["mean", "std", "max"]),
    ],
    "subtotals": by_region("sum", "{}"),
    "subtotals and total": [
        *by_region("sum", "{} total"),
        summary(SHOPS, "sum", "Total"),
    ],
    "means of regions": by_region("mean", "{} average"),
    "means of regions, unnamed": by_region("mean", ""),
}


@pytest.mark.parametrize("case", FILES)
def test_summary_rows_are_refused(read, case):
    written = pd.concat(FILES[case])
    text = written.to_csv(index=False)
    first = list(written.index).index("summary") + 2
    with pytest.raises(ValueError, match=f"Line {first}, .*sums or the means") as error:
        read(text, NUMERIC, "region")
    skipped = read(text, NUMERIC, "region", **advice(error.value, "skip_lines"))
    assert skipped.values.tolist() == SHOPS[[*NUMERIC, "region"]].values.tolist()
    kept = read(text, NUMERIC, "region", **advice(error.value, "keep_lines"))
    assert list(kept.sales) == list(written.sales)


def test_a_total_is_refused_with_no_numeric_column_named(read):
    text = pd.concat(FILES["sum called 'Total'"]).to_csv(index=False)
    with pytest.raises(ValueError, match="Line 38"):
        read(text, (), "region")


@pytest.mark.parametrize("word", ["Total", "Average"])
def test_a_category_may_have_the_name_of_a_total(read, word):
    text = SHOPS.replace("West", word).to_csv(index=False)
    assert len(read(text, NUMERIC, "region")) == 36
