"""The instructors' plan adds up, by the minutes that the exercises themselves state."""

import re

from tools.exercises import exercises
from tools.notebooks import ROOT

PAGE = (ROOT / "book/appendix/instructors.md").read_text("utf-8")
SLOTS = re.findall(r"(?m)^\| \d? ?\| (\d+)–(\d+) \| (.+) \|$", PAGE)


def minutes(text):
    statements = (exercises()[n].statement for n in re.findall(r"\d+\.\d", text))
    return sum(int(re.search(r"about (\d+) minutes", s)[1]) for s in statements)


def test_each_class_is_filled_from_its_start_to_its_end():
    ends = [int(end) for _, end, _ in SLOTS]
    assert [int(start) for start, _, _ in SLOTS] == [0, *(e % 75 for e in ends[:-1])]
    assert ends[-1] == 75


def test_exercises_get_the_time_that_they_state():
    in_class = [(w, int(b) - int(a)) for a, b, w in SLOTS if w.startswith("Exercise")]
    at_home = re.findall(r"(?m)\| ([\d. ]+\.\d) \| (\d+) \|$", PAGE)
    assert in_class and at_home
    for numbers, allowed in in_class + at_home:
        assert minutes(numbers) == int(allowed), (
            f"{numbers} take {minutes(numbers)} minutes. Correct instructors.md."
        )
