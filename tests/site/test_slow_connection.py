"""Figures when their frames come late or never."""

import json
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from tests.edition import require
from tests.site.handlers import WithoutMath

HANDLER = WithoutMath
OVERFITTING = "book/networks/14-overfitting.html"


def name(address):
    return PurePosixPath(address).name


class Held:
    """Chapter 14's figure with two sliders, whose frames wait until they are let in."""

    def __init__(self, page, site):
        self.page = page
        self.waiting = {}
        page.route("**/_frames/*", self.hold)
        page.goto(f"{site}/{OVERFITTING}", wait_until="domcontentloaded")
        self.figure = page.locator("#the-function-grows-wilder figure.explorer")
        self.slider = self.figure.get_by_role("slider").first
        # Each epoch has three samples, and the figure opens at the second.
        self.frames = json.loads(self.figure.get_attribute("data-frames"))[1::3]
        self.figure.scroll_into_view_if_needed()
        self.request(0).continue_()
        self.expect_frame(0)

    def hold(self, route):
        self.waiting[name(route.request.url)] = route

    def request(self, position):
        wanted = name(self.frames[position][0])
        for _ in range(600):
            if wanted in self.waiting:
                return self.waiting.pop(wanted)
            self.page.wait_for_timeout(50)
        raise AssertionError(f"frame {position} was never asked for")

    def expect_frame(self, position, busy=False):
        address, readout = self.frames[position]
        expect(self.figure.and_(self.page.locator("[aria-busy=true]"))).to_have_count(
            int(busy)
        )
        expect(self.figure.get_by_text("Loading the picture")).to_be_visible(
            visible=busy
        )
        expect(self.figure.locator("img")).to_have_attribute("src", address)
        expect(self.figure.locator("figcaption")).to_have_text(readout)


@pytest.fixture
def held(page, site):
    require(OVERFITTING)
    yield Held(page, site)
    page.unroute_all(behavior="ignoreErrors")


def test_picture_and_readout_wait_for_the_frame_together(held):
    held.slider.fill("5")
    request = held.request(5)
    held.expect_frame(0, busy=True)
    request.continue_()
    held.expect_frame(5)


def test_a_late_frame_does_not_replace_a_later_one(held):
    held.slider.fill("5")
    late = held.request(5)
    held.slider.fill("8")
    held.request(8).continue_()
    held.expect_frame(8)
    late.continue_()
    held.page.wait_for_timeout(300)
    held.expect_frame(8)


def test_a_frame_that_has_come_shows_while_another_is_awaited(held):
    held.slider.fill("5")
    held.expect_frame(0, busy=True)
    held.slider.fill("0")
    held.expect_frame(0)


def test_a_failed_frame_gives_a_message_and_a_retry(held):
    held.slider.fill("5")
    for _ in range(2):
        held.request(5).fulfill(status=503)
        expect(held.figure.get_by_role("alert")).to_contain_text("could not be loaded")
        held.expect_frame(0)
        held.figure.get_by_role("button", name="Retry").click()
    held.request(5).continue_()
    held.expect_frame(5)
    expect(held.figure.get_by_role("alert")).to_have_count(0)


def test_a_frame_that_never_comes_fails_too(held):
    held.page.clock.install()
    held.slider.fill("5")
    held.request(5)
    held.page.clock.fast_forward("00:31")
    held.figure.get_by_role("button", name="Retry").click()
    held.request(5).continue_()
    held.expect_frame(5)


def test_play_waits_for_its_frames_and_stops_at_a_failed_one(held):
    held.figure.get_by_role("button", name="Play").click()
    held.expect_frame(0, busy=True)
    held.page.wait_for_timeout(1500)  # the time of two more steps
    expect(held.slider).to_have_value("1")
    held.request(1).continue_()
    expect(held.slider).to_have_value("2")
    held.request(2).abort()
    expect(held.figure.get_by_role("button", name="Play")).to_be_visible()
    expect(held.figure.get_by_role("alert")).to_be_visible()


def test_a_failed_opening_picture_can_be_fetched_again(page, site):
    page.route("**/_frames/*", lambda route: route.abort())
    page.goto(f"{site}/book/intro.html")
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute_all()
    page.get_by_role("button", name="Retry").click()
    page.wait_for_function("document.querySelector('figure img').naturalWidth > 0")


def test_sliders_wait_for_no_script_of_the_math_or_the_theme(page, site):
    require(OVERFITTING)
    asked = []
    page.route(
        lambda url: (
            ".js" in url and "reading.js" not in url and "_options.js" not in url
        ),
        lambda route: asked.append(route.request.url),
    )
    page.goto(f"{site}/{OVERFITTING}", wait_until="commit")
    figure = page.locator("#the-function-grows-wilder figure.explorer")
    figure.get_by_role("slider").first.fill("5")
    expect(figure.locator("figcaption")).to_contain_text("Epoch 100:")
    assert any("mathjax" in url for url in asked)
    assert any("theme" in url for url in asked)
    assert not any("fontawesome" in url for url in asked)
