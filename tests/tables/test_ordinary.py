"""Ordinary tables are not refused, and come back as they were written."""

import numpy as np
import pandas as pd
import pytest

from coursekit.datasets import penguins_csv
from coursekit.tables import read_table
from tests.tables.files import NOMINAL, NUMERIC

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

NUMBERS = {
    "height": lambda rng, n: rng.normal(170, 10, n).round(1),
    "income": lambda rng, n: rng.lognormal(10, 2, n).round(),
    "profit": lambda rng, n: (100 * rng.standard_cauchy(n)).round(2),
    "followers": lambda rng, n: rng.zipf(1.7, n),
    "claims": lambda rng, n: rng.pareto(1, n).round(2) * (rng.random(n) < 0.3),
    "children": lambda rng, n: rng.poisson(2, n),
    "dose": lambda rng, n: 10.0 ** rng.integers(-2, 5, n),
    "smoker": lambda rng, n: rng.integers(2, size=n),
    "year": lambda rng, n: 1960 + np.arange(n),
}
WORDS = {
    "rating": ["Good", "Average", "Poor"],
    "address": ["12 High St, Flat 4\nLeeds, UK", "1 Main St\nSalem", "Rue A, 7"],
    "comment": ['Fine, "really"', "Late.\n\nAgain, sorry", "好，谢谢", "a; b\tc"],
}


def ordinary_table(rng):
    n = rng.choice([12, 30, 100, 400])
    columns = {}
    for name in rng.choice(list(NUMBERS), rng.integers(1, 5), replace=False):
        columns[name] = NUMBERS[name](rng, n).astype(float)
    for name in rng.choice(list(WORDS), rng.integers(1, 3), replace=False):
        columns[name] = rng.choice(WORDS[name], n)
    table = pd.DataFrame(columns)
    first = table.columns[0]
    table[first] = table[first].mask(rng.random(n) < rng.choice([0, 0.1]))
    if rng.random() < 0.3:
        table = table.sort_values(first)
    if rng.random() < 0.2:
        table = pd.concat([table] * 2)
    table.insert(0, "id", np.arange(len(table)) + 1.0)
    return table[rng.permutation(table.columns)].reset_index(drop=True)


@pytest.mark.parametrize("seed", range(40))
def test_an_ordinary_table_comes_back(read, seed):
    rng = np.random.default_rng(seed)
    table = ordinary_table(rng)
    numeric = [name for name in table if name not in WORDS]
    nominal = [name for name in table if name in WORDS]
    text = table.to_csv(index=False, sep=rng.choice([",", ";", "\t"]))
    found = read(text, numeric, nominal)
    np.testing.assert_array_equal(found[numeric], table[numeric])
    assert found[nominal].values.tolist() == table[nominal].values.tolist()


def test_a_cap_on_a_long_tail_is_a_value(read):
    """As in UCI's adult: mostly 0, and capped at 99999, far above the next value."""
    gains = [*[0] * 3000, *np.geomspace(114, 41310, 117).round(), *[99999] * 16]
    text = pd.DataFrame({"gain": gains}).to_csv(index=False)
    assert list(read(text, "gain", ()).gain) == gains


def test_a_value_that_recurs_at_the_mean_is_data(read):
    changes = [-9.1, 10.3, 4.2, -3.8, 0.4, 7.7, -6.9] * 9 + [0.4]
    text = pd.DataFrame({"change": changes}).to_csv(index=False)
    assert list(read(text, "change", ()).change) == changes


def test_the_penguins_are_what_pandas_reads():
    numeric = [*NUMERIC, "year"]
    expected = pd.read_csv(penguins_csv(), dtype={"year": float})[numeric + NOMINAL]
    pd.testing.assert_frame_equal(
        read_table(penguins_csv(), numeric, NOMINAL), expected
    )
