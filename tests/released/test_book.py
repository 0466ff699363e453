"""A reader's copies of the first release's notebooks run, and their links lead on."""

import json

import pytest

from coursekit.exercises.kinds import CORRECT
from tests.needs import unavailable
from tests.released import record
from tests.site.browsing import SITE
from tools.notebooks import execute

pytestmark = pytest.mark.slow

PAGES = [*(f"{number:02}-" for number in range(1, 19)), "intro", "guestrin", "nanjing"]


@pytest.mark.parametrize("page", PAGES)
def test_a_notebook_runs_and_its_right_answers_stay_right(release, page, tmp_path):
    [name] = [name for name in release.namelist() if name.startswith(page)]
    (tmp_path / name).write_bytes(release.read(name))
    for cell in execute(tmp_path / name).cells:
        outputs = cell.get("outputs", [])
        assert "] Error: " not in str([out.get("data") for out in outputs])
        assert not [out.text for out in outputs if out.get("name") == "stderr"]
        if "solution" in cell.metadata.get("tags", []):
            assert "".join(out.get("text", "") for out in outputs).endswith(
                f": {CORRECT}\n"
            )


def test_every_address_and_anchor_is_still_there(release):
    if not (SITE / "index.html").exists():
        unavailable("The site is not built. Run: make book")
    for page, anchors in json.loads(release.read("pages.json")).items():
        assert set(anchors) <= set(record.anchors(SITE / page)), page
