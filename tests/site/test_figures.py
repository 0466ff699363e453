"""The introduction's figure: on the first screen, from a file, and with no script."""

from playwright.sync_api import expect

from tests.site.browsing import MOVE, SITE, visit

INTRO = "book/intro.html"
RECORD = """figure => {
    window.shown = [];
    const record = () => shown.push(figure.querySelector("input").valueAsNumber);
    figure.addEventListener("frame", record);
}"""


def test_the_first_screen_plays_from_the_beginning_and_on_from_a_pause(new_page):
    page = new_page(INTRO)
    slider = page.get_by_role("slider")
    expect(slider).to_be_in_viewport(ratio=1)
    expect(slider).not_to_have_value("0")
    last = int(slider.get_attribute("max"))
    page.wait_for_load_state("networkidle")
    page.locator("figure").evaluate(RECORD)
    page.get_by_role("button", name="Play").click()
    page.wait_for_function("shown.length > 1")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Play").click()
    page.wait_for_function("last => shown.includes(last)", arg=last)
    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert set(shown) == set(range(last + 1))
    expect(slider).to_have_value(str(last))
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_sliders_work_from_a_file(page):
    visit(page, (SITE / INTRO).as_uri())
    slider = page.get_by_role("slider")
    pictures = set()
    for position in range(int(slider.get_attribute("max")) + 1):
        slider.evaluate(MOVE, position)
        pictures.add(page.locator("figure img").get_attribute("src"))
    assert len(pictures) > 2


def test_the_opening_frame_shows_without_javascript(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(f"{site}/{INTRO}")
        assert page.locator("figure img").evaluate("image => image.naturalWidth") > 0
        expect(page.get_by_role("slider")).to_be_disabled()
