"""A seed from the first release gives the same problems and answers."""

import json
from pathlib import Path

import pytest

from tests.released import sheets
from tools import handouts
from tools.sheets.sheet import key_html, sheet_html

RECORD = json.loads(Path(__file__).with_name("sheets.json").read_bytes())
QUICK = 2718
SLOW = [pytest.param(s, marks=pytest.mark.slow) for s in sheets.SEEDS if s != QUICK]


@pytest.mark.parametrize("seed", [QUICK, *SLOW])
def test_a_seed_gives_the_same_numbers_and_prints_them(seed):
    then = RECORD["seeds"][str(seed)]
    assert sheets.drawn(seed) == then["drawn"]
    assert sheets.printed(sheet_html(seed)) == then["sheet"]
    assert sheets.printed(key_html(seed)) == then["key"]


@pytest.mark.slow
def test_many_more_seeds_give_the_same_numbers():
    assert sheets.digest_of_more_seeds() == RECORD["more"]


@pytest.mark.slow
def test_the_released_command_writes_them(tmp_path):
    handouts.main(["--seed=-5", "--output", str(tmp_path)])
    for name in ("sheet", "key"):
        written = (tmp_path / f"{name}--5.html").read_text("utf-8")
        assert sheets.printed(written) == RECORD["seeds"]["-5"][name]
