"""A chapter's questions, as a reader answers them."""

import re
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.edition import require
from tests.site.browsing import SITE, TOUCH, visit
from tests.site.keeping import BLOCK_STORAGE
from tools.notebooks import ROOT
from tools.questions import Form, questions
from web.glue.markup import parse
from web.questions import bank

CHAPTER = "book/neighbors/02-what-is-near"
PAGE = f"{CHAPTER}.html"
require(CHAPTER)
NOTEBOOK = ROOT / f"{CHAPTER}.ipynb"
QUESTIONS = questions(NOTEBOOK)
SINGLES = [question for question in QUESTIONS if question.form is not Form.ALL]
MULTIPLES = [question for question in QUESTIONS if question.form is Form.ALL]


class Asking:
    def __init__(self, page, question):
        self.question = question
        self.key = question.key
        self.wrong = "".join(c.letter for c in question.choices if not c.right)
        self.letters = "".join(choice.letter for choice in question.choices)
        self.box = page.locator(f'[data-question="{question.number}"]')
        self.status = self.box.get_by_role("status")
        self.standing = self.box.locator(".question-standing")

    def input(self, letter):
        return self.box.get_by_label(re.compile(rf"^{letter}\. "))

    def button(self, name):
        return self.box.get_by_role("button", name=name)

    def answer(self, letters):
        for letter in letters:
            self.input(letter).check()
        self.button("Check").click()

    def explained(self):
        rows = self.box.locator(".question-choice:has(.question-reason:visible) input")
        return "".join(rows.evaluate_all("all => all.map(input => input.value)"))


@pytest.fixture
def reader(new_page):
    """Smooth scrolling would make each click wait."""
    return new_page(PAGE, python=False, reduced_motion="reduce")


def test_only_a_first_try_counts_as_solved_and_all_comes_back(reader):
    first, retried, looked = [Asking(reader, each) for each in SINGLES[:3]]
    read_out = first.box.aria_snapshot()
    assert f'group "Q{first.question.number}. ' in read_out.replace("'", "")
    assert not re.search(r"This choice|Right\.|Wrong\.|link", read_out)

    first.answer("")
    expect(first.status).to_have_text("First choose one.")
    first.answer(first.key)
    expect(first.standing).to_have_text("✓ Solved")
    expect(first.input(first.wrong[0])).to_be_disabled()
    first.button("Clear").click()
    assert (first.explained(), first.box.locator(":checked").count()) == ("", 0)
    first.answer(first.key)

    slip = retried.wrong[0]
    retried.answer(slip)
    expect(retried.status).to_have_text(f"Not yet. {slip} is wrong.")
    assert retried.explained() == slip
    expect(retried.input(slip)).to_have_accessible_description(re.compile("is wrong"))
    retried.input(retried.key).check()
    expect(retried.status).to_be_empty()

    looked.button("Show the answer").click()
    expect(looked.status).to_have_text(f"The answer is {looked.key}.")
    assert looked.explained() == looked.letters
    looked.button("Clear").click()

    reader.reload()
    expect(first.status).to_have_text("Correct.")
    expect(first.standing).to_have_text("✓ Solved")
    expect(retried.input(retried.key)).to_be_checked()
    assert (retried.explained(), looked.explained()) == (slip, "")
    for asked in retried, looked:
        expect(asked.standing).to_have_text("Tried")
        asked.answer(asked.key)
        expect(asked.standing).to_have_text("Solved with help")

    first.button("Clear").click()
    first.answer(first.wrong[0])
    expect(first.standing).to_have_text("Tried")


def test_from_a_file_by_keyboard_and_by_finger(browser, site):
    question = MULTIPLES[0]
    anchor = f"question-{question.number.replace('.', '-')}"
    with browser.new_page(reduced_motion="reduce", **TOUCH) as page:
        visit(page, f"{(SITE / PAGE).as_uri()}#{anchor}")
        asked = Asking(page, question)
        expect(asked.box).to_be_in_viewport()
        slip = asked.wrong[0]
        row = asked.box.locator("label").nth(asked.letters.index(slip))
        size = row.bounding_box()
        assert size["height"] >= 44 and size["width"] > 340
        row.tap(position={"x": size["width"] - 5, "y": size["height"] - 5})
        asked.button("Check").tap()
        expect(asked.status).to_contain_text(f"{slip} is wrong. You left out ")
        expect(asked.status).to_be_in_viewport()
        assert asked.explained() == "".join(sorted(slip + asked.key))

        asked.button("Clear").press("Enter")
        asked.input("A").focus()
        for choice in question.choices:
            if choice.right:
                page.keyboard.press("Space")
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(asked.status).to_have_text("Correct.")
        expect(asked.button("Check")).to_be_focused()


def test_a_look_before_the_script_comes_counts_even_without_storage(page, site):
    page.add_init_script(BLOCK_STORAGE)
    held = []
    page.route("**/questions.js*", lambda route: held.append(route))
    with page.expect_request("**/questions.js*"):
        page.goto(f"{site}/{PAGE}", wait_until="commit")
    asked = Asking(page, SINGLES[0])
    expect(asked.box.get_by_role("listitem")).to_have_count(len(asked.letters))
    reason = asked.box.get_by_text(f"{asked.key}. Right.")
    expect(reason).to_be_hidden()
    asked.box.locator("summary").press("Enter")
    expect(reason).to_be_visible()
    held[0].continue_()
    expect(asked.standing).to_have_text("Tried")
    expect(asked.box.get_by_role("alert")).to_contain_text("not being kept")


def test_the_banks_links_lead_from_another_page_to_their_sections(site):
    app = Mock(srcdir=ROOT, outdir=SITE)
    app.env.metadata = {CHAPTER: {"questions": ["2.1"]}}
    app.builder.get_target_uri.return_value = PAGE
    taken = bank.asked_in(NOTEBOOK, app)
    assert [(each.number, each.section) for each in taken] == [
        (each.number, each.section) for each in QUESTIONS
    ]
    links = parse("".join(each.html for each in taken)).select("a")
    assert len(links) >= 3 * len(QUESTIONS)
    for link in links:
        url = urlsplit(urljoin("book/exam.html", link["href"]))
        assert f'id="{url.fragment}"' in Path(SITE, url.path).read_text("utf-8")
