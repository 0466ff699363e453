"""Each of the playground's challenges, played through with the page's own controls."""

import numpy as np
import pytest
from playwright.sync_api import expect

from coursekit.evaluation import leave_one_out
from coursekit.neighbors import KNNClassifier
from tests.site.browsing import TOUCH, WIDE
from tests.site.playing import PLAYGROUND, Playground
from web.playground.computing.challenges import CHALLENGES
from web.playground.computing.points import points_of


def units(playground):
    playground.control("Standardize the features").check()


def lose(playground):
    playground.press("Orange")
    for across in 0.22, 0.27, 0.32:  # wrong labels, in the lower blue cluster
        for up in 0.22, 0.27, 0.32:
            playground.neighbors.click(across, up)


def vote(playground):
    playground.slide("Width K", "3")
    playground.choose("Local fit", "Linear")


def condense(playground):
    """Erase the penguins that lie among another species."""
    points = points_of(CHALLENGES["condense"].start)
    X, y = points.part("train")
    corners = np.reshape(points.box, (2, 2))
    places = (X - corners[:, 0]) / np.ptp(corners, axis=1)
    playground.press("Erase")
    for place in places[leave_one_out(KNNClassifier(3), places, y) != y]:
        playground.neighbors.click(*place)


def diverge(playground):
    playground.slide("Learning rate η", "0.01")


def xor(playground):
    playground.slide("Units in layer 1", "2")
    for _ in range(2):
        playground.press("New weights")


def hurry(playground):
    playground.slide("Momentum μ", "0.9")


def overfit(playground):
    playground.slide("Weight decay λ", "0.003")


@pytest.mark.parametrize("screen", [{"viewport": WIDE}, TOUCH], ids=["wide", "phone"])
def test_every_challenge_can_be_solved(new_page, screen):
    page = new_page(PLAYGROUND, **screen)
    playground = Playground(page)
    ticks = playground.control("Challenge").locator("option", has_text="✓")
    for solved, (name, challenge) in enumerate(CHALLENGES.items()):
        expect(ticks).to_have_count(solved)
        playground.control("Challenge").select_option(name)
        expect(playground.rest().box).to_contain_text(challenge.goal)
        verdict = playground.verdict.text_content()
        assert verdict and "Solved" not in verdict
        globals()[name](playground)
        expect(playground.rest().verdict).to_contain_text("Solved")
        expect(playground.verdict).to_be_in_viewport(ratio=1)
    page.reload()
    expect(ticks).to_have_count(len(CHALLENGES))
