import base64
import json
import re
import zlib

import pytest

from tests.web.playground.states import random_state, state
from web.playground.computing import links
from web.playground.computing.session import Session
from web.playground.computing.state import Refused

OWN = state("data=xor&k=15", added=((0.25, 1e-07, 2, 0),), removed=(3,))


def packed(**given):
    content = json.dumps(dict.fromkeys(links.PACKED, []) | given).encode()
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


@pytest.mark.parametrize("seed", range(30))
def test_a_link_holds_the_whole_state_in_characters_that_survive_a_chat(seed):
    link = links.write(random_state(seed))
    assert (
        links.read(link) == links.read(link.replace(",", "%2C")) == random_state(seed)
    )
    assert re.fullmatch(r"[\w.,=&-]+", link)


@pytest.mark.parametrize(
    "query", [(1e-07, -2.5e-30), (1e16, 123456789012345.0), (0, -3)]
)
def test_a_query_of_any_size_comes_back(query):
    assert links.read(links.write(state("data=xor", query=query))).query == query


def test_a_link_cut_anywhere_is_refused():
    link = links.write(OWN)
    for end in range(len(link)):
        with pytest.raises(Refused, match="its end is missing"):
            links.read(link[:end])


def test_a_changed_or_lost_character_never_gives_other_points():
    link = links.write(OWN)
    for at in range(link.index("points=") + 7, link.index("&v=")):
        for other in "", "A", "z", "é":
            try:
                assert links.read(link[:at] + other + link[at + 1 :]) == OWN
            except Refused as reason:
                assert "damaged" in str(reason)


@pytest.mark.parametrize(
    "link, words",
    [
        ("data=xor&v=3", "newer edition"),
        ("inputs=x1x2&v=1", "its version does not have"),
        ("data=rings&v=1", "its version does not have"),
        ("edits=0_0_0_0_1&v=1", "its version does not have"),
        ("inputs=x3&v=2", "“inputs”"),
        ("edits=0_0_0_0_nan&v=2", "“edits”"),
        ("edits=0_0_0_0_101&v=2", "“edits”"),
        ("edits=0_0_0_0_&v=2", "“edits”"),
        ("edits=0_0_-2_0_1&v=2", "“edits”"),
        ("edits=0_0_0_1&v=2", "“edits”"),
        ("data=moons&v=1", "“data” is unknown or has a wrong value"),
        ("k=1.0&v=1", "“k”"),
        ("k=1&k=3&v=1", "twice"),
        ("color=red&v=1", "“color”"),
        ("metric=print(1)&v=1", "“metric”"),
        ("hidden=8,800&v=1", "“hidden”"),
        ("epoch=-1&v=1", "“epoch”"),
        ("query=1e999,0&v=1", "“query”"),
        ("data=crash&size=200&v=1", "do not fit"),
        ("challenge=none&v=1", "names a challenge"),
        (f"points={packed(removed=[200])}&v=1", "do not fit"),
        (f"points={packed(added=[[0, 'print(1)', 0, 0]])}&v=1", "“added”"),
        (f"points={packed(added=[[0, float('nan'), 0, 0]])}&v=1", "“added”"),
        (f"points={packed(added=[[0, 0, 3, 0]])}&v=1", "“added”"),
        (f"points={packed(box=[0, 0, 0, 1])}&v=1", "“box”"),
        (f"points={packed(added=[[0, 0, 0, 0]] * 801)}&v=1", "1,001 points"),
        (f"points={packed(names=['a' * 10**6])}&v=1", "damaged"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_link_is_refused_in_words(link, words):
    request = json.dumps({"action": "open", "state": {}, "link": link})
    assert words in json.loads(Session().answer(request))["refused"]
