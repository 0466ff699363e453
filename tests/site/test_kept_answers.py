"""The reader's work outlasts reloads, tabs, devices and editions."""

import json

import pytest
from playwright.sync_api import expect

from tests.released.records import FOLDER, recorded
from tests.site.answering import CHAPTER_1, Box, exercise_pages
from tests.site.browsing import visit
from tests.site.conftest import IDLE_WORKER
from tests.site.handlers import WithoutMath
from tests.site.keeping import (
    BLOCK_STORAGE,
    answer,
    load,
    put_in_storage,
    save,
    storage,
    version_1,
    version_2,
)
from tools.notebooks import ROOT
from web.glue.joining import EXPORT, IMPORT, modules

KEY = "neighbors-and-neurons:work:/:exercises:"
OLD_KEY = "neighbors-and-neurons:answer:"
TEXT = 'if 1:\n    print("近邻 </textarea><b>\\n")  '
GOOD = {"1.1": {"code": "theirs", "solved": True}}
OLD_MARK = "✓ Solved earlier, perhaps with another text"


class TwoEditions(WithoutMath):
    """Serve the site at the root, and again as /2026/ and /2027/."""

    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/2026").removeprefix("/2027"))


HANDLER = TwoEditions


@pytest.fixture
def tab(browser, site):
    """Open tabs that share their storage, and run no Python."""
    with browser.new_context() as context:
        context.add_init_script(IDLE_WORKER)

        def open_tab(edition=""):
            page = context.new_page()
            visit(page, f"{site}{edition}/{CHAPTER_1}")
            return page

        yield open_tab


def add_second_copy(page):
    """Run the store again in the page, as a joined script does, as `second`."""
    files = modules(ROOT / "web/work/keeping.js")
    code = "".join(file.read_text("utf-8") for file in files)
    code = EXPORT.sub("", IMPORT.sub("", code))
    code += """window.second = { read, update, watch };
        document.querySelector("article").append(createKeeping());"""
    page.add_script_tag(content=f'"use strict"; {{ {code} }}')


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
        expect(Box(each).mark).to_have_text("✓ Solved")
        expect(Box(each, "1.2").mark).to_have_text("Not solved yet")


def test_two_tabs_share_their_work_and_keep_each_others_texts(tab):
    first, second = tab(), tab()
    Box(first).write("x = 1")
    Box(second, "1.2").write("two")
    for page in (first, second):
        Box(page).expect_text("x = 1")
        Box(page, "1.2").expect_text("two")
    for code in ("x = 2", "x = 23"):  # typing on replaces nothing more
        Box(second).write(code)
    Box(first).expect_text("x = 23")
    assert Box(first).earlier_texts() == ["x = 1"]


def test_a_replaced_text_can_be_brought_back_later(new_page):
    page = new_page(CHAPTER_1, python=False)
    box = Box(page)
    box.write("mine")
    box.button("Reset").click()
    box.expect_text(box.cells.starter)
    # No text is stored, so a later edition's starter will show.
    assert save(page)["sections"]["exercises"]["1.1"]["code"] is None
    box.button("Undo").click()
    box.expect_text("mine")
    expect(box.earlier).to_be_hidden()

    box.write(TEXT)  # as if pasted over it
    box.button("Reset").click()
    box.write("newer")
    expect(box.button("Undo")).to_have_count(0)
    load(page, version_1(GOOD), "replaced what you had for 1.1.")
    page.reload()
    box.expect_text("theirs")
    assert box.earlier_texts() == ["newer", TEXT, "mine"]
    box.bring_back(TEXT)
    assert box.earlier_texts() == ["theirs", "newer", "mine"]

    box.earlier.locator("summary").click()
    for choose in (lambda dialog: dialog.dismiss(), lambda dialog: dialog.accept()):
        page.once("dialog", choose)
        box.button("Delete").last.click()
    assert box.earlier_texts() == ["theirs", "newer"]


def texts_of(record):
    earlier = [text["code"] for text in record["earlier"]]
    return {record["code"], record["passed"], *earlier} - {None}


