"""A release's addresses, set-ups and commands are all still there."""

import re
from importlib.util import find_spec

import pytest

from tests.edition import NOTEBOOKS, is_left_out, require
from tests.needs import unavailable
from tests.released import record
from tests.released.records import recorded
from tests.released.removed import REMOVED
from tools.notebooks import ROOT
from tools.serve import SITE

ANCHORS = recorded("pages.json")


def ids(page):
    return set(re.findall(r'<\w[^<>]* id="([^"]+)"', page.read_text("utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize("page", ANCHORS)
def test_every_address_and_anchor_is_still_there(page):
    require(page)
    if not (SITE / "index.html").exists():
        unavailable("The site is not built. Run: make book")
    lost = set(ANCHORS[page]) - REMOVED - ids(SITE / page)
    assert not lost, f"People link to {page}. List {lost} in web/glue/anchors.py."


def test_every_set_up_still_gives_its_names():
    """A page that is left out may come back, so its set-ups count too."""
    sources = [(ROOT / page).with_suffix(".ipynb") for page in ANCHORS]
    left_out = [path for path in sources if is_left_out(path) and path.exists()]
    now = record.setups(left_out + NOTEBOOKS)
    for number, names in recorded("setups.json").items():
        lost = set(names) - set(now[number])
        assert not lost, f"Saved answers to {number} may use {lost}. Keep them."


def test_every_command_is_still_there():
    then = recorded("commands.json")
    assert set(then["targets"]) <= set(record.commands(ROOT)["targets"])
    assert [module for module in then["modules"] if not find_spec(module)] == []
