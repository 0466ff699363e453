"""Whatever goes wrong with Python, the page lives, says so, and keeps the text."""

import pytest
from playwright.sync_api import expect

from tests.site.answering import CHAPTER_1, PATIENCE, Box
from tests.site.browsing import SITE, serve, visit
from tests.site.handlers import WithoutMath, cut, faulty, zeroed
from tests.site.playing import PLAYGROUND

HANDLER = WithoutMath
ENDLESS = 'print("begun", end="")\nwhile True:\n    pass'
# Each call passes through C, so the browser's own stack runs out.
CRASH = """import sys
sys.setrecursionlimit(10**7)
def f(n):
    return sorted([n], key=f)
f(0)"""
# Its Python never finishes loading.
COUNTED_WORKER = """window.workers = 0;
window.Worker = class { constructor() { workers++ } postMessage() {} terminate() {} }"""


def test_stop_ends_an_endless_loop_and_the_next_in_line_runs(new_page):
    page = new_page(CHAPTER_1)
    page.clock.install()
    box = Box(page)
    other = Box(page, "1.3")
    expect(box.button("Stop")).to_be_disabled()
    box.write(ENDLESS)
    box.button("Check").click()
    expect(box.status).to_contain_text("begun", timeout=PATIENCE)
    other.button("Check").click()
    expect(other.status).to_contain_text("Waiting for exercise 1.1")
    page.clock.fast_forward(10_000)
    expect(box.status).to_contain_text("press Stop")
    box.button("Stop").click()
    assert "Stopped" in box.wait()
    assert "not attempted" in other.wait()
    box.expect_text(ENDLESS)
    box.solve()


def test_a_flood_is_cut_and_its_last_lines_outlast_stop(new_page):
    box = Box(new_page(CHAPTER_1))
    whole = "x" * 9900 + "\nExercise 1.1: correct.\n"
    assert box.check(f"print('x' * 9900)\n{box.cells.solution}") == whole
    shown = box.check(f"print(0, '9' * 10**6)\n{box.cells.solution}")
    assert shown.startswith("0 9") and shown.endswith("9\nExercise 1.1: correct.\n")
    assert shown.count("Too much output") == 1 and len(shown) < 11_000

    for lines, forever in [(1000, "sum(range(10**12))"), (30_000, "while True: pass")]:
        box.write(f"for i in range({lines}): print('line', i + 1)\n{forever}")
        box.button("Check").click()
        expect(box.status).to_contain_text(f"line {lines}", timeout=PATIENCE)
        expect(box.status).not_to_contain_text("may be missing")
        box.button("Stop").click()
        assert box.wait().endswith(f"line {lines}\nStopped. Your text is unchanged.")

    box.write("while True:\n    print('x')")
    box.button("Check").click()
    expect(box.status).to_contain_text("Too much output", timeout=PATIENCE)
    box.button("Stop").click()
    assert len(box.wait()) < 11_000 and "Later lines may be missing" in box.wait()
    assert box.status.bounding_box()["height"] < 600


def test_deep_recursion_is_named_and_a_crash_restarts_python(page, site):
    visit(page, f"{site}/{CHAPTER_1}")  # unwatched, because Pyodide logs its crash
    box = Box(page)
    assert "calls itself too many times" in box.check("def f(): f()\nf()")
    for code in [CRASH, "import os\nos.abort()"]:
        assert "Python crashed" in box.check(code)
        box.expect_text(code)
    box.solve()


@pytest.mark.parametrize(
    "name, fault, words",
    [
        (".wasm", cut, "did not finish downloading"),
        ("numpy-", cut, "did not finish downloading"),
        ("pyodide.asm.mjs", cut, "did not finish downloading"),
        ("worker-", cut, "did not finish downloading"),
        (".wasm", zeroed, "cannot start Python"),
    ],
)
def test_a_failed_start_is_explained_and_check_tries_again(page, name, fault, words):
    handler = faulty(name, fault)
    with serve(SITE, handler) as origin:
        visit(page, f"{origin}/{CHAPTER_1}")
        box = Box(page)
        assert words in box.check("mine = 1")
        box.expect_text("mine = 1")
        handler.name = None
        box.solve()


def test_a_download_that_hangs_is_given_up(page, site):
    page.clock.install()
    page.route("**/worker-*", lambda route: None)
    visit(page, f"{site}/{CHAPTER_1}")
    box = Box(page)
    box.button("Check").click()
    expect(box.status).to_contain_text("Downloading")
    page.clock.fast_forward(60_000)
    assert "did not finish downloading" in box.wait()


def test_after_a_tab_died_while_python_loaded_it_waits_to_be_asked(browser, site):
    died = "closed while Python was loading"
    with browser.new_context() as context:
        context.add_init_script(COUNTED_WORKER)
        page, other = context.new_page(), context.new_page()
        visit(page, f"{site}/{CHAPTER_1}")
        Box(page).write("mine")
        visit(other, f"{site}/{CHAPTER_1}")  # a tab that is still loading has not died
        assert died not in other.locator(".exercise-toolbar").inner_text()
        # A tab that dies hears no event, so storage stays as it is at this moment.
        left_behind = page.evaluate("({...localStorage})")
        page.reload()  # nor has one that is left
        assert died not in page.locator(".exercise-toolbar").inner_text()

        page.evaluate("left => { Object.assign(localStorage, left) }", left_behind)
        visit(other, f"{site}/{PLAYGROUND}")
        expect(other.locator(".playground-bar")).to_contain_text(died)
        page.reload()
        expect(page.locator(".exercise-toolbar")).to_contain_text(died)
        Box(page).write("more")
        expect(Box(page).status).to_contain_text(died)
        again = other.get_by_role("button", name="Try again")
        for each, asking in [(page, Box(page).button("Check")), (other, again)]:
            assert each.evaluate("workers") == 0
            asking.click()
            assert each.evaluate("workers") == 1


def test_a_browser_without_workers_is_told(page, site):
    page.add_init_script("delete window.Worker")
    visit(page, f"{site}/{CHAPTER_1}")
    assert "cannot start Python" in Box(page).check("mine = 1")


def test_without_the_editor_a_plain_field_serves(page, site):
    page.route("**/editor-*", lambda route: route.abort())
    visit(page, f"{site}/{CHAPTER_1}")
    box = Box(page)
    box.field.fill(box.cells.solution)
    box.field.press("Shift+Enter")
    assert box.wait() == "Exercise 1.1: correct.\n"
    expect(box.frame).to_contain_text("The editor did not download")
