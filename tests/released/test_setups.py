"""An answer saved in a browser may use any name that its exercise's set-up gave it."""

import json
from pathlib import Path

from tests.book.cells import assigned
from tools.exercises import exercises

GIVEN = json.loads(Path(__file__).with_name("setups.json").read_text())


def test_every_set_up_still_gives_its_names():
    for number, names in GIVEN.items():
        assert set(names) <= assigned(exercises()[number].setup), number
