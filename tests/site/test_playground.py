"""The playground as a reader uses it. Each test starts Python, so each does much."""

import re

import numpy as np
from playwright.sync_api import expect

from coursekit.notebook import plots
from tests.edition import require
from tests.site.accessibility import serious_violations
from tests.site.answering import CHAPTER_1, PATIENCE
from tests.site.browsing import PHONE, SITE, TOUCH, serve, visit
from tests.site.handlers import cut, faulty
from tests.site.playing import PLAYGROUND, Playground
from tests.site.screens import sticking_out
from tests.web.playground.states import printed_errors

require(PLAYGROUND)


def both_errors(playground):
    return playground.rest().neighbors.errors() + playground.network.errors()


def test_there_is_a_picture_in_the_books_colors_before_python_loads(new_page):
    page = new_page(PLAYGROUND)
    playground = Playground(page)
    playground.expect_points(200)
    assert [playground.neighbors.color(0.9, up) for up in (0.1, 0.9)] == [
        "blue",
        "orange",
    ]
    style = "(box, i) => getComputedStyle(box).getPropertyValue(`--plot-class-${i}`)"
    assert (
        tuple(playground.box.evaluate(style, i) for i in range(3)) == plots.COLORS[:3]
    )
    assert page.workers == [] and playground.box.get_by_role("slider").count() == 1


def test_draw_train_share_and_replay(new_page):
    page = new_page(PLAYGROUND, permissions=["clipboard-read", "clipboard-write"])
    playground = Playground(page)
    near, net = playground.neighbors, playground.network
    playground.press("Green")
    net.click(0.9, 0.9)  # before Python has loaded
    playground.expect_points(201)
    assert near.color(0.95, 0.95) == "green"
    near.drag((0.9, 0.9), (0.1, 0.1))
    playground.expect_points(201)
    assert (near.color(0.95, 0.95), near.color(0.05, 0.05)) == ("orange", "green")
    playground.press("Erase")
    near.click(0.1, 0.1)
    playground.expect_points(200)
    playground.press("Undo")
    playground.press("Undo")  # the whole drag
    playground.expect_points(201)
    assert near.color(0.95, 0.95) == "green"

    playground.slide("Neighbors k", "3")
    page.mouse.move(*near.spot(0.92, 0.92))
    expect(playground.readout).to_contain_text(re.compile("■.33%, ▲.33%, ▲.33%"))

    untrained = net.errors(), [c.screenshot() for c in net.box.locator("canvas").all()]
    playground.press("Play")
    expect(net.status).to_contain_text(
        re.compile(r"Training error \d\."), timeout=PATIENCE
    )
    playground.press("Pause")
    epoch = playground.rest().epoch()
    playground.press("Step")
    assert playground.rest().epoch() == epoch + 1
    for canvas, before in zip(
        net.box.locator("canvas").all(), untrained[1], strict=True
    ):
        assert canvas.screenshot() != before

    playground.unfold().press("Copy the Python")
    errors = both_errors(playground)
    assert printed_errors(page.evaluate("navigator.clipboard.readText()")) == errors
    playground.press("Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == playground.address() and link.endswith("v=1")
    replay = Playground(new_page(link[link.index(PLAYGROUND) :]))
    assert both_errors(replay) == errors and replay.code() == playground.code()
    assert replay.epoch() == epoch + 1

    playground.press("Restart")
    assert playground.rest().epoch() == 0 and net.errors() == untrained[0]


def test_the_copied_python_prints_the_pages_errors_for_every_kind_of_model(new_page):
    page = new_page(PLAYGROUND)
    playground = Playground(page)
    for link in [
        "data=penguins&condense=1&standardize=1&metric=chebyshev&activation=relu&epoch=60",
        "data=mass&size=100&noise=0.2&k=21&weighting=tricube&width=kth&degree=1&epoch=9",
        "data=crash&k=all&weighting=gaussian&degree=2&batch=all&decay=0.001&epoch=500",
        "data=xor&noise=0.4&k=4&weighting=distance&hidden=&batch=1&epoch=20",
    ]:
        page.goto(f"{page.url.partition('#')[0]}#{link}&v=1")
        expect(playground.control("Data")).to_have_value(
            link[5:].partition("&")[0], timeout=PATIENCE
        )
        errors = both_errors(playground)
        assert len(errors) == 4 and printed_errors(playground.code()) == errors


def test_the_keyboard_draws_and_each_problem_gets_a_sentence(new_page):
    page = new_page(PLAYGROUND)
    playground = Playground(page)
    near, net = playground.neighbors, playground.network

    def press(*keys):
        for key in keys:
            near.canvas.press(key)
        playground.rest()

    playground.press("Clear")
    playground.expect_points(0)
    for panel in near, net:
        expect(panel.status).to_contain_text("no points yet")
        assert panel.color(0.2, 0.2) is None
    press("Enter")
    expect(net.status).to_contain_text(
        "1 point. All the training points are in one class"
    )
    press(*["ArrowRight"] * 4, "2")
    assert (near.color(0.1, 0.5), near.color(0.9, 0.5)) == ("blue", "orange")
    press("Space", *["ArrowLeft"] * 8, "Space")
    assert (near.color(0.1, 0.5), near.color(0.9, 0.5)) == ("orange", "blue")
    press("n", "Delete")
    playground.expect_points(1)
    press("Control+z")
    playground.slide("Neighbors k", "3")
    expect(near.status).to_contain_text(
        "k = 3 needs 3 points, but the training set has only 2"
    )
    assert near.color(0.1, 0.5) is None and net.color(0.1, 0.5)

    playground.slide("Neighbors k", "1")
    press("Shift+ArrowUp", "1", "ArrowUp", "2", "ArrowUp", "1")
    expect(near.status).to_contain_text(
        "5 points. Training error 0.0%. No points are held"
    )
    playground.press("Hold out")
    press("Enter")
    expect(near.status).to_contain_text("held-out error 100.0%")
    playground.unfold().press("Split again")
    expect(playground.box.locator("pre")).to_contain_text(
        re.compile(r"y_held = np.array\(\[\d, \d\]")
    )

    playground.choose("Data", "Motorcycle crash")
    playground.slide("Learning rate η", "10")
    playground.rest().press("Play")
    expect(net.status).to_contain_text("Training diverged")
    playground.slide("Learning rate η", "0.01")
    assert len(playground.rest().network.errors()) == 2


def test_pasted_text_stays_text_and_limits_and_damage_are_refused_in_words(new_page):
    page = new_page(PLAYGROUND)
    playground = Playground(page).unfold()
    markup = "<img src=x onerror=alert(1)>"
    assert "limit is 1,000" in playground.paste("1\t2\n" * 1001)
    assert f"Line 2 has “{markup}”" in playground.paste(f"1\t2\n{markup}\t3\n4\t5")
    playground.expect_points(200)
    rows = "".join(
        f"{i}\t{i % 37}\t{markup if i < 500 else '猫'}\r\n" for i in range(1000)
    )
    assert "1,000 points" in playground.paste(f"<b>a</b>\tb\tc\r\n{rows}")
    playground.press("Use these points")
    expect(playground.preview()).to_be_hidden()
    playground.expect_points(1000)
    page.mouse.move(*playground.neighbors.spot(0.2, 0.5))
    expect(playground.readout).to_contain_text(f"the prediction is {markup}")
    assert playground.box.locator("img, b").count() == 0
    playground.neighbors.click(0.98, 0.98)
    expect(playground.alert).to_contain_text("The limit is 1,000 points")

    link = playground.address()
    errors = both_errors(playground)
    middle = len(link) // 2
    for damaged in link[:middle], link[:middle] + link[middle + 8 :]:
        playground.press("Close")
        page.goto(damaged)
        expect(playground.alert).to_contain_text(re.compile("not opened.*damaged"))
    assert both_errors(playground) == errors
    page.locator("a.headerlink").last.dispatch_event("click")  # a section is no state
    playground.choose("Data", "XOR")
    playground.expect_points(200)
    page.goto(link)
    expect(page.get_by_role("button", name=markup)).to_be_visible()
    assert both_errors(playground) == errors and playground.alert.text_content() == ""


def test_a_finger_draws_and_drags_and_can_still_scroll(new_page):
    page = new_page(
        f"{PLAYGROUND}#data=xor&size=4&held=0&v=1", color_scheme="dark", **TOUCH
    )
    playground = Playground(page).rest()
    screen = page.context.new_cdp_session(page)
    near = playground.neighbors

    def touch(kind, *points):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)}
        )

    def swipe(start, end):
        """Return how far the page has scrolled."""
        path = np.linspace(near.spot(*start), near.spot(*end), 7)
        first, *others = [{"x": x, "y": y} for x, y in path.tolist()]
        before = page.evaluate("scrollY")
        touch("touchStart", first)
        for point in others:
            touch("touchMove", point)
        touch("touchEnd")
        playground.expect_points(5)
        return page.evaluate("scrollY") - before

    playground.press("Green")
    near.click(0.5, 0.1)
    playground.expect_points(5)
    assert swipe((0.5, 0.1), (0.5, 0.9)) == 0
    assert near.color(0.5, 0.97) == "green" != near.color(0.5, 0.03)
    playground.press("★ Star")
    near.click(0.5, 0.8)
    expect(playground.readout).to_contain_text("the prediction is Green")
    playground.press("Blue")
    assert swipe((0.5, 0.05), (0.5, 0.6)) > 50
    playground.unfold()
    assert page.viewport_size == PHONE and sticking_out(page) == []
    assert serious_violations(page) == []


