"""The sheets, the keys and the answer table, as HTML."""

import csv
import re
from html.parser import HTMLParser

from bs4 import BeautifulSoup

from tools.sheets import pages
from tools.sheets.answers import Choice, Line, Numbers, Selection
from tools.sheets.markup import show, table
from tools.sheets.problem import Part, Problem, Version
from tools.sheets.problems import KINDS
from tools.sheets.spreadsheet import answers_csv
from tools.sheets.typeset import typeset, typeset_inline


class Page(HTMLParser):
    """Collects a page's text, and checks that it is well nested and loads nothing."""

    def __init__(self, html):
        super().__init__()
        self.open = []
        self.words = []
        self.feed(html)
        self.text = " ".join(self.words)
        assert not self.open and not re.search(r"url\(|@import|<script", html)

    def handle_starttag(self, tag, attributes):
        assert all(v == "data:," for n, v in attributes if n in ("src", "href"))
        if tag not in ("meta", "link", "br"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if "style" not in self.open:
            self.words.append(data)


def texts(html, selector):
    return [
        tag.get_text() for tag in BeautifulSoup(html, "html.parser").select(selector)
    ]


def version(label, n):
    sums = {"$x_1$": Numbers(n / 3, 2), "rest": Numbers([-n, n])}
    color = {"class": Choice("red", ["red", "blue"])}
    parts = [
        Part("Add.", "By counting.", sums, marks=2, lines=3, section=""),
        Part("Which?", "By looking.", color, marks=1, lines=1, section=""),
    ]
    problems = [Problem(t, 5, {}, f"Take {n}.", parts) for t in ("Sums", "More sums")]
    return Version(label, problems)


VERSIONS = [version("A-01", 1), version("A-02", 2)]
EXAM = pages.Exam("Learning", "")


def test_numbers_and_tables():
    assert show([(-1, 0.5), -0.0001, 58593750, "A"], 2) == (
        "(−1, 0.50), 0.00, 58593750, A"
    )
    html = typeset(table(["", "$x$"], ["a", -0.5], digits=2))
    assert texts(html, "th, td") == ["", "x", "a", "−0.50"]


def test_a_sign_is_set_apart_from_a_subtraction():
    page = BeautifulSoup(typeset_inline("$a = −1 - (b) - (-c) < 2$"), "html.parser")
    forms = [sign.get("form") for sign in page.find_all("mo", string="−")]
    assert forms == ["prefix", None, None, "prefix"] and "<2" in page.get_text()


def test_a_sheet_has_marks_and_totals_and_only_the_key_has_answers():
    sheets, keys = pages.sheets(VERSIONS, EXAM), pages.keys(VERSIONS, EXAM)
    for html in (sheets, keys):
        assert texts(html, ".marks") == ["[2 marks]", "[1 mark]"] * 4
        assert texts(html, "h2 small") == ["chapter 5, 3 marks"] * 4
        assert texts(html, ".subtitle small") == ["Total: 6 marks"] * 2
        assert texts(html, "section > p") == ["Take 1."] * 2 + ["Take 2."] * 2
    assert texts(keys, ".answer")[4:6] == ["x1: 0.67; rest: −2, 2", "class: red"]
    for secret in ("0.67", "By counting"):
        assert secret in keys and secret not in sheets


def test_a_sheet_has_lines_for_the_student_and_for_a_date_that_is_not_given():
    undated = pages.sheets(VERSIONS[:1], EXAM)
    dated = pages.sheets(VERSIONS[:1], pages.Exam("Learning", "3 May"))
    assert texts(undated, ".blanks span") == ["Name:", "Student number:", "Date:"]
    assert texts(dated, ".blanks span") == ["Name:", "Student number:"]
    assert texts(dated, "h1, .date") == ["Learning", "3 May"]


def test_the_answer_table_and_its_csv_have_each_versions_answers():
    html = pages.answers(VERSIONS, EXAM)
    rows = ["A-01", "0.33", "−1, 1", "red", "A-02", "0.67", "−2, 2", "red"]
    assert texts(html, "td") == rows * 2
    assert texts(html, "th")[:7] == [
        "1. Sums 3 marks",
        *["Version", "(a) 2 marks", "(b) 1 mark"],
        *["x1", "rest", "class"],
    ]
    assert list(csv.reader(answers_csv(VERSIONS).splitlines())) == [
        ["version", "1a x_1", "1a rest", "1b class", "2a x_1", "2a rest", "2b class"],
        ["A-01", *["0.33", "[-1, 1]", "red"] * 2],
        ["A-02", *["0.67", "[-2, 2]", "red"] * 2],
    ]


def test_every_problem_is_typeset_in_files_that_stand_alone(problems):
    by_kind = [problems(kind)[::10] for kind in KINDS]
    versions = [Version("A", list(row)) for row in zip(*by_kind)]
    made = (
        pages.sheets(versions, EXAM),
        pages.keys(versions, EXAM),
        pages.answers(versions, EXAM),
    )
    for html in made:
        assert not re.search(r"[$_{}^\\]|\.\d{6}|\| -|\bnan\b|\binf\b", Page(html).text)
    assert answers_csv(versions).isascii()  # which every spreadsheet reads alike


def test_a_sheet_lists_options_and_has_the_picture_to_draw_in():
    answers = {
        "why": Choice("$a$ is odd", ["$a$ is even", "$a$ is odd"], listed=True),
        "which": Selection(["P"], ["P", "Q"], listed=True),
        "class": Choice("red", ["red", "blue"]),
        "line": Line([(0, 1), (2, 3)], "<figure>Paper</figure>"),
    }
    part = Part("Draw.", "By looking.", answers, marks=1, lines=1, section="")
    versions = [Version("A", [Problem("All", 5, {}, "Take 1.", [part])])]
    sheet, key = pages.sheets(versions, EXAM), pages.keys(versions, EXAM)
    assert texts(sheet, "li li") == ["a is even", "a is odd", "P", "Q"]
    assert texts(sheet, "li em") == ["Choose one.", "Select all that apply."]
    assert texts(sheet, "li figure") == ["Paper"]
    assert texts(key, ".answer") == [
        "why: a is odd; which: P; class: red; line: (0, 1), (2, 3)"
    ]


def test_plain_text_is_escaped():
    order = {"order": Choice("a<b", ["a<b", "b<a"])}
    part = Part("Which?", "By looking.", order, marks=1, lines=1, section="")
    versions = [Version("A", [Problem("<x> & y", 5, {}, "Take 1.", [part])])]
    key = pages.keys(versions, EXAM)
    assert texts(key, "h2")[0].startswith("Problem 1 of 1. <x> & y")
    assert texts(pages.answers(versions, EXAM), "td") == ["A", "a<b"]
