"""A link of version 1 opens the same state, with the same result, in every edition."""

import json

import pytest

from tests.released.records import recorded
from tests.web.playground.states import errors_in, shown
from web.playground.computing import challenges, links

RECORD = recorded("links.json")


@pytest.mark.parametrize("case", RECORD["links"], ids=lambda case: case["link"][:20])
def test_a_link_gives_its_state_and_its_errors(case):
    state = links.read(case["link"])
    found = json.loads(json.dumps(vars(state)))
    assert {name: found[name] for name in case["state"]} == case["state"]
    statuses = " ".join(frame["status"] for frame in shown(state).values())
    assert errors_in(statuses) == case["errors"]


@pytest.mark.parametrize("name", RECORD["values"])
def test_every_value_is_still_accepted(name):
    for value in RECORD["values"][name]:
        state = challenges.known(links.read(f"{name}={value}&v=1"))
        assert getattr(state, name) == value
