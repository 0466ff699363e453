"""The reader's work outlasts reloads, tabs, devices and editions."""

import json

import pytest
from playwright.sync_api import expect

from tests.released.records import FOLDER, recorded
from tests.site.answering import CHAPTER_1, Box, exercise_pages
from tests.site.browsing import visit
from tests.site.handlers import WithoutMath

HANDLER = WithoutMath
KEY = "neighbors-and-neurons:answer:"
TEXT = 'if 1:\n    print("近邻 </textarea><b>\\n")  '


def version_1(answers):
    """Readers hold this form, in storage and in files. It must always be read."""
    return {"format": "neighbors-and-neurons-answers", "version": 1, "answers": answers}


GOOD = {"1.1": {"code": "theirs", "solved": True}}


def stored(page):
    kept = page.evaluate("({...localStorage})")
    return {key: text for key, text in kept.items() if key.startswith(KEY)}


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save answers").click()
    return download.value.path().read_bytes()


def load(page, content, words):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load answers").click()
    file = {"name": "<b>mine.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(file)
    expect(page.locator(".exercise-toolbar [role=status]")).to_contain_text(words)


def test_work_outlasts_a_reload_and_travels_by_file(new_page):
    page = new_page(CHAPTER_1)
    Box(page).solve()
    Box(page, "1.2").write(TEXT)  # never checked
    page.reload()
    elsewhere = new_page("book/networks/10-the-neuron.html")
    load(elsewhere, save(page), "Loaded 2 answers.")
    count = elsewhere.get_by_role("link", name="1. Nearest neighbors").first
    expect(count).to_contain_text(f"1/{len(exercise_pages()[CHAPTER_1])}")
    count.click()
    for each in (page, elsewhere):
        Box(each).expect_text(Box(each).cells.solution)
        Box(each, "1.2").expect_text(TEXT)
        expect(Box(each).mark).to_be_visible()
        expect(Box(each, "1.2").mark).to_be_hidden()


def test_two_tabs_share_their_work(browser, site):
    with browser.new_context() as context:
        first, second = context.new_page(), context.new_page()
        for page in (first, second):
            visit(page, f"{site}/{CHAPTER_1}")
        Box(first).write("one")
        Box(second, "1.2").write("two")
        for page in (first, second):
            Box(page).expect_text("one")
            Box(page, "1.2").expect_text("two")


def test_reset_and_loading_can_be_undone(new_page):
    page = new_page(CHAPTER_1)
    box = Box(page)
    box.write("mine")
    box.button("Reset").click()
    box.expect_text(box.cells.starter)
    assert stored(page) == {}  # so a later edition's starter will show
    box.button("Undo").click()
    box.expect_text("mine")

    load(page, json.dumps(version_1(GOOD)).encode(), "replaced what you had for 1.1.")
    box.expect_text("theirs")
    page.get_by_role("button", name="Undo").click()
    box.expect_text("mine")
    expect(box.mark).to_be_hidden()

    box.button("Reset").click()
    box.write("newer")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_file_takes_no_solution_away_and_undo_spares_new_work(new_page):
    page = new_page(CHAPTER_1)
    solved, edited, other = (Box(page, number) for number in ("1.1", "1.2", "1.3"))
    load(page, json.dumps(version_1(GOOD)).encode(), "Loaded 1 answer.")
    edited.write("mine")
    other.write("mine")
    older = {n: {"code": "older", "solved": False} for n in ("1.1", "1.2", "1.3")}
    load(page, json.dumps(version_1(older)).encode(), "solved here stays: 1.1.")
    edited.write("newer")
    page.get_by_role("button", name="Undo").click()
    for box, text in [(solved, "theirs"), (edited, "newer"), (other, "mine")]:
        box.expect_text(text)
    expect(solved.mark).to_be_visible()


def expect_the_recorded_answers(page):
    saved = recorded("answers.json", "e954c38")
    for number, answer in saved["answers"].items():
        box = Box(page, number)
        box.expect_text(answer["code"])
        expect(box.mark).to_be_visible(visible=answer["solved"])
    assert json.loads(save(page)) == saved


def test_version_1_opens_from_the_storage_that_a_release_left(new_page):
    page = new_page(CHAPTER_1)
    entries = recorded("storage.json", "e954c38")
    page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)
    page.reload()
    expect_the_recorded_answers(page)


