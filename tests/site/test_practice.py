"""The practice page judges each part, and the progress page tells the truth."""

import json
import math

from playwright.sync_api import expect

from tests.edition import require
from tests.released.records import recorded
from tests.site.browsing import TOUCH, visit
from tests.site.keeping import BLOCK_STORAGE
from tests.site.practicing import (
    PRACTICE,
    PROGRESS,
    Problem,
    as_typed,
    choose,
    pool,
    redo_list,
)

CHAPTER_5 = "book/neighbors/05-kernel-regression.html"
KERNEL = f"{PRACTICE}#problem=kernel"

require(PRACTICE, PROGRESS, CHAPTER_5)


def second_tab(page, address):
    """Pages of one browser share their storage only within a context."""
    with page.expect_popup() as popup:
        page.evaluate("address => open(address)", address)
    return popup.value


def signs(page, start):
    return page.get_by_role("link", name=start).last.get_attribute("aria-label")


def test_a_slip_is_named_and_its_topic_stays_until_it_is_solved_alone(new_page, site):
    page = new_page(KERNEL)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    problem = Problem(page).of_kind("kernel")
    progress = second_tab(page, f"{site}/{PROGRESS}")
    given = json.loads(problem.given)
    w = [math.exp(-(((x - given["q"]) / given["K"]) ** 2)) for x in given["x"]]
    weighted = sum(w_i * y_i for w_i, y_i in zip(w, given["y"]))

    problem.field("prediction").fill("<b>six</b>")
    problem.press("Check")
    expect(problem.status).to_have_text("(a) cannot be read. (b) is not answered.")
    assert redo_list(progress) == []

    problem.field("prediction").fill(f"{weighted:.3f}".replace(".", ","))
    problem.field("wide").fill(f"{sum(given['y'])}／４")
    problem.field("wide").press("Enter")
    expect(problem.field("wide")).to_have_attribute("aria-invalid", "false")
    expect(problem.field("prediction")).to_have_attribute("aria-invalid", "true")
    expect(problem.form).to_contain_text("sum of the weights")
    expect(progress.locator("[data-redo=kernel]")).to_contain_text("Let every point")

    problem.field("prediction").fill("1")
    assert problem.field("prediction").get_attribute("aria-invalid") is None
    page.reload()
    assert json.loads(problem.given) == given
    expect(problem.field("prediction")).to_have_value("1")
    problem.solve()
    expect(problem.status).to_contain_text("not at the first try")
    expect(
        progress.get_by_label("(a) solved with help, (b) solved alone")
    ).to_be_visible()
    assert redo_list(progress) == ["kernel"]

    progress.get_by_role("link", name="New problem").click()
    fresh = Problem(progress).of_kind("kernel")
    assert json.loads(fresh.given) != given
    expect(problem.form).to_have_attribute("data-given", fresh.given)
    fresh.solve()
    expect(fresh.status).to_have_text("Every part is right, with no help.")
    progress.go_back()
    assert redo_list(progress) == []
    assert [url for url in requests if url.endswith((".wasm", ".zip"))] == []


def test_a_working_counts_as_help_for_its_part_and_those_before(new_page, site):
    page = new_page(KERNEL)
    problem = Problem(page).of_kind("kernel")
    assert "Sum" not in problem.form.text_content()
    for opened, expected in [(0, "(b) solved alone"), (1, "(b) solved with help")]:
        problem.form.get_by_text("Show the working").nth(opened).click()
        expect(problem.form.get_by_role("link")).to_have_text("Let every point vote")
        page.reload()
        problem.solve()
        visit(page, f"{site}/{PROGRESS}")
        assert signs(page, "A kernel estimate").endswith(f"with help, {expected}")
        page.get_by_role("link", name="New problem").click()


def test_every_version_comes_before_any_comes_again(new_page):
    page = new_page(KERNEL)
    Problem(page).of_kind("kernel")
    givens = page.evaluate("""() => Array.from({length: 102}, () => {
        const form = document.querySelector("[data-problem]");
        form.querySelector(".practice-buttons [type=button]").click();
        return form.dataset.given;
    })""")
    assert len(set(givens[:100])) == len(pool("kernel")) == 100
    assert givens[100:] == givens[:2]


