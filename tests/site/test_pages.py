"""Every page of the built site, as a reader meets it on a wide screen."""

import pytest
from playwright.sync_api import expect

from tests.site.browsing import (
    MOVE,
    OPEN_FOLDS,
    SITE,
    first_load_bytes,
    pages,
    serve,
    visit,
    watch,
)
from tools.notebooks import ROOT, read

# MathJax marks a syntax error with mjx-merror, and an unknown command in red.
BROKEN_MATH = """() => [
    ...document.querySelectorAll('mjx-merror, mjx-mtext[style*="red"]'),
    ...[...document.querySelectorAll("article .math")]
        .filter(math => !math.querySelector("mjx-container")),
    ...[...document.querySelectorAll("article :is(p, td)")].filter(text =>
        [...text.childNodes].some(n => n.nodeType === 3 && n.data.includes("$"))),
].map(found => found.textContent)"""


def sweep(slider):
    """Move a slider through all its positions and back; return the pictures shown."""
    opening, pictures = slider.input_value(), []
    for position in range(int(slider.get_attribute("max")) + 1):
        slider.evaluate(MOVE, position)
        pictures.append(slider.evaluate("s => s.closest('figure').firstChild.src"))
    slider.evaluate(MOVE, opening)
    return pictures


@pytest.mark.parametrize("address", pages())
def test_math_is_typeset_and_every_slider_step_changes_its_picture(new_page, address):
    page = new_page(address)
    page.evaluate(OPEN_FOLDS)  # a folded picture is never fetched
    assert page.evaluate(BROKEN_MATH) == []
    source = (ROOT / address).with_suffix(".ipynb")
    cells = read(source).cells if source.exists() else []
    calls = sum(f"\n{c.source}".count("\nexplore(") for c in cells)
    assert page.locator("figure.explorer:has(input)").count() == calls
    for picture in page.locator("article img:not(.strip *)").all():
        picture.scroll_into_view_if_needed()
        picture.evaluate("picture => picture.decode()")
        assert len(picture.get_attribute("alt").split()) >= 8
    for slider in page.locator("figure.explorer input").all():
        slider.scroll_into_view_if_needed()
        pictures = sweep(slider)  # frames are named by their content
        assert all(a != b for a, b in zip(pictures, pictures[1:])), slider.evaluate(
            "s => s.labels[0].textContent"
        )
        before = slider.get_attribute("aria-valuetext")
        slider.press("ArrowRight" if slider.input_value() == "0" else "ArrowLeft")
        assert slider.get_attribute("aria-valuetext") != before


def test_faults_are_noticed(browser, site, tmp_path):
    (tmp_path / "bad.html").write_text(
        f'<article><p>$x</p><img src="{site}/_static/favicon.svg"></article>'
        "<script>missing()</script>"
    )
    page = browser.new_page()
    with serve(tmp_path) as origin:  # to this page, our own site is outside
        faults = watch(page, origin)
        visit(page, f"{origin}/bad.html")
    assert {"outside request", "script error"} <= {f.split(":")[0] for f in faults}
    assert page.evaluate(BROKEN_MATH) == ["$x"]


@pytest.mark.parametrize("tex", [r"\frac{1}", r"\nosuchcommand"])
def test_broken_math_is_noticed(new_page, tex):
    page = new_page("book/appendix/notation.html")
    add = "tex => document.querySelector('article').append(MathJax.tex2chtml(tex))"
    page.evaluate(add, tex)
    assert page.evaluate(BROKEN_MATH)


def test_the_first_screen_has_a_slider_that_plays(new_page):
    page = new_page("book/intro.html")
    slider = page.get_by_role("slider")
    expect(slider).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Play").click()
    expect(slider).to_have_value(slider.get_attribute("max"), timeout=30_000)
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_sliders_work_from_a_file(browser, site):
    page = browser.new_page()
    visit(page, (SITE / "book/intro.html").as_uri())
    assert len(set(sweep(page.get_by_role("slider")))) > 2


def test_the_opening_frame_shows_without_javascript(browser, site):
    page = browser.new_page(java_script_enabled=False)
    page.goto(f"{site}/book/intro.html")
    assert page.locator("figure img").evaluate("picture => picture.naturalWidth") > 0
    expect(page.get_by_role("slider")).to_be_disabled()


@pytest.mark.parametrize("address", pages())
def test_a_page_loads_under_2_mb_before_scrolling(new_page, address):
    assert first_load_bytes(new_page(address)) < 2e6
