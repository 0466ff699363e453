"""Answering an exercise on the site: the editor, the output, and Python's start."""

import time

import pytest
from playwright.sync_api import expect

from tests.edition import require
from tests.site.accessibility import RULES_OF_APPEARANCE, serious_violations
from tests.site.answering import CHAPTER_1, PATIENCE, Box
from tests.site.browsing import PHONE, SITE, serve, visit, watch
from tests.site.launching import launched
from tests.site.screens import on_a_dark_phone, sticking_out
from tools.notebooks import ROOT

require(CHAPTER_1)

NO_DIVISION = """def knn_average(X, y, q, k):
    return y[((X - q) ** 2).sum(axis=1).argsort()[:k]].sum()
check("1.1", knn_average)"""


def test_slips_errors_and_output_are_shown_as_text(new_page):
    page = new_page(CHAPTER_1)
    box = Box(page)
    assert box.check(NO_DIVISION).endswith("did not divide by k.\n")
    expect(box.mark).to_have_text("Not solved yet")

    shown = box.check('print("1%\\r<b>$x$</b> 近邻", end="")\nnp.ones(2).sum(axis=1)')
    assert shown.startswith("<b>$x$</b> 近邻\nTraceback")
    assert "line 2, in <module>\n    np.ones(2).sum(axis=1)" in shown
    assert shown.count("File") == 1 and "axis 1 is out of bounds" in shown
    assert box.status.locator("b, mjx-container").count() == 0
    for code, words in [
        ("input()", "no keyboard input"),
        ("import matplotlib", "No module named 'matplotlib'\nThe site has no"),
        ("[np.empty(2**27) for _ in range(5)]", "MemoryError"),
    ]:
        assert words in box.check(code)

    by_hand = Box(page, "1.3")
    guess = by_hand.cells.starter.replace('red": ...', 'red": 0')
    assert "0.63" not in by_hand.check(guess) and "reveal=True" in by_hand.wait()
    assert "0.63" in by_hand.check(guess.replace("by_hand)", "by_hand, reveal=True)"))


