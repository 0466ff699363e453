"""The playground loses nothing of a reader's, and shows what the reader came for."""

import re

from playwright.sync_api import expect

from tests.edition import PAGES, require
from tests.site.browsing import PHONE, WIDE
from tests.site.playing import IN_VIEW, PLAYGROUND, Playground, in_view
from web.playground.computing import links
from web.playground.computing.points import points_of
from web.playground.computing.settings import SETTINGS

require(PLAYGROUND)

SMALL_PHONE = {"width": 360, "height": 640}
SMALL_LAPTOP = {"width": 1366, "height": 660}
CHAPTER_2 = "data=mass&k=5&query=48,3800&v=1"
LABELS = {name: setting.label for name, setting in SETTINGS.items()}
LABELS["hidden"] = "Hidden layers"
# All in one moment, which leaves no time to write the last change into the history.
SLIDE_AND_LEAVE = """(slider, link) => {
    for (const value of [slider.max, 0]) {
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
    }
    location.hash = link;
}"""


def copied(playground):
    playground.rest().press("Copy link")
    expect(playground.box).to_contain_text("Copied.")
    address = playground.page.evaluate("navigator.clipboard.readText()")
    return links.read(address.partition("#")[2])


def places(state):
    points = points_of(state)
    return sorted([*points.part("train")[0].tolist(), *points.part("held")[0].tolist()])


def test_the_first_screen_has_play_with_its_picture_and_the_markers_key(new_page):
    page = new_page(PLAYGROUND, python=False)
    playground = Playground(page)
    network = playground.network
    play = network.box.get_by_role("button", name="Play")
    key = network.box.get_by_text(re.compile("training.*held out"))
    for screen in WIDE, SMALL_LAPTOP, PHONE, SMALL_PHONE:
        page.set_viewport_size(screen)
        page.wait_for_function(IN_VIEW, arg=play.element_handle())  # the menu slides
        assert in_view(key) and in_view(network.canvas), screen
        if screen in (WIDE, SMALL_LAPTOP):
            assert in_view(playground.neighbors.canvas), screen


def test_a_drawing_is_kept_before_python_has_loaded_but_is_not_yet_copied(new_page):
    page = new_page(PLAYGROUND, python=False)
    playground = Playground(page)
    playground.press("Step")
    playground.press("Copy link")
    expect(playground.box).to_contain_text("Not copied")
    playground.press("Green")
    for spot in (0.1, 0.9), (0.9, 0.9):
        playground.neighbors.click(*spot)
    playground.press("Copy link")
    expect(playground.box).to_contain_text("Not copied")
    page.reload()
    expect(playground.neighbors.status).to_have_text("Waiting for Python…")
    assert playground.neighbors.color(0.9, 0.9) == "green"


def test_points_outlast_a_new_split_a_challenge_and_the_browsers_buttons(new_page):
    page = new_page(
        f"{PLAYGROUND}#data=penguins&k=3&v=1",
        permissions=["clipboard-read", "clipboard-write"],
    )
    playground = Playground(page).rest().unfold()
    page.keyboard.press("Control+z")
    playground.expect_points(342)

    for key in [*["n", "Delete"] * 3, "p", "p", "p", "Space", "ArrowUp", "Space"]:
        playground.neighbors.canvas.press(key)
    drawn = places(copied(playground))
    assert len(drawn) == 339
    playground.control("Held out").press("Home")
    expect(playground.rest().neighbors.status).to_contain_text("No points are held")
    playground.control("Held out").press("End")
    playground.press("New sample")
    playground.control("Size").press("ArrowLeft")
    playground.rest().control("Size").press("End")
    own = copied(playground)
    assert (own.held, own.seed) == (50, 1) and places(own) == drawn

    page.locator("a.headerlink").last.dispatch_event("click")
    playground.control("Challenge").select_option("vote")
    playground.control("Challenge").select_option("units")
    page.locator("a.headerlink").nth(1).dispatch_event("click")
    page.reload()
    expect(playground.control("Challenge")).to_have_value("units")
    playground.control("Challenge").select_option("")
    assert copied(playground) == own
    page.go_back()  # to the other heading
    assert copied(playground) == own

    playground.control("Challenge").select_option("units")
    playground.control("Data").select_option("penguins")
    assert copied(playground) == own
    playground.choose("Data", "XOR")
    expect(playground.alert).to_contain_text("Your own points were cleared")
    playground.press("Undo")
    assert copied(playground) == own

    playground.open("data=crash&v=1")
    page.keyboard.press("Control+z")
    playground.expect_points(133)
    page.go_back()
    expect(playground.control("Data")).to_have_value("penguins")
    assert copied(playground) == own
    page.go_forward()
    expect(playground.control("Data")).to_have_value("crash")

    playground.rest().control("Challenge").select_option("units")
    playground.choose("Data", "XOR")
    assert copied(playground) == links.read("data=xor&v=1")

    playground.control("Challenge").select_option("units")
    playground.unfold().paste("x\ty\n1\t2\n3\t5\n4\t7\n6\t1")
    playground.press("Use these points")
    expect(playground.control("Data")).to_have_value("curve")
    playground.control("Held out").press("Home")
    pasted = copied(playground)
    assert (pasted.k, places(pasted)) == (1, [[1], [3], [4], [6]])


def test_back_returns_a_change_made_just_before_a_link_was_followed(new_page):
    page = new_page(
        f"{PLAYGROUND}#data=xor&v=1",
        permissions=["clipboard-read", "clipboard-write"],
    )
    playground = Playground(page).rest().unfold()
    playground.control("Held out").evaluate(SLIDE_AND_LEAVE, "data=crash&v=1")
    playground.expect_points(133)
    page.go_back()
    expect(playground.control("Data")).to_have_value("xor")
    assert copied(playground) == links.read("data=xor&held=0&v=1")


def test_what_a_link_of_the_book_sets_is_in_view(new_page):
    book = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    found = {CHAPTER_2, *re.findall(r"playground\.md#(data=[^)]*)\)", book)}
    page = new_page(PLAYGROUND, viewport=SMALL_PHONE)
    playground = Playground(page)
    for link in sorted(found):
        playground.open(link)
        names = re.findall(r"(\w+)=", link)
        if link == CHAPTER_2:
            names.append("standardize")  # its sentence asks for this
        labels = [LABELS[name] for name in names[1:] if name in LABELS]
        for label in labels:
            assert in_view(playground.control(label)), (link, label)
        if "challenge" in names:  # its goal leaves room for only a part of the picture
            assert in_view(playground.box.locator(".playground-goal")), link
        else:
            panels = playground.neighbors, playground.network
            assert any(in_view(panel.canvas) for panel in panels), link

    playground.open("data=xor&standardize=1&v=1")
    fold = playground.neighbors.box.locator("details")
    expect(fold).not_to_contain_text("Standardize")
    fold.locator("summary").click()
    expect(fold).to_contain_text("Standardize")
