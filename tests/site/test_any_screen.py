"""The site on a phone, in the dark, and for a screen reader."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.site.browsing import OPEN_FOLDS, TOUCH, WIDE, pages

STICKING_OUT = """() => [...document.querySelectorAll(
    "html, article :is(p, figure, input, button, .explorer-value, span.math)"
)].filter(box => !box.closest("table") && (
    box.getBoundingClientRect().right > innerWidth ||
    box.tagName === "HTML" && box.scrollWidth > innerWidth
)).map(box => box.textContent.slice(0, 60))"""

# The sliders that change their figure's height as they move.
JUMPING = """async () => {
    const found = [];
    for (const slider of document.querySelectorAll("figure.explorer input")) {
        const figure = slider.closest("figure"), heights = new Set();
        for (let position = 0; position <= slider.max; position++) {
            await new Promise(done => {
                figure.addEventListener("frame", done, {once: true});
                slider.value = position;
                slider.dispatchEvent(new Event("input"));
            });
            heights.add(figure.offsetHeight);
        }
        if (heights.size > 1) found.push(slider.labels[0].textContent);
    }
    return found;
}"""


def serious_violations(page):
    # Inside a closed fold, a finished animation stays on the list.
    page.wait_for_function(
        "document.getAnimations().every(a => a.playState == 'finished')"
    )
    # Preloading serves no rule that applies here, and fetches @imports at wrong paths.
    options = {"resultTypes": ["violations", "incomplete"], "preload": False}
    found = Axe().run(page, "article", options).response
    # axe takes text in the very color of its background to be hidden on purpose.
    invisible = [
        node["html"][:200]
        for doubt in found["incomplete"]
        for node in doubt["nodes"]
        if "1:1 contrast" in node["failureSummary"]
    ]
    return invisible + [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("address", pages())
def test_on_a_phone_in_the_dark(new_page, address):
    page = new_page(address, color_scheme="dark", **TOUCH)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate(OPEN_FOLDS)
    assert page.evaluate(STICKING_OUT) == []
    for slider in page.get_by_role("slider").all():
        assert slider.bounding_box()["width"] >= 240
    assert serious_violations(page) == []
    assert page.evaluate(JUMPING) == []


@pytest.mark.parametrize("address", pages())
def test_on_a_laptop_in_the_light(new_page, address):
    page = new_page(address, color_scheme="light", viewport=WIDE | {"height": 650})
    assert serious_violations(page) == []
    header = page.locator(".bd-header-article").bounding_box()["height"]
    for figure in page.locator("figure.explorer").all():
        assert figure.evaluate("figure => figure.scrollHeight") <= 650 - header


def test_the_phone_menu_opens(new_page):
    page = new_page("book/intro.html", **TOUCH)
    page.locator("button.primary-toggle:visible").tap()
    page.get_by_role("link", name="10. The neuron").tap()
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
    box, screen = slider.bounding_box(), page.context.new_cdp_session(page)
    for number, (share, down) in enumerate(places):
        x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2 + down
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
    slider, caption = page.get_by_role("slider"), page.locator("figcaption")
    slider.scroll_into_view_if_needed()
    value, readout, top = (
        slider.input_value(),
        caption.inner_text(),
        page.evaluate("scrollY"),
    )
    stroke(page, slider, *[(0.9 + step / 500, -15 * step) for step in range(12)])
    page.wait_for_function("top => scrollY > top + 50", arg=top)
    assert (slider.input_value(), caption.inner_text()) == (value, readout)
    slider.press("ArrowRight")
    expect(slider).to_have_value(str(int(value) + 1))


@pytest.mark.parametrize("screen", [{"viewport": WIDE}, TOUCH], ids=["wide", "phone"])
def test_only_math_that_scrolls_is_a_tab_stop(new_page, screen):
    page = new_page("book/networks/12-back-propagation.html", **screen)
    expect(page.locator("article span.math mjx-container")).not_to_have_count(0)
    expect(page.locator("article span.math [tabindex='0']")).to_have_count(0)
    stops = page.locator("article div.math").evaluate_all(
        "all => all.map(m => [m.scrollWidth > m.clientWidth, m.tabIndex === 0])"
    )
    assert all(scrolls == stop for scrolls, stop in stops)
