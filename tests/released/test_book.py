"""A release's addresses, set-ups and commands are all still there."""

import re
from importlib.util import find_spec

import pytest

from tests.needs import unavailable
from tests.released import record
from tests.released.records import recorded
from tests.released.removed import REMOVED
from tools.notebooks import ROOT, all_notebooks
from tools.serve import SITE


def ids(page):
    return set(re.findall(r'<\w[^<>]* id="([^"]+)"', page.read_text("utf-8")))


@pytest.mark.slow
def test_every_address_and_anchor_is_still_there():
    if not (SITE / "index.html").exists():
        unavailable("The site is not built. Run: make book")
    for page, anchors in recorded("pages.json").items():
        lost = set(anchors) - REMOVED - ids(SITE / page)
        assert not lost, f"People link to {page}. List {lost} in web/glue/anchors.py."


def test_every_set_up_still_gives_its_names():
    now = record.setups(all_notebooks())
    for number, names in recorded("setups.json").items():
        lost = set(names) - set(now[number])
        assert not lost, f"Saved answers to {number} may use {lost}. Keep them."


def test_every_command_is_still_there():
    then = recorded("commands.json")
    assert set(then["targets"]) <= set(record.commands(ROOT)["targets"])
    assert [module for module in then["modules"] if not find_spec(module)] == []
