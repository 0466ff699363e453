"""The parts that a reader can count on in every chapter."""

import ast
import os
import re

import pytest

from tests.book.cells import code_cells, each_chapter, folded
from tests.book.test_links import GUESTRIN, NANJING, prose
from tools.exercises import calls, checked, exercises, tagged
from tools.notebooks import ROOT, read

LEVEL = re.compile(
    r".+\n\n\*(Easy, about (5|10)|Medium, about (15|20)|Hard, about 30) minutes\.\*\n"
)
GLOSSARY_ROW = re.compile(r'\| \[.+?\]\((\S+?)#(\S+)\)<br><span lang="zh-Hans">(.+?)<')
CHINESE = re.compile(r'<span lang="zh-Hans">(.+?)</span>')


def sections(path):
    """Return the text under each heading, with its subsections, by its anchor."""
    text = prose(path)
    return {
        found[2].replace(" ", "-"): re.split(
            rf"(?m)^#{{1,{len(found[1])}}} ", text[found.end() :]
        )[0]
        for found in re.finditer(r"(?m)^(#+) (.+)", text)
    }


def opening(path):
    return read(path).cells[0].source.split("\n\n")


@each_chapter
def test_it_says_what_it_follows_and_what_it_needs(path):
    _, follows, needs, *_ = opening(path)
    assert follows.startswith(("*Follows ", "*Goes beyond the slides"))
    assert needs.startswith("*You need ") and ".ipynb" in needs


@each_chapter
def test_it_links_back_to_each_table_of_slides_that_links_to_it(path):
    for guide in (GUESTRIN, NANJING):
        address = os.path.relpath(guide, path.parent).replace(os.sep, "/")
        for anchor, text in sections(guide).items():
            if text.startswith("\n\n| Slide | Its point") and path.name in text:
                assert f"]({address}#{anchor})" in opening(path)[1]


@each_chapter
def test_little_code_stands_before_the_first_picture(path):
    imports, *cells = code_cells(path)
    assert imports.metadata.tags == ["imports", "hide-input"]
    for node in ast.parse(imports.source).body:
        assert isinstance(node, ast.Import | ast.ImportFrom)
    assert not [cell for cell in cells if tagged(cell, "imports")]
    first = next(i for i, c in enumerate(cells) if calls(c.source, "explore", "show"))
    in_view = "\n".join(cell.source for cell in cells[: first + 1] if not folded(cell))
    assert len([line for line in in_view.splitlines() if line]) <= 15
    assert not calls(in_view, "show_source")


@each_chapter
def test_it_has_three_sliders_and_four_exercises_of_which_one_is_hard(path):
    assert sum(len(calls(cell.source, "explore")) for cell in code_cells(path)) >= 3
    numbers = [n for cell in code_cells(path, "exercise") for n in checked(cell)]
    assert len(numbers) >= 4
    assert any("*Hard, " in exercises()[number].statement for number in numbers)


@pytest.mark.parametrize("number", exercises(), ids="exercise_{}".format)
def test_an_exercise_begins_with_its_level(number):
    assert LEVEL.match(exercises()[number].statement)


@each_chapter
def test_it_ends_with_two_or_three_works_to_read(path):
    anchor, text = [*sections(path).items()][-1]
    assert anchor == "Further-reading"
    works = [part for part in text.split("\n\n") if re.search(r"\(\d{4}\), ", part)]
    assert len(works) in (2, 3)


@each_chapter
def test_the_glossarys_chinese_stands_where_the_term_is_defined(path):
    glossary = ROOT / "book/appendix/glossary.md"
    rows = GLOSSARY_ROW.findall(glossary.read_text("utf-8"))
    rows = [row for row in rows if row[0].endswith(path.name)]
    assert rows
    missing = [
        (anchor, term)
        for _, anchor, chinese in rows
        for term in re.split("[、与]", chinese.partition("（")[0])
        if term not in " ".join(CHINESE.findall(sections(path)[anchor]))
    ]
    assert not missing