def test_a_missed_question_stays_until_a_later_problem_is_solved(new_page, site):
    page = new_page(KERNEL)
    Problem(page).of_kind("kernel").solve()
    visit(page, f"{site}/{CHAPTER_5}")
    question = page.locator('[data-question="5.1"]')
    for right in (False, True):
        question.locator(":checked").evaluate_all("s => s.forEach(i => i.click())")
        choose(question, right=right)
        question.get_by_role("button", name="Check").click()
    visit(page, f"{site}/{PROGRESS}")
    assert redo_list(page) == ["kernel"]
    assert signs(page, "Question 5.1") == "Question 5.1: solved with help"
    page.get_by_role("link", name="New problem").click()
    Problem(page).of_kind("kernel").solve()
    page.go_back()
    assert redo_list(page) == []


def test_the_progress_page_shows_the_answers_of_version_1(new_page):
    require("book/neighbors/01-nearest-neighbors.html")
    page = new_page(PROGRESS)
    stored = recorded("storage.json")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    expect(page.get_by_label("Exercise 1.1: solved alone")).to_be_visible()


def test_a_file_takes_practice_to_another_browser(new_page, site, tmp_path):
    page = new_page(KERNEL)
    problem = Problem(page).of_kind("kernel")
    given = problem.given
    problem.field("narrow").fill("-7")
    problem.press("Check")
    visit(page, f"{site}/{PROGRESS}")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save answers").click()
    download.value.save_as(tmp_path / "work.json")

    other = new_page(PROGRESS)
    other.locator("[type=file]").set_input_files(tmp_path / "work.json")
    expect(other.locator("[data-redo=kernel]")).to_be_visible()
    visit(other, f"{site}/{KERNEL}")
    assert Problem(other).given == given
    expect(Problem(other).field("narrow")).to_have_value("-7")


def test_a_finger_draws_a_boundary(new_page):
    require("book/neighbors/02-what-is-near.html")
    page = new_page(f"{PRACTICE}#problem=boundary", **TOUCH)
    problem = Problem(page).of_kind("boundary")
    [line] = [key for key in problem.keys().values() if key["type"] == "line"]
    paper = problem.form.locator(".practice-paper svg")

    def tap(x, y):
        """Aim by the numbers on the axes, and miss a little."""
        paper.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
        marks = [
            text.bounding_box()
            for text in paper.locator("text:text-is('0'), text:text-is('2')").all()
        ]
        across = sorted(box["x"] + box["width"] / 2 for box in marks)[-2:]
        down = sorted(box["y"] + box["height"] / 2 for box in marks)[:2]
        cell = (across[1] - across[0]) / 2
        assert cell > 30
        page.touchscreen.tap(across[0] + cell * x + 6, down[1] - cell * y - 6)

    tap(1, 1)
    problem.press("Undo")
    for x, y in zip(line["value"][::2], line["value"][1::2]):
        tap(x, y)
    problem.press("Check")
    expect(problem.field(line["name"])).to_have_attribute("aria-invalid", "false")
    expect(paper.locator(".practice-ink circle")).to_have_count(len(line["value"]) // 2)


def test_an_unknown_problem_is_named_as_text(new_page):
    page = new_page(f"{PRACTICE}#problem=<img src=x>")
    expect(page.get_by_role("alert").first).to_contain_text('no problem "<img src=x>"')
    expect(page.locator("[data-problem]")).to_be_visible()


def test_a_lost_connection_is_told_and_the_menu_still_works(page, site):
    page.route("**/kernel-*.bin", lambda route: route.abort(), times=1)
    visit(page, f"{site}/{KERNEL}")
    expect(page.get_by_text("This could not be loaded")).to_be_visible()
    page.get_by_label("Topic").select_option("kernel")
    Problem(page).of_kind("kernel")


def test_an_unfinished_problem_is_not_lost(new_page, site):
    page = new_page(KERNEL)
    problem = Problem(page).of_kind("kernel")
    given = problem.given
    keys = problem.keys()
    problem.enter({n: as_typed(keys[n], keys[n]["value"]) for n in ("narrow", "wide")})
    problem.field("prediction").fill("later")
    problem.press("Check")
    page.goto("about:blank")
    visit(page, f"{site}/{KERNEL}&new")
    assert problem.given == given
    problem.press("Another problem")
    expect(problem.field("prediction")).to_have_value("")
    page.get_by_role("button", name="Back to the last problem").click()
    assert problem.given == given
    expect(problem.field("prediction")).to_have_value("later")


def test_without_storage_it_works_and_says_so_in_view(page, site):
    page.add_init_script(BLOCK_STORAGE)
    visit(page, f"{site}/{KERNEL}")
    problem = Problem(page).of_kind("kernel")
    problem.solve()
    expect(problem.status).to_contain_text("with no help")
    expect(page.get_by_text("storage is blocked")).to_be_in_viewport()