def test_merging_files_loses_no_text_and_lowers_no_standing(new_page):
    rising = ["tried", "helped", "solved"]

    def records(name):
        earlier = [{"code": f"{name} old", "at": 5}]
        for code in (None, name):
            yield answer(code, earlier=earlier)
            for standing in rising[1:]:
                yield answer(code, standing, passed=f"{name} good", earlier=earlier)

    pairs = [(a, b) for a in records("mine") for b in records("theirs")]
    mine = {f"9.{i}": a for i, (a, _) in enumerate(pairs)}
    theirs = {f"9.{i}": b for i, (_, b) in enumerate(pairs)}
    tries = {"solved": 7, "helped": 0, "missed": 1}
    notes = {"a:b": [1, {"c": None}]}  # of an edition with more features
    page = new_page(CHAPTER_1, python=False)
    load(
        page, version_2(exercises=mine, challenges={"x": tries}, notes=notes), "Loaded"
    )
    older = {"x": tries | {"solved": 0, "missed": 3}}
    load(page, version_2(exercises=theirs, challenges=older), "solved here stays")
    merged = save(page)
    for number, record in merged["sections"]["exercises"].items():
        both = [mine[number], theirs[number]]
        best = max(both, key=lambda each: rising.index(each["standing"]))
        assert texts_of(record) == texts_of(both[0]) | texts_of(both[1])
        assert record["standing"] == best["standing"]
        if both[0]["standing"] != both[1]["standing"]:
            assert record["passed"] == best["passed"]
    assert len(merged["sections"]["exercises"]) == len(pairs)
    assert merged["sections"]["challenges"] == {"x": tries | {"missed": 3}}
    assert merged["sections"]["notes"] == notes
    load(page, merged, "Loaded")
    assert save(page) == merged


def expect_the_recorded_answers(page):
    saved = recorded("answers.json", "e954c38")["answers"]
    records = save(page)["sections"]["exercises"]
    assert records.keys() == saved.keys()
    for number, old in saved.items():
        box = Box(page, number)
        box.expect_text(old["code"])
        expect(box.mark).to_have_text(OLD_MARK if old["solved"] else "Not solved yet")
        assert records[number]["code"] == old["code"]


def test_each_edition_has_its_own_work_and_finds_that_of_version_1(tab):
    entries = recorded("storage.json", "e954c38")
    one = tab("/2026")
    put_in_storage(one, entries)
    one.reload()
    expect_the_recorded_answers(one)
    Box(one).field.press("#")
    Box(one, "1.2").button("Reset").click()

    other = tab("/2027")
    expect_the_recorded_answers(other)
    Box(other, "1.2").write("of 2027")
    one.reload()
    Box(one, "1.2").expect_text(Box(one, "1.2").cells.starter)
    Box(one).bring_back(recorded("answers.json", "e954c38")["answers"]["1.1"]["code"])
    for key in (f"{OLD_KEY}1.1", f"{OLD_KEY}1.2"):
        assert storage(one)[key] == entries[key]


def test_version_1_opens_from_a_file_that_a_release_saved_and_from_notepad(new_page):
    page = new_page(CHAPTER_1, python=False)
    load(page, (FOLDER / "e954c38/answers.json").read_bytes(), "Loaded 2 answers.")
    expect_the_recorded_answers(page)

    more = {
        "1.2": {"code": "a\r\nb", "solved": False},
        "99.1": {"code": None, "solved": True},
    }
    as_notepad_saves = json.dumps(version_1(more), indent=1).replace("\n", "\r\n")
    load(page, as_notepad_saves.encode("utf-8-sig"), "Loaded 2 answers. This replaced")
    Box(page, "1.2").expect_text("a\nb")
    assert save(page)["sections"]["exercises"]["99.1"] == answer(None, "solved")


def test_a_damaged_file_changes_nothing(new_page):
    page = new_page(CHAPTER_1, python=False)
    Box(page).write("mine")
    before = storage(page)
    good = {"1.1": answer("theirs")}
    contents = [
        version_1(GOOD | {"1.2": None}),
        version_1(GOOD | {"1.2": {"code": 1, "solved": False}}),
        version_1(GOOD | {"1.2": {"code": ""}}),
        version_1(GOOD | {"__proto__": GOOD["1.1"]}),
        version_1(None),
        version_1([GOOD["1.1"]]),
        version_1(GOOD) | {"version": 2},
        version_2(exercises=good) | {"version": 3},
        version_2(exercises=good, challenges={"x": {}}),
        version_2(exercises=good | {"1.2": answer("a", "perfect")}),
        version_2(exercises={"1.1": answer("a", earlier=[{"code": "b", "at": 1e99}])}),
        None,
        [],
        {"cells": []},
        b"",
        b"\x89PNG",
        json.dumps(version_1(GOOD))[:-9].encode(),
    ]
    for content in contents:
        load(page, content, "<b>mine.json was not loaded, because")
        assert storage(page) == before
    Box(page).expect_text("mine")


