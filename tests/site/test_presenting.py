"""Present: a chapter's figures on the whole screen, moved on by a clicker."""

import pytest
from playwright.sync_api import expect

from tests.site.browsing import PHONE, SITE, TOUCH, WIDE, visit, watch

TREES = "book/neighbors/07-kd-trees.html"


def present(page, number=0):
    figure = page.locator("figure.explorer").nth(number)
    figure.get_by_role("button", name="Present", exact=True).click()
    return page.locator("dialog.present")


def expect_slide(dialog, number):
    total = dialog.page.locator("figure.explorer").count()
    expect(dialog).to_contain_text(f"{number} of {total}")


@pytest.fixture(scope="module")
def loaded_trees(browser, site):
    with browser.new_page(viewport=WIDE) as page:
        faults = watch(page, site)
        visit(page, f"{site}/{TREES}")
        yield page
    assert faults == []


@pytest.fixture
def trees(loaded_trees):
    """Chapter 7. A presentation keeps nothing, so its tests can share the page."""
    yield loaded_trees
    loaded_trees.keyboard.press("Escape")
    expect(loaded_trees.locator("dialog.present")).to_have_count(0)
    loaded_trees.wait_for_function("!document.fullscreenElement")


@pytest.mark.parametrize(
    "on, back", [("PageDown", "PageUp"), ("ArrowRight", "ArrowLeft"), (" ", "ArrowUp")]
)
def test_a_clicker_tells_the_answer_and_then_moves_on(trees, on, back):
    page = trees
    dialog = present(page, 1)
    answer = dialog.get_by_text("It takes four rounds")
    expect(dialog.get_by_text("How many rounds will it take")).to_be_visible()
    expect(dialog.get_by_role("slider", name="Rounds of cuts")).to_be_visible()
    expect(answer).to_be_hidden()
    page.keyboard.press(on)
    expect(answer).to_be_visible()
    page.keyboard.press(on)
    expect_slide(dialog, 3)
    expect(dialog.get_by_text("At which step does the circle shrink")).to_be_visible()
    expect(dialog.get_by_text("The first leaf that the search visits")).to_be_hidden()
    page.keyboard.press(back)
    expect(answer).to_be_visible()


def test_it_fills_the_screen_from_a_file_and_leaves_the_page_as_it_was(browser, site):
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    visit(page, (SITE / TREES).as_uri())
    height = page.evaluate("document.body.scrollHeight")
    dialog = present(page, 5)
    page.wait_for_function("document.fullscreenElement")
    expect(dialog.get_by_role("heading")).to_have_text("How much does it save?")
    assert dialog.locator("img").bounding_box()["width"] > 1000
    dialog.get_by_role("slider").press("End")
    readout = dialog.locator("figcaption")
    expect(readout).to_contain_text("20")
    words = readout.inner_text()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    page.wait_for_function("!document.fullscreenElement")
    figure = page.locator("#how-much-does-it-save figure")
    expect(figure.locator("figcaption")).to_have_text(words)
    expect(figure.get_by_role("button", name="Present")).to_be_focused()
    assert page.evaluate("document.body.scrollHeight") == height
    page.close()


def test_the_clicker_still_works_after_a_slider_was_used(trees):
    page = trees
    dialog = present(page, 1)
    slider = dialog.get_by_role("slider")
    slider.press("ArrowRight")  # from the keyboard, the arrows are the slider's
    page.keyboard.press("PageDown")
    expect(dialog.get_by_text("It takes four rounds")).to_be_visible()
    expect(slider).to_have_value("2")
    slider.click()
    expect(slider).not_to_be_focused()
    page.keyboard.press("ArrowRight")
    expect_slide(dialog, 3)


def test_a_question_two_paragraphs_up_is_found(new_page):
    dialog = present(new_page("book/networks/12-back-propagation.html"), 9)
    expect(dialog.get_by_text("How large are the deltas after ten")).to_be_visible()


def test_on_a_phone_a_tap_enlarges_a_figure_with_its_slider(new_page):
    page = new_page("book/intro.html", **TOUCH)
    page.locator("figure img").tap()
    dialog = page.get_by_role("dialog")
    picture = dialog.locator("img")
    assert picture.bounding_box()["width"] > 1.5 * PHONE["width"]
    dialog.locator(".enlarged").evaluate("box => box.scrollLeft = 300")
    expect(dialog.get_by_role("slider")).to_be_in_viewport(ratio=1)
    picture.tap()
    assert picture.bounding_box()["width"] == PHONE["width"]
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_have_count(0)
