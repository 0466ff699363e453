"""Every starter and every solution of the book, checked in one Python in the page."""

import pytest
from bs4 import BeautifulSoup, SoupStrainer
from playwright.sync_api import expect

from tests.site.answering import CHAPTER_1, Box, exercise_pages
from tests.site.browsing import SITE, WIDE, visit, watch
from tools.exercises import exercises

ADDRESSES = {
    number: address
    for address, numbers in exercise_pages().items()
    for number in numbers
}


@pytest.fixture(scope="module")
def built_boxes(site):
    """Each exercise's box as its own page has it, by its number."""
    only_boxes = SoupStrainer(attrs={"data-exercise": True})
    found = {}
    for address in exercise_pages():
        html = (SITE / address).read_text("utf-8")
        for box in BeautifulSoup(html, "html.parser", parse_only=only_boxes).children:
            box.clear()  # the page's script reads the attributes alone
            found[box["data-exercise"]] = box
    return found


@pytest.fixture(scope="module")
def all_in_one(browser, site, built_boxes):
    """Chapter 1's page with the boxes of the whole book, and a list of its faults."""
    soup = BeautifulSoup((SITE / CHAPTER_1).read_bytes(), "html.parser")
    section = soup.article.section
    section.clear()
    section.extend(built_boxes.values())
    with browser.new_page(viewport=WIDE) as page:
        faults = watch(page, site)
        page.route(
            f"{site}/{CHAPTER_1}",
            lambda route: route.fulfill(body=str(soup), content_type="text/html"),
        )
        visit(page, f"{site}/{CHAPTER_1}")
        yield page, faults


@pytest.fixture
def page(all_in_one):
    page, faults = all_in_one
    yield page
    found = faults.copy()
    faults.clear()
    assert found == []


def test_every_box_carries_its_set_up_and_its_starter(built_boxes):
    assert built_boxes.keys() == exercises().keys()
    for number, exercise in exercises().items():
        assert built_boxes[number]["data-setup"] == exercise.setup, number
        assert built_boxes[number]["data-starter"] == exercise.starter, number


@pytest.mark.parametrize("number", reversed(ADDRESSES))  # any order must do
def test_the_starter_runs_the_solution_is_correct_and_the_sidebar_counts(page, number):
    address = ADDRESSES[number]
    total = len(exercise_pages()[address])
    count = page.locator(".bd-sidenav a").nth(link_number(page, address))
    count = count.locator(".exercise-count")
    solved = int(count.text_content().partition("/")[0])

    box = Box(page, number)
    assert box.check() == box.cells.untouched
    expect(box.mark).to_be_hidden()
    expect(count).to_have_text(f"{solved}/{total}")
    box.solve()
    expect(count).to_have_text(f"{solved + 1}/{total}")


def link_number(page, address):
    """Return which of the sidebar's links leads to a page."""
    return page.locator(".bd-sidenav a").evaluate_all(
        "(links, end) => links.findIndex(link => link.pathname.endsWith(end))", address
    )