def test_python_loads_at_the_first_key_and_from_a_sub_path(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with serve(SITE.parent) as origin:
        faults = watch(page, f"{origin}/html")
        visit(page, f"{origin}/html/{CHAPTER_1}")
        page.wait_for_load_state("networkidle")
        assert not [url for url in fetched if "editor-" in url]
        box = Box(page).reach()
        assert not page.workers and not [url for url in fetched if "pyodide" in url]
        with page.expect_worker():
            box.field.press("#")
        box.button("Check").click()
        expect(box.frame.get_by_role("progressbar")).to_be_visible()
        box.wait()
        box.solve()
    assert faults == []


def test_the_keyboard_is_enough(new_page):
    page = new_page(CHAPTER_1)
    box = Box(page).reach()
    keys = page.keyboard
    box.button("Check").focus()
    keys.press("Shift+Tab")
    expect(box.field).to_be_focused()
    keys.press("Tab")  # passing through changes nothing
    expect(box.button("Check")).to_be_focused()
    box.expect_text(box.cells.starter)

    keys.press("Shift+Tab")
    keys.press("Control+a")
    keys.type("def halve(values):\nreturn 1 / 2 * val")
    for typed, offered in [
        (" + np.linalg.nor", "values"),
        ("\nche", "norm"),
        ("", "check"),
    ]:
        expect(page.get_by_role("option").first).to_have_text(offered)
        keys.press("Tab")
        keys.type(typed)
    keys.press("Shift+Tab")
    keys.press("Tab")
    keys.press("Tab")
    box.expect_text(
        "def halve(values):\n    return 1 / 2 * values + np.linalg.norm\n        check"
    )
    expect(box.frame.locator(".tok-keyword").first).to_have_text("def")
    keys.press("Shift+Enter")
    expect(box.status).to_contain_text("IndentationError", timeout=PATIENCE)
    keys.press("Escape")
    keys.press("Tab")
    expect(box.button("Check")).to_be_focused()


def test_esc_and_tab_always_leave_the_editor(new_page):
    page = new_page(CHAPTER_1, python=False)
    page.clock.install()
    box = Box(page).reach()
    keys = page.keyboard
    for text, key, suggestions in [("np.linal", "g", 1), ("text", "Control+a", 0)]:
        box.write(text)
        keys.press(key)
        expect(page.get_by_role("option")).to_have_count(suggestions)
        keys.press("Escape")
        page.clock.fast_forward(10_000)
        keys.press("Tab")
        expect(box.button("Check")).to_be_focused()


def test_suggestions_do_not_cover_the_buttons_after_leaving_or_checking(new_page):
    page = new_page(CHAPTER_1, python=False, viewport=PHONE)
    box = Box(page).reach()
    suggestions = box.frame.get_by_role("listbox")
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    box.field.fill("one")
    page.clock.run_for(1000)
    expect(suggestions).to_be_visible()
    page.keyboard.press("Escape")
    box.field.fill("on")
    box.button("Reset").focus()  # in the moment before the list opens
    page.clock.run_for(1000)
    expect(suggestions).to_have_count(0)

    for wait in (1000, 0):  # Shift-Enter, with the list open and before it opens
        box.field.fill("one" if wait else "on")
        page.clock.run_for(wait)
        expect(suggestions).to_have_count(1 if wait else 0)
        page.keyboard.press("Shift+Enter")
        page.clock.run_for(1000)
        expect(suggestions).to_have_count(0)


def test_pasted_tabs_and_hard_spaces_become_spaces(new_page):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = new_page(CHAPTER_1, python=False, permissions=clipboard)
    box = Box(page)
    box.write("")
    page.evaluate("text => navigator.clipboard.writeText(text)", "if\xa01:\n\t\ta = 1")
    box.field.press("Control+v")
    box.expect_text("if 1:\n        a = 1")


def test_a_verdict_comes_into_view_and_belongs_to_the_checked_text(new_page):
    box = Box(new_page(CHAPTER_1))
    box.write(f"import time\ntime.sleep(2)\n{box.cells.solution}")
    box.button("Check").click()
    box.write("other")
    assert box.wait().endswith("correct.\nThat output is from before your last edit.")
    expect(box.mark).to_have_text("An earlier text passed")

    box.write("\n" * 60 + 'print("a", end="\\r")')
    box.field.press("Control+Home")
    box.field.press("Shift+Enter")
    assert box.wait().startswith("a") and "last edit" not in box.wait()
    expect(box.status).to_be_in_viewport(ratio=0.9)
    box.field.press("#")
    expect(box.status).to_contain_text("before your last edit")


def test_editors_and_verdicts_fit_and_are_accessible(new_page):
    page = new_page(CHAPTER_1)
    Box(page, "1.3").solve()
    Box(page, "1.2").check("print(*range(999), 'x' * 999, sep='\\n')")
    Box(page).write("an earlier text " * 20)
    Box(page).check(NO_DIVISION)
    Box(page).earlier.locator("summary").click()
    Box(page, "1.4").solution.locator("summary").click()
    Box(page, "1.4").check(Box(page, "1.4").cells.solution)
    assert sticking_out(page) == []
    assert serious_violations(page, RULES_OF_APPEARANCE) == []
    with on_a_dark_phone(page):
        assert sticking_out(page) == []
        assert serious_violations(page) == []
    expect(Box(page).field).to_have_accessible_name("Your answer to exercise 1.1")


@pytest.mark.parametrize("scripts", [True, False], ids=["from a file", "no JavaScript"])
def test_otherwise_the_page_reads_and_says_how_to_answer(browser, site, scripts):
    page = browser.new_page(java_script_enabled=scripts)
    messages = []
    page.on("console", lambda message: messages.append(message))
    page.goto((SITE / CHAPTER_1).as_uri() if scripts else f"{site}/{CHAPTER_1}")
    box = Box(page)
    for words in ["def knn_average", "not attempted yet", "make serve"]:
        assert words in box.frame.inner_text()
    assert box.field.count() == box.button("Check").count() == 0
    assert [message.text for message in messages if message.type == "error"] == []
    page.close()


def test_make_serve_opens_a_site_that_checks(page):
    # The book is built and the environment is in use: make must touch neither.
    command = ["make", "--assume-old=book", "--assume-old=.venv/installed", "serve"]
    with launched([*command, "PORT=0"], ROOT, {}) as opened:
        page.goto(opened)
        page.get_by_role("link", name="1. Nearest neighbors").first.click()
        Box(page).solve()