def test_an_unreadable_record_is_reported_and_left_as_it_is(new_page):
    page = new_page(CHAPTER_1, python=False)
    later = json.dumps(version_2() | {"version": 3})
    entries = {f"{KEY}1.1": "{", f"{OLD_KEY}1.2": "{", f"{KEY}1.3": later}
    put_in_storage(page, entries)
    page.reload()
    for number, words in [("1.1", "damaged"), ("1.2", "damaged"), ("1.3", "later")]:
        box = Box(page, number)
        expect(box.warning).to_contain_text(words)
        box.write("mine")
    expect(Box(page, "1.3").warning).to_contain_text("save your answers to a file")
    assert save(page) == version_2(
        exercises={number: answer("mine") for number in ("1.1", "1.2", "1.3")}
    )
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    for number in ("1.1", "1.2"):
        Box(page, number).expect_text("mine")
    assert entries.items() <= storage(page).items()


ASKED = """window.asked = 0;
navigator.storage.persist = async () => { asked++; return %s }"""


@pytest.mark.parametrize("granted", [False, True])
def test_work_that_may_be_cleared_asks_for_a_file(page, site, granted):
    page.add_init_script(f"{IDLE_WORKER}; {ASKED % json.dumps(granted)}")
    visit(page, f"{site}/{CHAPTER_1}")
    add_second_copy(page)
    reminders = page.get_by_text("This browser may clear your work")
    box = Box(page)
    box.solution.locator("summary").click()  # only reading
    expect(box.mark).to_contain_text("Answer seen")
    assert (page.evaluate("asked"), reminders.count()) == (0, 0)

    box.write("mine")
    page.evaluate("second.update('challenges', 'x', t => ({...t, solved: 1}))")
    expect(reminders).to_have_count(0 if granted else 1)
    save(page)
    expect(reminders).to_have_count(0)
    box.write("more")
    expect(reminders).to_have_count(0 if granted else 1)
    assert page.evaluate("asked") == 1


FILL = """for (let size = 2 ** 22, i = 0; size >= 1; )
    try { localStorage[i++] = "x".repeat(size) } catch { size /= 2 }"""


@pytest.mark.parametrize(
    "script, word",
    [(FILL, "full"), (BLOCK_STORAGE, "blocked")],
    ids=["full", "blocked"],
)
def test_without_storage_the_reader_is_warned_and_can_save_a_file(
    page, site, script, word
):
    # Unwatched, because the theme fails on such storage.
    page.add_init_script(f"{IDLE_WORKER}; {script}")
    visit(page, f"{site}/{CHAPTER_1}")
    add_second_copy(page)
    box = Box(page)
    box.write("mine")
    expect(box.warning).to_contain_text(f"storage is {word}")
    warnings = page.locator(".work-keeping [role=alert]")
    expect(warnings).to_contain_text(f"storage is {word}")  # fails if there are two
    page.evaluate("second.update('exercises', '1.1', a => ({...a, code: a.code + 2}))")
    box.expect_text("mine2")
    assert save(page) == version_2(exercises={"1.1": answer("mine2")})
    questions = []

    def stay(dialog):
        questions.append(dialog.type)
        dialog.dismiss()

    page.on("dialog", stay)
    page.evaluate("location.reload()")
    box.expect_text("mine2")
    assert questions == ["beforeunload"]

    if word == "full":  # until there is room, where another tab has written meanwhile
        page.evaluate("localStorage.clear()")
        theirs = version_2(exercises={"1.1": answer("theirs")})
        put_in_storage(page, {f"{KEY}1.1": json.dumps(theirs)})
        Box(page, "1.2").write("more")
        expect(box.warning).to_be_empty()
        kept = json.loads(storage(page)[f"{KEY}1.1"])["sections"]["exercises"]["1.1"]
        assert texts_of(kept) == {"mine2", "theirs"}
