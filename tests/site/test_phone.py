"""The site under a finger: its menus, its sliders, and math that is too wide."""

import pytest
from playwright.sync_api import expect

from tests.edition import require
from tests.site.browsing import PHONE, TOUCH, WIDE
from tests.site.screens import resize


def test_the_phone_menu_opens(new_page):
    require("book/networks/10-the-neuron")
    page = new_page("book/intro.html", **TOUCH)
    page.locator("button.primary-toggle:visible").tap()
    page.get_by_role("dialog").get_by_role("link", name="10. The neuron").tap()
    expect(page.locator("article h1")).to_contain_text("The neuron")


def test_the_contents_drawer_closes_at_the_chosen_section(new_page):
    page = new_page("book/neighbors/07-kd-trees.html", **TOUCH)
    page.locator("button.secondary-toggle").tap()
    drawer = page.get_by_role("dialog")
    drawer.get_by_role("link", name="How much does it save?").tap()
    expect(drawer).to_have_count(0)
    expect(page.locator("#how-much-does-it-save > h2")).to_be_in_viewport()


def stroke(page, slider, *places):
    """Move a finger through places: a fraction of the track, and pixels down."""
    box = slider.bounding_box()
    screen = page.context.new_cdp_session(page)
    for number, (share, down) in enumerate(places):
        x = box["x"] + share * box["width"]
        y = box["y"] + box["height"] / 2 + down
        event = {"type": "touchMove" if number else "touchStart"}
        screen.send(
            "Input.dispatchTouchEvent", event | {"touchPoints": [{"x": x, "y": y}]}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize(
    "places", [[(0.5, 0), (0.7, 3), (1, 5)], [(0.98, 0)]], ids=["drag", "tap"]
)
def test_a_finger_moves_a_slider(new_page, places):
    page = new_page("book/intro.html", **TOUCH)
    slider = page.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    stroke(page, slider, *places)
    expect(slider).to_have_value(slider.get_attribute("max"))
    expect(page.locator("figcaption")).to_contain_text("256")


def test_a_swipe_from_a_slider_scrolls_the_page_and_leaves_the_slider(new_page):
    page = new_page("book/intro.html", **TOUCH)
    slider = page.get_by_role("slider")
    caption = page.locator("figcaption")
    slider.scroll_into_view_if_needed()
    value = slider.input_value()
    readout = caption.inner_text()
    top = page.evaluate("scrollY")
    stroke(page, slider, *[(0.9 + step / 500, -15 * step) for step in range(12)])
    page.wait_for_function("top => scrollY > top + 50", arg=top)
    assert (slider.input_value(), caption.inner_text()) == (value, readout)
    slider.press("ArrowRight")
    expect(slider).to_have_value(str(int(value) + 1))


def test_only_math_that_scrolls_is_a_tab_stop(new_page):
    page = new_page("book/networks/12-back-propagation.html")
    expect(page.locator("article span.math mjx-container")).not_to_have_count(0)
    for screen in WIDE, PHONE:
        resize(page, screen)
        expect(page.locator("article span.math [tabindex='0']")).to_have_count(0)
        stops = page.locator("article div.math").evaluate_all(
            "all => all.map(m => [m.scrollWidth > m.clientWidth, m.tabIndex === 0])"
        )
        assert all(scrolls == stop for scrolls, stop in stops), screen
