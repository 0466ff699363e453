"""The instructors' plan adds up, by the minutes that the exercises themselves state."""

import re

import pytest

from tests.edition import require
from tools.exercises import listed_exercises
from tools.notebooks import ROOT

PAGE = ROOT / "book/appendix/instructors.md"
require(PAGE)
PLAN = PAGE.read_text("utf-8")
SLOTS = re.findall(r"(?m)^\| \d? ?\| (\d+)–(\d+) \| (.+) \|$", PLAN)
IN_CLASS = [(w, int(b) - int(a)) for a, b, w in SLOTS if w.startswith("Exercise")]
AT_HOME = re.findall(r"(?m)\| ([\d. ]+\.\d) \| (\d+) \|$", PLAN)


def minutes(number):
    if number not in listed_exercises():
        chapter = int(number.partition(".")[0])
        require(*ROOT.glob(f"book/**/{chapter:02}-*.ipynb"))
    return int(
        re.search(r"about (\d+) minutes", listed_exercises()[number].statement)[1]
    )


def test_each_class_is_filled_from_its_start_to_its_end():
    ends = [int(end) for _, end, _ in SLOTS]
    assert [int(start) for start, _, _ in SLOTS] == [0, *(e % 75 for e in ends[:-1])]
    assert ends[-1] == 75


def test_the_plan_has_exercises_for_the_class_and_for_home():
    assert IN_CLASS and AT_HOME


@pytest.mark.parametrize("numbers, allowed", IN_CLASS + AT_HOME)
def test_exercises_get_the_time_that_they_state(numbers, allowed):
    needed = sum(map(minutes, re.findall(r"\d+\.\d", numbers)))
    assert needed == int(allowed), (
        f"{numbers} take {needed} minutes. Correct instructors.md."
    )
