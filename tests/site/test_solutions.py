"""Every starter and every solution of the book, checked in one Python in the page."""

import pytest
from bs4 import BeautifulSoup, SoupStrainer

from tests.site.answering import PATIENCE, exercise_pages, first_page_with_exercises
from tests.site.browsing import SITE, WIDE, visit, watch
from tests.site.handlers import WithoutMath
from tools.exercises import listed_exercises

HANDLER = WithoutMath
ADDRESSES = {
    number: address
    for address, numbers in exercise_pages().items()
    for number in numbers
}
# Types any code and presses Check. Nothing scrolls, so no editor needs to be drawn.
CHECK = """(box, code) => {
    const field = box.querySelector("textarea");
    if (code !== null) {
        field.value = code;
        field.dispatchEvent(new Event("input"));
    }
    box.querySelector(".box-transcript").scrollIntoView = () => {};
    box.querySelector("button.primary").click();
}"""
OUTCOME = """([number, address]) => {
    const box = document.querySelector(`[data-exercise="${number}"]`);
    if (box.querySelector("button.primary").ariaDisabled === "true") return null;
    const links = [...document.querySelectorAll(".bd-sidenav a")];
    const link = links.find(link => link.pathname.endsWith(address));
    return {
        shown: box.querySelector("[role=status]").textContent,
        marked: box.querySelector(".exercise-mark").textContent === "✓ Solved",
        count: link.querySelector(".exercise-count").textContent,
    };
}"""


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
    """One page with the boxes of the whole book, and a list of its faults."""
    address = first_page_with_exercises()
    soup = BeautifulSoup((SITE / address).read_bytes(), "html.parser")
    for part in soup.article.select("section > :not(section, h1, h2, h3)"):
        part.extract()  # the theme's script needs the headings
    soup.article.section.append(soup.new_tag("div", style="height: 3000px"))
    soup.article.section.extend(built_boxes.values())
    with browser.new_page(viewport=WIDE) as page:
        faults = watch(page, site)
        page.route(
            f"{site}/{address}",
            lambda route: route.fulfill(body=str(soup), content_type="text/html"),
        )
        visit(page, f"{site}/{address}")
        yield page, faults


@pytest.fixture
def page(all_in_one):
    page, faults = all_in_one
    yield page
    found = faults.copy()
    faults.clear()
    assert found == []


def outcome(page, number):
    """Return what the page shows for an exercise, once it is not being checked."""
    where = [number, ADDRESSES[number]]
    found = page.wait_for_function(OUTCOME, arg=where, polling=20, timeout=PATIENCE)
    return found.json_value()


def check(page, number, code=None):
    page.locator(f'[data-exercise="{number}"]').evaluate(CHECK, code)
    return outcome(page, number)


def test_every_box_carries_its_set_up_and_its_starter(built_boxes):
    assert built_boxes.keys() == listed_exercises().keys()
    for number, exercise in listed_exercises().items():
        assert built_boxes[number]["data-setup"] == exercise.setup, number
        assert built_boxes[number]["data-starter"] == exercise.starter, number


@pytest.mark.parametrize("number", list(reversed(ADDRESSES)))  # any order must do
def test_the_starter_runs_the_solution_is_correct_and_the_sidebar_counts(page, number):
    exercise = listed_exercises()[number]
    total = len(exercise_pages()[ADDRESSES[number]])
    solved = int(outcome(page, number)["count"].partition("/")[0])
    assert check(page, number) == {
        "shown": exercise.untouched,
        "marked": False,
        "count": f"{solved}/{total}",
    }
    after = check(page, number, exercise.solution)
    assert after["shown"].endswith(": correct.\n"), after["shown"]
    assert after["marked"]
    assert after["count"] == f"{solved + 1}/{total}"
