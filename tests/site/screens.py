"""Move an open page to another screen, and see whether it fits."""

import contextlib

from playwright.sync_api import expect

from tests.site.browsing import PHONE

# Two frames, since the page's own observers answer a change after the first.
TWO_FRAMES = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
}"""
# Inside a closed fold, a finished animation stays on the list.
STILL = "document.getAnimations().every(a => a.playState == 'finished')"
STICKING_OUT = """() => [...document.querySelectorAll(
    "html, article :is(p, figure, input, button, .explorer-value, span.math)"
)].filter(box => !box.closest("table") && (
    box.getBoundingClientRect().right > innerWidth ||
    box.tagName === "HTML" && box.scrollWidth > innerWidth
)).map(box => `${box.tagName}: ${box.textContent.trim().slice(0, 60)}`)"""


def settle(page):
    page.evaluate(TWO_FRAMES)
    page.wait_for_function(STILL)


def resize(page, viewport):
    page.set_viewport_size(viewport)
    page.wait_for_function("width => innerWidth === width", arg=viewport["width"])
    settle(page)


@contextlib.contextmanager
def on_a_dark_phone(page):
    """Afterwards the page has a mouse again, but is still narrow and dark."""
    screen = page.context.new_cdp_session(page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.emulate_media(color_scheme="dark")
    resize(page, PHONE)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("matchMedia('(hover: none)').matches")
    yield
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": False})


def sticking_out(page):
    """Return the first words of all that reaches past the right edge."""
    return page.evaluate(STICKING_OUT)
