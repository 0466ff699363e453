"""Every lab of the book, and a reader's own pictures, in one Python in the page."""

import json

import pytest
from playwright.sync_api import expect

from coursekit.notebook.plots import BLUE, ORANGE
from tests.site import keeping
from tests.site.answering import PAINTED, Box, LabBox, address_of, exercise_pages
from tests.site.browsing import SITE, WIDE, visit, watch
from tests.site.handlers import WithoutMath
from tests.site.screens import on_a_dark_phone, resize, settle, sticking_out
from tools.labs import listed_labs

if not listed_labs():
    pytest.skip("This edition has no lab.", allow_module_level=True)

HANDLER = WithoutMath
FIRST = listed_labs()[0]
IMPORTS = "import numpy as np\nfrom coursekit import draw\n"
MARKUP = "<img src=x onerror=alert(1)> \\(x\\)"
# The color at a fraction of a canvas's width and height, without its opacity.
COLOR = """(canvas, [across, down]) => [...canvas.getContext("2d")
    .getImageData(across * canvas.width, down * canvas.height, 1, 1).data]"""
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def is_about(color, code):
    wanted = bytes.fromhex(code[1:])
    return all(abs(a - b) < 8 for a, b in zip(color, wanted))


@pytest.fixture(scope="module")
def box(browser, site):
    with browser.new_page(viewport=WIDE, color_scheme="light") as page:
        faults = watch(page, site)
        visit(page, f"{site}/{address_of(FIRST.path)}")
        yield LabBox(page)
    assert faults == []


@pytest.mark.parametrize("lab", listed_labs(), ids=lambda lab: lab.path.stem)
def test_a_lab_prints_the_native_numbers_and_draws(lab, box):
    assert box.check(lab.code) == lab.printed
    settle(box.page)
    assert box.pictures.evaluate_all(PAINTED) == [True] * lab.pictures


def test_regions_and_pixels_are_where_jupyter_has_them(box):
    box.check(
        f"{IMPORTS}draw.points([[0, 0], [4, 2]], [0, 1], model=lambda X: X[:, 1] > 1)\n"
        "draw.pictures([[1, 0, 0], [0, 0, -1]])"
    )
    settle(box.page)
    regions = box.frame.locator(".picture-plot")
    assert is_about(regions.evaluate(COLOR, [0.5, 0.2]), ORANGE)
    assert is_about(regions.evaluate(COLOR, [0.5, 0.7]), BLUE)
    pixels = box.frame.locator(".picture-tiles canvas")
    assert is_about(pixels.evaluate(COLOR, [0.1, 0.1]), ORANGE)
    assert is_about(pixels.evaluate(COLOR, [0.9, 0.9]), BLUE)
    size = pixels.bounding_box()
    assert size["width"] / size["height"] == pytest.approx(3 / 2, abs=0.01)


def test_pictures_fit_a_dark_phone_and_their_labels_stay_text(box):
    box.check(
        f"{IMPORTS}text = {MARKUP!r} + 'W' * 500\n"
        "draw.curves({text: [1, 2]}, title=text)\n"
        "draw.pictures({text: [[1]]})\n"
        "draw.bars({text: 1})"
    )
    with on_a_dark_phone(box.page):
        assert sticking_out(box.page) == []
        ink = box.frame.locator(".picture-tiles canvas").evaluate(COLOR, [0.5, 0.5])
        assert min(ink) > 200
    box.page.emulate_media(color_scheme="light")
    resize(box.page, WIDE)
    assert box.pictures.count() == 3 and box.frame.locator("img").count() == 0
    for picture in box.pictures.all():
        assert MARKUP in picture.text_content()
        assert MARKUP in picture.get_attribute("aria-label")


@pytest.mark.parametrize(
    "code, words, pictures",
    [
        ("draw.curves([1, np.nan])", "position 1 is nan", 0),
        ("draw.points(np.zeros((10**6, 2)))", "1,000,000 points in a picture", 0),
        ("for i in range(1000): draw.bars([i])", "draw them once, after it", 20),
        ("import matplotlib.pyplot as plt", "write `from coursekit import draw`", 0),
        ("help(draw.curves)", "The axes that are logarithmic", 0),
        ("from coursekit.notebook import plots", "from coursekit import draw", 0),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_old_picture(
    code, words, pictures, box
):
    assert words in box.check(IMPORTS + code)
    assert box.pictures.count() == pictures


def test_a_pasted_table_keeps_its_tabs_in_a_string(box):
    box.write('print(repr("""\n"""))')
    box.field.press("Control+End")
    box.field.press("Home")
    box.field.evaluate(PASTE, "\ta\r\n1\u00a0000\t2\r\n")
    assert box.check() == "'\\n\\ta\\n1\\xa0000\\t2\\n'\n"


def test_an_exercises_box_draws_too(box):
    exercise = Box(box.page, exercise_pages()[address_of(FIRST.path)][0])
    code = f"{IMPORTS}draw.curves([1, 2])\n{exercise.cells.solution}"
    assert exercise.check(code).endswith(": correct.\n")
    settle(box.page)
    assert exercise.pictures.evaluate_all(PAINTED) == [True]


def test_stop_keeps_what_was_drawn_until_then(box):
    box.write(f"{IMPORTS}draw.bars([1], title='So far')\nwhile True: pass")
    box.button("Run").click()
    expect(box.pictures).to_contain_text(["So far"])
    box.button("Stop").click()
    assert box.wait().startswith("Stopped.") and box.pictures.count() == 1


def test_a_readers_text_is_kept_in_the_browser_and_in_a_file(new_page):
    page = new_page(address_of(FIRST.path), python=False)
    box = LabBox(page)
    number = box.frame.get_attribute("data-lab")
    box.write("mine = 1")
    expect(box.status).to_contain_text("from before your last edit")
    page.reload()
    box.expect_text("mine = 1")
    expect(box.status).to_contain_text("comes from the original code")
    saved = keeping.save(page)
    assert saved["sections"] == {"labs": {number: {"code": "mine = 1", "earlier": []}}}

    other = json.loads(json.dumps(saved).replace("mine", "other"))
    keeping.load(page, other, f"This replaced what you had for lab {number}.")
    box.expect_text("other = 1")
    box.button("Reset").click()
    expect(box.status).to_have_text(f"{FIRST.printed}The starter is back.")
    assert box.pictures.count() == FIRST.pictures
    assert box.earlier_texts() == ["other = 1", "mine = 1"]


def test_from_a_file_the_lab_shows_its_code_and_its_picture(page):
    visit(page, (SITE / address_of(FIRST.path)).as_uri())
    lab = page.locator("[data-lab]")
    expect(lab).to_contain_text(FIRST.code.partition("\n")[0])
    expect(lab).to_contain_text("make serve")
    expect(lab.get_by_text("press Run")).to_be_hidden()
    picture = lab.get_by_role("img").first
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
