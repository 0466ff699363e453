from dataclasses import replace

import pytest

from tests.web.playground.states import shown
from web.playground.computing.challenges import CHALLENGES
from web.playground.computing.opening import opening


def verdict(name, **changes):
    challenge = CHALLENGES[name]
    state = replace(challenge.start, challenge=name, **changes)
    return shown(state)[challenge.panel]["verdict"]


@pytest.mark.parametrize("name", CHALLENGES)
def test_it_is_not_solved_at_its_start(name):
    assert not verdict(name)["solved"]


@pytest.mark.parametrize(
    "name, solution, short_cut, words",
    [
        ("units", {"standardize": 1}, {"seed": 1}, "change to the points"),
        ("lose", {"noise": 0.5}, {"held": 0}, "Hold out some points"),
        ("lose", {"noise": 0.5}, {"size": 12}, "k = 15 needs 15 points"),
        ("vote", {"degree": 1, "width": 3}, {"k": 7}, "“Neighbors k”"),
        ("diverge", {"rate": 0.01}, {"epoch": 201}, "too many epochs"),
        ("xor", {"hidden": (2,), "start": 2}, {"hidden": (2, 2)}, "Hidden units: 4"),
        (
            "xor",
            {"hidden": (1,), "activation": "gaussian", "start": 1},
            {"size": 4},
            "“Size”",
        ),
        ("xor", {"hidden": (2,), "start": 2}, {"inputs": ("x1x2",)}, "the inputs"),
        ("diverge", {"rate": 0.01}, {"inputs": ("x1", "sin1")}, "the inputs"),
        ("hurry", {"momentum": 0.9}, {"batch": 16}, "“Batch size”"),
        ("overfit", {"decay": 0.003}, {"epoch": 900}, "Epoch 900"),
    ],
)
def test_a_solution_counts_and_a_short_cut_does_not(name, solution, short_cut, words):
    assert verdict(name, **solution)["solved"]
    refused = verdict(name, **solution | short_cut)
    assert not refused["solved"] and words in refused["text"]


def test_erasing_most_penguins_is_no_solution():
    assert not verdict("condense", removed=tuple(range(190)))["solved"]


@pytest.mark.parametrize("weighting", ["gaussian", "gaussian_squared", "tricube"])
def test_as_its_goal_says_no_width_alone_follows_the_crash(weighting):
    for width in 0.5, 1, 1.5, 2, 3, 5:
        assert not verdict("vote", weighting=weighting, width=width, epoch=0)["solved"]


def test_the_page_opens_with_finished_pictures():
    assert [f["picture"]["side"] for f in opening()["frames"].values()] == [257, 257]
