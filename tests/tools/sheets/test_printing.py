"""What Chromium puts on paper."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.needs import unavailable
from tools.chromium import chromium, find_chromium
from tools.sheets import pages
from tools.sheets.__main__ import main
from tools.sheets.answers import Line
from tools.sheets.problems import KINDS
from tools.sheets.versions import draw_versions

pytestmark = pytest.mark.slow

A4_TEXT = {"width": 673, "height": 1000}  # 178 mm wide
SECRET = "v2" + "5e" * 20
EXAM = pages.Exam("Learning", "3 May")

# The text before each mark of punctuation that begins a line.
STRANDED = r"""() => {
    const found = [];
    const range = document.createRange();
    for (const formula of document.querySelectorAll(".math")) {
        const text = formula.nextSibling;
        if (!/^[,.;:?!)]/.test(text?.nodeValue ?? "")) continue;
        range.setStart(text, 0);
        range.setEnd(text, 1);
        const left = range.getBoundingClientRect().left;
        if (left < formula.getBoundingClientRect().right - 1) {
            found.push(formula.textContent);
        }
    }
    return found;
}"""
HEIGHTS = "tags => tags.map(tag => tag.getBoundingClientRect().height)"


@pytest.fixture(scope="module")
def page():
    if not find_chromium():
        unavailable("Chromium is not installed.")
    with chromium() as browser:
        page = browser.new_page(viewport=A4_TEXT)
        page.emulate_media(media="print")
        yield page


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A set with all the problems."""
    output = tmp_path_factory.mktemp("sheets")
    arguments = ["--versions", "6", "--secret", SECRET, "--output", str(output)]
    main([*arguments, "--problems", *KINDS])
    return output / "sheets-1"


def printed(page, path, paper="A4"):
    page.goto(path.as_uri())
    margin = {"top": "2cm", "bottom": "2cm"}  # room for the address
    return page.pdf(format=paper, margin=margin, display_header_footer=True)


def test_each_version_starts_a_new_page(page, tmp_path):
    # Two of these short sheets would fit on one page.
    main(["--versions", "5", "--chapters", "5", "--output", str(tmp_path)])
    pdf = printed(page, tmp_path / "sheets-1/students/all-versions.html")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 5


@pytest.mark.parametrize(
    ("layout", "paper"), [(pages.sheets, "Letter"), (pages.keys, "A4")]
)
def test_each_page_has_its_versions_label_and_number(page, tmp_path, layout, paper):
    versions = draw_versions(SECRET, 2, [7, 5])
    path = tmp_path / "all.html"
    path.write_text(layout(versions, pages.Exam("A long title " * 8, "3 May")), "utf-8")
    pdf = PdfReader(io.BytesIO(printed(page, path, paper)))
    texts = [" ".join(side.extract_text().split()) for side in pdf.pages]
    labels = [re.search(r"version (\w{3}-\d\d)", text)[1] for text in texts]
    feet = list(zip(labels, [re.search(r"Page (\d)", text)[1] for text in texts]))
    numbers = range(1, len(texts) // 2 + 1)
    assert len(numbers) > 1
    assert feet == [(version.label, str(n)) for version in versions for n in numbers]
    assert "Problem 1" in texts[0]  # the heading is not left alone


def test_the_files_address_does_not_reach_the_paper(page, tmp_path):
    def ink(html, name):
        path = tmp_path / f"{name}.html"
        path.write_text(html, "utf-8")
        return re.findall(rb"stream\n(.*?)endstream", printed(page, path), re.DOTALL)

    plain = "<title>Plain</title><p>No style of ours"
    sheet = pages.sheets(draw_versions(SECRET, 1, [5, 7]), EXAM)
    assert ink(plain, "one") != ink(plain, "two")
    assert ink(sheet, "one") == ink(sheet, "two")


def test_nothing_is_wider_than_the_paper(page, folder):
    for name in ("all-versions", "all-keys", "answers"):
        [path] = folder.rglob(f"{name}.html")
        page.goto(path.as_uri())
        too_wide = page.evaluate("""[...document.querySelectorAll("table, math, svg")]
            .filter(tag => tag.getBoundingClientRect().right > innerWidth + 1)
            .map(tag => tag.textContent)""")
        assert too_wide == []


def test_no_line_begins_with_the_punctuation_after_a_formula(page, folder):
    page.goto(min(folder.glob("instructor/key-*")).as_uri())
    for width in range(150, 179, 4):
        page.add_style_tag(content=f"body {{ width: {width}mm; }}")
        assert page.evaluate(STRANDED) == []


def is_drawn(part):
    """Say whether the student works in a picture, and not in the frame."""
    return all(isinstance(answer, Line) for answer in part.answers.values())


def test_each_part_has_more_room_than_its_working_takes_in_print(page, folder):
    page.goto((folder / "students/all-versions.html").as_uri())
    rooms = page.eval_on_selector_all(".room", HEIGHTS)
    page.goto((folder / "instructor/all-keys.html").as_uri())
    # The student draws the cuts in the sheet's own figure.
    page.add_style_tag(content="figure { display: none; }")
    workings = page.eval_on_selector_all(".working", HEIGHTS)
    assert len(rooms) == len(workings) > 300
    parts = [
        part
        for version in draw_versions(SECRET, 6, list(KINDS))
        for problem in version.problems
        for part in problem.parts
    ]
    cramped = {
        part.question
        for part, room, working in zip(parts, rooms, workings, strict=True)
        if room <= working and not is_drawn(part)
    }
    assert cramped == set()
