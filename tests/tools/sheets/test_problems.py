"""What must hold for every kind of problem."""

import json
import re
from fractions import Fraction

import pytest

from tests.edition import NOTEBOOKS
from tools.sheets.markup import show
from tools.sheets.problem import Unsuitable, agreed, rounded
from tools.sheets.problems import BY_CHAPTER, KINDS

each_kind = pytest.mark.parametrize("kind", KINDS)
REASONS = {"one neuron", "reason"}
TEX_TO_PYTHON = {"−": "-", r"\times": "*", "^": "**", "[": "(", "]": ")"}


@each_kind
def test_every_answer_varies_and_fits_the_tables_columns(problems, kind):
    def layout(problem):
        parts = [(p.marks, p.section, p.alone, list(p.answers)) for p in problem.parts]
        return problem.title, problem.chapter, parts

    first = problems(kind)[0]
    assert all(layout(problem) == layout(first) for problem in problems(kind))
    names = [name for part in first.parts for name in part.answers]
    assert len(set(names)) == len(names)
    for name, values in zip(names, zip(*(p.values for p in problems(kind)))):
        assert len(set(map(repr, values))) > 1 or name in REASONS, name


def test_the_kinds_are_in_the_books_order_and_a_chapter_has_one_of_its_own(problems):
    chapters = {kind: problems(kind)[0].chapter for kind in KINDS}
    assert list(chapters.values()) == sorted(chapters.values())
    assert [chapters[kind] for kind in BY_CHAPTER.values()] == list(BY_CHAPTER)
    assert set(BY_CHAPTER) == set(chapters.values())


@each_kind
def test_each_part_names_a_section_of_its_chapter(problems, kind):
    problem = problems(kind)[0]
    paths = [p for p in NOTEBOOKS if p.name.startswith(f"{problem.chapter:02}-")]
    if not paths:
        pytest.skip("This edition leaves the chapter out.")
    cells = json.loads(paths[0].read_text("utf-8"))["cells"]
    texts = ["".join(c["source"]) for c in cells if c["cell_type"] == "markdown"]
    headings = re.findall(r"^##+ (.+)", "\n".join(texts), re.MULTILINE)
    assert {part.section for part in problem.parts} <= set(headings)


@each_kind
def test_what_may_be_shown_alone_names_no_other_part(problems, kind):
    problem = problems(kind)[0]
    assert problem.parts[0].alone
    questions = [part.question for part in problem.parts if part.alone]
    for text in [problem.statement, *questions]:
        assert not re.search(r"\bparts?( |&nbsp;)\(", text)


def numbers(value):
    if isinstance(value, dict):
        return numbers(list(value.values()))
    if isinstance(value, list | tuple):
        return [number for item in value for number in numbers(item)]
    return [] if isinstance(value, str) else [abs(value)]


@each_kind
def test_the_sheet_states_the_given_numbers(problems, kind):
    for problem in problems(kind):
        text = " ".join([problem.statement, *(p.question for p in problem.parts)])
        stated = {
            Fraction(number) / (100 if percent else 1)
            for number, percent in re.findall(r"(\d+(?:\.\d+)?)(%?)", text)
        }
        assert {Fraction(show(n)) for n in numbers(problem.given)} <= stated


def equations(working):
    """Yield the two sides of each equation that has only numbers in it."""
    for formula in re.findall(r"\$(.+?)\$", working):
        for tex, python in TEX_TO_PYTHON.items():
            formula = formula.replace(tex, python)
        sides = re.split(r"=|\\approx|\\leftarrow", formula)
        sides = [s.strip() for s in sides if re.fullmatch(r"[-+*/()\d. ]+", s)]
        yield from zip(sides, sides[1:])


def test_the_arithmetic_in_the_keys_is_right(problems):
    parts = [part for c in KINDS for p in problems(c) for part in p.parts]
    found = [pair for part in parts for pair in equations(part.working)]
    assert len(found) > len(parts) / 2
    for left, right in found:
        decimals = len(right.partition(".")[2])
        allowed = 0.5 * 10**-decimals if decimals else 1e-9
        assert abs(eval(left) - eval(right)) < allowed, (left, right)


def test_a_doubtful_rounding_is_refused():
    assert rounded(-0.123, 2) == -0.12 and agreed(0.121, 0.119, 2) == 0.12
    for value in (0.125, -0.125, 0.12499):
        with pytest.raises(Unsuitable):
            rounded(value, 2)
    with pytest.raises(Unsuitable):
        agreed(0.124, 0.126, 2)
