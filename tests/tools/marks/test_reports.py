"""The spreadsheet, the feedback and the summary."""

import csv
import io
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from tools.marks import pages
from tools.marks.grading import Result, Row
from tools.marks.handins import HandIn
from tools.marks.table import as_csv, as_workbook, table

ASSIGNMENT = SimpleNamespace(
    name="week1", tasks={"1.1": {"title": "A title", "setup": ""}}, points={"1.1": 2.0}
)
MARKUP = "<script>alert(1)</script>"


def row(student="someone", result=None, **more):
    return Row(HandIn(student, **more), {"1.1": result or Result(2.0, "right")})


def wrong(*slips):
    return Result(0.0, "wrong", "not right yet.", list(slips))


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@A1", " =1", "007", "1-2", "学生"]
)
def test_a_name_stays_text(name):
    lines = table([row(name, reason=name)], ASSIGNMENT.points)
    cells = load_workbook(io.BytesIO(as_workbook(lines))).active[2]
    assert (cells[0].value, cells[0].data_type) == (name, "s")
    assert cells[1].value == 2
    _, line = csv.reader(io.StringIO(as_csv(lines).decode("utf-8-sig")))
    for text in (line[0], line[-2]):
        assert text.removeprefix("'") == name
        assert text.lstrip()[0] not in "=+-@"


def test_what_was_not_marked_is_blank_and_so_is_its_total():
    results = {"1.1": Result(2.0, "right"), "1.2": Result(None, verdict="Why.")}
    lines = table([Row(HandIn("a"), results)], {"1.1": 2.0, "1.2": 1.0})
    assert as_csv(lines).splitlines()[1] == b"a,,3,2,,1.2: Why.,"


def test_a_zero_for_a_limit_is_remarked_on():
    rows = [row(result=wrong("The code was stopped after 120 seconds.", "A slip."))]
    remark = table(rows, ASSIGNMENT.points)[1][-2]
    assert remark == "1.1: The code was stopped after 120 seconds."


def test_points_set_by_hand_and_names_that_look_alike_are_remarked_on():
    names = ["s_4411_9001_a", "s_LATE_4411_9077_a-1", "s_4412_9002_a", "b", "b (1)"]
    rows = [row(name) for name in names] + [row("c", Result(1, "right", by_hand=True))]
    said = [line[-2] for line in table(rows, ASSIGNMENT.points)[1:]]
    assert ["same student" in words for words in said[:5]] == [1, 1, 0, 1, 1]
    assert said[5] == "1.1: set by hand; the answer is right."


def test_a_students_text_stays_text_in_the_pages():
    result = Result(0.0, "wrong", MARKUP, [f"`{MARKUP}` {MARKUP}"])
    mine = row(MARKUP, result, answers={"1.1": [MARKUP]}, sources={"1.1": MARKUP})
    for html in (pages.feedback(ASSIGNMENT, mine), pages.summary(ASSIGNMENT, [mine])):
        page = BeautifulSoup(html, "html.parser")
        assert not page.script
        assert MARKUP in page.text


def test_the_summary_counts_only_what_was_marked_and_names_nobody():
    results = [None, wrong("rare"), wrong("common"), wrong("common"), Result(None)]
    html = pages.summary(ASSIGNMENT, [row("someone", result) for result in results])
    page = BeautifulSoup(html, "html.parser")
    assert page.select_one(".bar .right")["style"] == "width: 25.0%"
    assert [line.text for line in page.select("tr")] == ["2 ×common", "1 ×rare"]
    assert "4 of 5" in page.text
    assert "someone" not in html
