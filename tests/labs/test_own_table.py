"""Lab 18, with a reader's own cells pasted over its table."""

import re

import numpy as np
import pytest

from tests.edition import require
from tests.labs.trying import edited, run
from tests.tables.clipboards import excel
from tools.labs import lab_in
from tools.notebooks import ROOT

CHAPTER = ROOT / "book/18-neighbors-or-networks.ipynb"
require(CHAPTER)
RNG = np.random.default_rng(0)
PRICES, FLIPS = RNG.uniform(-900, 900, 80), RNG.choice(["猫", '"Big"\ndog'], 80)


def run_on(rows, numeric, nominal):
    code = lab_in(CHAPTER).code
    [table] = re.findall(r"(?s)r'''\n(.*)\n'''", code)
    edits = {
        table: excel(["Price", "Kind"], *rows),
        '["bill_mm", "mass_g"]': repr(numeric),
        '["species", "island"]': repr(nominal),
        'target = "species"': 'target = "Kind"',
    }
    return run(edited(code, edits))


def test_accounts_with_gaps_and_quoted_labels_are_learned():
    rows = [["", "猫"], ["$5.00", ""]]
    for price in PRICES:
        loss = [f" $({-price:.2f})", '"Big"\ndog']
        rows.append(loss if price < 0 else [f" ${price:.2f} ", "猫"])
    lab = run_on(rows, ["Price"], ["Kind"])
    assert lab.printed.startswith("81 rows, of which 0 ")
    assert lab.scores["5-NN"] > 0.9 > 0.65 > lab.scores["baseline"]


def test_coin_flips_entered_twice_are_not_learned():
    rows = [[f"{price:.2f}", flip] for price, flip in zip(PRICES, FLIPS)]
    lab = run_on(2 * rows, ["Price"], ["Kind"])
    assert lab.printed.startswith("160 rows, of which 80 ")
    assert max(lab.scores.values()) < 0.7


def test_ties_do_not_favor_the_rows_that_come_first():
    rows = [["low", "a"]] * 20 + [["low", "b"]] * 60
    assert run_on(rows, [], ["Price", "Kind"]).scores["15-NN"] > 0.6


def test_a_quantity_listed_as_nominal_is_refused():
    with pytest.raises(ValueError, match="list it as numeric"):
        run_on([["1", f"{price:.2f}"] for price in PRICES], ["Price"], ["Kind"])
