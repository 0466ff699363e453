"""Fail a mock exam, follow the list of what to redo, and pass another."""

import json

import pytest
from playwright.sync_api import expect

from tests.edition import PAGES, require
from tests.site.accessibility import serious_violations
from tests.site.browsing import PHONE, SITE, WIDE, visit
from tests.site.practicing import (
    EXAM,
    PRACTICE,
    PROGRESS,
    QUESTIONS,
    Problem,
    choose,
    outline,
    redo_list,
)
from tests.site.screens import sticking_out
from tools.contents import chapter_number
from tools.sheets.problems import KINDS
from web.practice.outline import example

require(EXAM, PRACTICE, PROGRESS)
GIVENS = "forms => forms.map(form => form.dataset.given)"
ENTRIES = (
    "fields => fields.map(field => field.type == 'text' ? field.value : field.checked)"
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(page, button):
    """Return the numbers of the new paper's problems."""
    press(page, button)
    page.get_by_role("button", name="Hand in").wait_for()
    return page.locator("[data-problem]").evaluate_all(GIVENS)


def answer_rightly(page, questions, problems):
    for question in page.locator("[data-question]").all()[questions]:
        choose(question, right=True)
    for form in page.locator("[data-problem]").all()[problems]:
        Problem(page, form).enter_the_key()


def marks_by_topic(page):
    rows = page.locator("[data-topic]")
    rows.first.wait_for()
    return [text.split(" of ") for text in rows.locator("td").all_text_contents()]


@pytest.mark.parametrize("name, viewport", [("guestrin", WIDE), ("nanjing", PHONE)])
def test_failing_then_redoing_then_passing(new_page, site, name, viewport):
    require(f"lectures/{name}.html")
    [lecture] = [entry for entry in outline()["lectures"] if entry["name"] == name]
    address = f"{EXAM}#lecture={name}"
    page = new_page(address, viewport=viewport)
    card = page.locator(f"[data-lecture={name}]")
    first = start(page, "Start the exam")

    # The first topic's question is missed, and its problem must not make up for that.
    choose(page.locator("[data-question]").first, right=False)
    answer_rightly(page, questions=slice(1, 2), problems=slice(0, 2))
    entries = page.locator("[data-exam] input").evaluate_all(ENTRIES)
    page.reload()
    page.get_by_role("button", name="Hand in").wait_for()
    assert page.locator("[data-exam] input").evaluate_all(ENTRIES) == entries
    giveaways = "[aria-invalid], [data-exam] summary, .question-reason:visible"
    expect(page.locator(giveaways)).to_have_count(0)
    expect(
        page.locator("[data-question] .math:not(:has(mjx-container))")
    ).to_have_count(0)

    press(page, "Hand in")
    press(page, "Hand in anyway")
    marks = marks_by_topic(page)
    lost = [int(of) - float(earned) for earned, of in marks]
    assert len(marks) == len(lecture["topics"])
    assert lost[:2] == [2, 0]
    assert {earned for earned, _ in marks[2:]} == {"0"}
    expect(page.locator("[data-exam] [role=status]")).to_contain_text("Not passed")
    assert sticking_out(page) == []

    visit(page, f"{site}/{PROGRESS}")
    expect(card).to_have_attribute("data-ready", "Not yet")
    kinds = redo_list(page)
    chapters = page.locator("[data-redo] strong").all_text_contents()
    missed = [topic["chapter"] for topic, n in zip(lecture["topics"], lost) if n > 0]
    assert sorted({int(title.split(".")[0]) for title in chapters}) == missed
    assert serious_violations(page) == []
    page.get_by_role("link", name="New problem").first.click()
    for kind in kinds:
        problem = Problem(page).of_kind(kind)
        problem.solve()
        if kind != kinds[-1]:
            problem.status.get_by_role("link").click()
    expect(problem.status).to_have_text("Every part is right, with no help.")

    visit(page, f"{site}/{address}")
    assert not set(first) & set(start(page, "Start a new exam"))
    answer_rightly(page, questions=slice(None), problems=slice(None))
    press(page, "Hand in")
    assert all(earned == of for earned, of in marks_by_topic(page))
    visit(page, f"{site}/{PROGRESS}")
    expect(card).to_have_attribute("data-ready", "Ready")
    assert redo_list(page) == []


def test_only_the_editions_chapters_are_published():
    numbers = {chapter_number(page.stem) for page in PAGES}
    kinds = {kind for kind in KINDS if example(kind).chapter in numbers}
    files = (SITE / "_practice").glob("*.bin")
    assert {file.stem.rpartition("-")[0] for file in files} == kinds
    questions = json.loads((SITE / outline()["questions"]).read_text("utf-8"))
    assert list(questions) == [question.number for question in QUESTIONS]


def test_a_question_whose_answer_was_seen_is_not_solved_alone(new_page, site):
    chapter = "book/neighbors/04-curse-of-dimensionality.html"
    require("lectures/nanjing.html")
    page = new_page(chapter)
    for show in page.get_by_role("button", name="Show the answer").all():
        show.dispatch_event("click")
    visit(page, f"{site}/{EXAM}#lecture=nanjing")
    start(page, "Start the exam")
    answer_rightly(page, questions=slice(None), problems=slice(None))
    press(page, "Hand in")
    assert all(earned == of for earned, of in marks_by_topic(page))
    visit(page, f"{site}/{PROGRESS}")
    assert redo_list(page) == ["dimensions"]
    expect(page.locator("[data-lecture=nanjing]")).to_contain_text("nearly")


def test_a_file_adds_its_entries_to_the_same_paper(new_page, tmp_path):
    require("lectures/nanjing.html")
    pages = [new_page(f"{EXAM}#lecture=nanjing") for _ in range(2)]
    fields = [page.locator("[data-problem] [type=text]") for page in pages]

    def carry(source, target):
        with source.expect_download() as download:
            press(source, "Save answers to a file")
        download.value.save_as(tmp_path / "work.json")
        target.locator("[type=file]").set_input_files(tmp_path / "work.json")

    start(pages[0], "Start the exam")
    fields[0].first.fill("1")
    start(pages[1], "Start the exam")  # a paper that is not begun gives way
    carry(*pages)
    expect(fields[1].first).to_have_value("1")
    fields[1].last.fill("2")
    fields[0].first.fill("3")
    carry(*pages)
    expect(fields[1].first).to_have_value("3")
    expect(fields[1].last).to_have_value("2")

    other = new_page(f"{EXAM}#lecture=nanjing")
    start(other, "Start the exam")
    own = other.locator("[data-problem] [type=text]").first
    own.fill("4")  # a paper that is begun stays
    carry(pages[0], other)
    expect(other.get_by_text("another unfinished mock exam")).to_be_visible()
    expect(own).to_have_value("4")
