"""What Chromium puts on paper."""

import re

import pytest

from tests.needs import unavailable
from tools.chromium import chromium, find_chromium
from tools.sheets import pages
from tools.sheets.__main__ import main
from tools.sheets.versions import draw_versions

pytestmark = pytest.mark.slow

A4_TEXT = {"width": 673, "height": 1000}  # 178 mm wide
SECRET = "5e" * 16


@pytest.fixture(scope="module")
def page():
    if not find_chromium():
        unavailable("Chromium is not installed.")
    with chromium() as browser:
        page = browser.new_page(viewport=A4_TEXT)
        page.emulate_media(media="print")
        yield page


def printed(page, path):
    page.goto(path.as_uri())
    margin = {"top": "2cm", "bottom": "2cm"}  # room for the address
    return page.pdf(format="A4", margin=margin, display_header_footer=True)


def test_each_version_starts_a_new_page(page, tmp_path):
    # Two of these short sheets would fit on one page.
    main(["--versions", "5", "--chapters", "5", "--output", str(tmp_path)])
    pdf = printed(page, tmp_path / "sheets-1/students/all-versions.html")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 5


def test_the_files_address_does_not_reach_the_paper(page, tmp_path):
    def ink(html, name):
        path = tmp_path / f"{name}.html"
        path.write_text(html, "utf-8")
        return re.findall(rb"stream\n(.*?)endstream", printed(page, path), re.DOTALL)

    plain = "<title>Plain</title><p>No style of ours"
    sheet = pages.sheets(draw_versions(SECRET, 1, [5, 7]))
    assert ink(plain, "one") != ink(plain, "two")
    assert ink(sheet, "one") == ink(sheet, "two")


def test_nothing_is_wider_than_the_paper(page, tmp_path):
    main(["--versions", "12", "--secret", SECRET, "--output", str(tmp_path)])
    for name in ("all-versions", "all-keys", "answers"):
        [path] = tmp_path.rglob(f"{name}.html")
        page.goto(path.as_uri())
        too_wide = page.evaluate("""[...document.querySelectorAll("table, math, svg")]
            .filter(tag => tag.getBoundingClientRect().right > innerWidth + 1)
            .map(tag => tag.textContent)""")
        assert too_wide == []