def test_a_chapters_link_opens_its_setting(new_page):
    page = new_page(CHAPTER_1)
    page.locator("article").get_by_role("link", name="playground").first.click()
    playground = Playground(page)
    expect(playground.neighbors.status).to_contain_text("342 points", timeout=PATIENCE)
    expect(playground.control("Neighbors k")).to_have_attribute("aria-valuetext", "5")
    expect(playground.readout).to_contain_text("At (44, 17.5)")


def test_a_link_opens_even_if_the_page_writes_its_address_at_that_moment(new_page):
    page = new_page(PLAYGROUND)
    playground = Playground(page)
    playground.control("Neighbors k").evaluate("""slider => {
        location.hash = "data=crash&v=1";
        slider.value = 2;
        slider.dispatchEvent(new Event("input"));
    }""")
    expect(playground.control("Data")).to_have_value("crash", timeout=PATIENCE)
    assert playground.address().endswith("#data=crash&v=1")


def test_a_failed_download_is_explained_and_loses_no_point(page):
    handler = faulty("numpy-", cut)
    with serve(SITE, handler) as origin:
        visit(page, f"{origin}/{PLAYGROUND}")
        playground = Playground(page)
        playground.neighbors.click(0.9, 0.9)
        expect(playground.box).to_contain_text(
            "did not finish downloading", timeout=PATIENCE
        )
        expect(playground.neighbors.status).to_have_text("Waiting for Python…")
        handler.name = None
        playground.press("Try again")
        playground.expect_points(201)


def test_from_a_file_it_says_what_it_needs(page):
    visit(page, (SITE / PLAYGROUND).as_uri())
    expect(page.locator(".playground")).to_contain_text("make serve")
    expect(page.locator(".playground img")).to_be_visible()
