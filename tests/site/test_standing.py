"""An exercise's mark says truly how it was solved, and with which text."""

from playwright.sync_api import expect

from tests.site.answering import CHAPTER_1, Box, exercise_pages
from tests.site.browsing import visit
from tests.site.handlers import WithoutMath
from tests.site.keeping import load, save, version_1
from tools.marks.saved import HELPED, PASSED_TEXT, code_to_mark

HANDLER = WithoutMath


def test_a_verdict_and_a_mark_belong_to_their_text(browser, site):
    with browser.new_context() as context:
        page, other_tab = context.new_page(), context.new_page()
        for each in (page, other_tab):
            visit(each, f"{site}/{CHAPTER_1}")
        box = Box(page)
        solution = box.cells.solution
        assert "not attempted" in box.check()
        expect(box.mark).to_be_empty()
        expect(box.earlier).to_be_hidden()

        box.solve()
        Box(other_tab).write("return 0")
        box.expect_text("return 0")
        expect(box.status).to_have_text("")
        other_tab.close()

        box.bring_back(solution)
        assert box.check().endswith("correct.\n")
        load(page, version_1({"1.1": {"code": "0", "solved": True}}), "replaced")
        expect(box.status).to_have_text("")

        assert "no verdict" in box.check()
        page.reload()
        expect(box.mark).to_have_text("An earlier text passed")
        assert code_to_mark(save(page), "1.1") == (solution, [PASSED_TEXT])
        box.bring_back(solution)
        expect(box.mark).to_have_text("✓ Solved")
        assert box.earlier_texts() == ["0", "return 0"]


def test_an_answer_that_was_seen_is_told_apart(new_page):
    page = new_page(CHAPTER_1)
    alone, looked, revealed, unmoved = (Box(page, f"1.{n}") for n in (1, 2, 3, 4))
    helped = "Solved after seeing the answer"

    # None of these shows a solution. A text fragment finds words as Ctrl-F does.
    alone.frame.locator("xpath=preceding-sibling::details/summary").click()
    page.pdf()
    page.goto(f"{page.url}#:~:text=would%20not%20change%20the%20order")
    assert "part:" not in alone.check('check("1.1", lambda *_: 0, reveal=True)')
    alone.solve()
    alone.solution.locator("summary").click()
    expect(alone.solution.locator("pre").first).to_be_visible()
    alone.solve()

    looked.solution.locator("summary").click()
    expect(looked.mark).to_have_text("Answer seen, not solved yet")
    looked.button("Reset").click()
    looked.check(looked.cells.solution)
    expect(looked.mark).to_have_text(helped)
    looked.write("other")
    expect(looked.mark).to_contain_text("An earlier text passed, after seeing")

    spelling = 'by_hand, **{"rev" + "eal": 1})'
    asking = revealed.cells.starter.replace("by_hand)", spelling)
    assert "0.63" in revealed.check(asking)
    revealed.check(revealed.cells.solution)
    expect(revealed.mark).to_have_text(helped)

    unmoved.check(f"# reveal=True\n{unmoved.cells.solution}")
    expect(unmoved.mark).to_have_text("✓ Solved")

    count = page.locator(".bd-sidenav .current > .exercise-count")
    expect(count).to_have_text(f"2/{len(exercise_pages()[CHAPTER_1])}")
    assert "2 more after seeing the answer" in count.get_attribute("aria-label")
    assert code_to_mark(save(page), "1.3") == (revealed.cells.solution, [HELPED])


def test_a_derivation_is_a_solution_but_an_answer_in_words_is_not(new_page, site):
    page = new_page("lectures/guestrin.html", python=False)
    page.get_by_text("Answer in words").first.click()
    visit(page, f"{site}/book/neighbors/03-how-good-can-it-get.html")
    page.get_by_text("Solution: the derivation").first.click()
    expect(page.locator("[data-exercise]", has_text="Answer seen")).to_have_count(1)
    page.go_back()
    expect(Box(page, "G.1").mark).to_be_empty()