def test_version_1_opens_from_a_file_that_a_release_saved_and_from_notepad(new_page):
    page = new_page(CHAPTER_1)
    content = (FOLDER / "e954c38/answers.json").read_bytes()
    load(page, content, "Loaded 2 answers.")
    expect_the_recorded_answers(page)

    more = {
        "1.2": {"code": "a\r\nb", "solved": False},
        "99.1": {"code": None, "solved": True},
    }
    as_notepad_saves = json.dumps(version_1(more), indent=1).replace("\n", "\r\n")
    load(page, as_notepad_saves.encode("utf-8-sig"), "Loaded 2 answers. This replaced")
    Box(page, "1.2").expect_text("a\nb")
    assert json.loads(save(page)) == version_1(json.loads(content)["answers"] | more)


def test_a_damaged_file_changes_nothing(new_page):
    page = new_page(CHAPTER_1, python=False)
    Box(page).write("mine")
    before = stored(page)
    wrong_shapes = [
        version_1(GOOD | {"1.2": None}),
        version_1(GOOD | {"1.2": {"code": 1, "solved": False}}),
        version_1(GOOD | {"1.2": {"code": ""}}),
        version_1(GOOD | {"__proto__": GOOD["1.1"]}),
        version_1(None),
        version_1([GOOD["1.1"]]),
        version_1(GOOD) | {"version": 2},
        None,
        [],
        {"cells": []},
    ]
    cut_short = json.dumps(version_1(GOOD))[:-9].encode()
    contents = [b"", b"\x89PNG", cut_short]
    contents += [json.dumps(shape).encode() for shape in wrong_shapes]
    status = page.locator(".exercise-toolbar [role=status]")
    for content in contents:
        status.evaluate("p => p.textContent = ''")
        load(page, content, "<b>mine.json was not loaded, because")
        assert stored(page) == before
    Box(page).expect_text("mine")


@pytest.mark.parametrize(
    "text, words, stays",
    [
        ("{", "damaged", False),
        (json.dumps(version_1(GOOD) | {"version": 2}), "later edition", True),
    ],
    ids=["damaged", "later"],
)
def test_an_unreadable_saved_answer_is_reported(new_page, text, words, stays):
    page = new_page(CHAPTER_1, python=False)
    page.evaluate(f"text => localStorage['{KEY}1.1'] = text", text)
    page.reload()
    box = Box(page)
    expect(box.warning).to_contain_text(words)
    box.write("mine")
    box.expect_text("mine")
    assert (stored(page)[f"{KEY}1.1"] == text) == stays


FILL = """for (let size = 2 ** 22, i = 0; size >= 1; )
    try { localStorage[i++] = "x".repeat(size) } catch { size /= 2 }"""
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") }
})"""


@pytest.mark.parametrize(
    "script, word", [(FILL, "full"), (BLOCK, "blocked")], ids=["full", "blocked"]
)
def test_without_storage_the_reader_is_warned_and_can_save_a_file(
    page, site, script, word
):
    page.add_init_script(script)  # unwatched, because the theme fails on such storage
    visit(page, f"{site}/{CHAPTER_1}")
    box = Box(page)
    box.solve()
    expect(box.warning).to_contain_text(f"storage is {word}")
    answers = {"1.1": {"code": box.cells.solution, "solved": True}}
    assert json.loads(save(page)) == version_1(answers)
    questions = []

    def stay(dialog):
        questions.append(dialog.type)
        dialog.dismiss()

    page.on("dialog", stay)
    page.evaluate("location.reload()")
    box.expect_text(box.cells.solution)
    assert questions == ["beforeunload"]
