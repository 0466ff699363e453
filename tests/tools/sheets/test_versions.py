"""A secret always gives the same versions, and they differ from one another."""

import hashlib
import itertools

import pytest

from tests.released.records import recorded
from tools.sheets.problem import Part, Problem
from tools.sheets.versions import different, draw_versions, varied

# Never make this record again: instructors rely on what their secrets give.
RECORD = recorded("secret.json")
SECRET = RECORD["secret"]
CHAPTERS = range(1, 18)  # those of the record
NEW_SECRET = "v2" + "9f3c41d07be2a6558c10" * 2


def stored(version):
    problems = {p.chapter: f"{p.given} gives {p.answers}" for p in version.problems}
    return {"label": version.label, **{str(c): text for c, text in problems.items()}}


def test_a_secret_gives_the_stored_problems_and_answers():
    [first] = draw_versions(SECRET, 1, CHAPTERS)
    assert stored(first) == RECORD["first"]


@pytest.mark.slow
def test_eighty_versions_end_as_stored_and_all_have_different_answers():
    versions = draw_versions(SECRET, 80, CHAPTERS)
    assert [stored(versions[i]) for i in (0, 1, 79)] == [
        RECORD[name] for name in ("first", "second", "eightieth")
    ]
    for problems in zip(*(version.problems for version in versions)):
        assert len({repr(problem.answers) for problem in problems}) == 80


@pytest.mark.slow
def test_a_secret_of_format_2_gives_what_it_always_gave():
    # Never change this digest. Other numbers need another format.
    versions = [stored(version) for version in draw_versions(NEW_SECRET, 3, CHAPTERS)]
    assert (
        hashlib.sha256(repr(versions).encode()).hexdigest()[:16] == "81e544a8e2d0fb07"
    )


@pytest.mark.parametrize("secret", [SECRET, NEW_SECRET])
def test_more_versions_or_other_chapters_leave_a_problem_as_it_is(secret):
    few, more = draw_versions(secret, 2, [5]), draw_versions(secret, 3, [4, 5])
    assert [v.problems[0] for v in few] == [v.problems[1] for v in more[:2]]
    assert few[0].label != more[0].label


def dice(rng):
    answers = {"a": rng.randint(1, 3), "b": rng.randint(1, 3)}
    return Problem("Dice", 1, {}, "", [Part("", "", answers, marks=1, lines=1)])


def first(count, problems):
    return [tuple(problem.answers) for problem in itertools.islice(problems, count)]


def test_answers_repeat_only_when_they_are_used_up():
    rolls = first(18, different(dice, SECRET))
    assert len(set(rolls[:9])) == len(set(rolls[9:])) == 9


@pytest.mark.parametrize("secret", "abcde")
def test_a_few_versions_have_no_answer_in_common_where_that_is_possible(secret):
    rolls = first(3, varied(different(dice, secret)))
    assert [set(column) for column in zip(*rolls)] == [{1, 2, 3}] * 2
