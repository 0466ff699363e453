"""A secret always gives the same versions, and they differ from one another."""

import hashlib
import itertools
from fractions import Fraction

import pytest

from tests.released.records import recorded
from tools.sheets.answers import Numbers
from tools.sheets.markup import show
from tools.sheets.problem import Part, Problem
from tools.sheets.versions import different, draw_versions, varied

# Never make this record again: instructors rely on what their secrets give.
RECORD = recorded("secret.json")
SECRET = RECORD["secret"]
CHAPTERS = range(1, 18)  # those of the record
NEW_SECRET = "v2" + "9f3c41d07be2a6558c10" * 2


# A reason is the same in all versions, and its words may change.
REASONS = {"one neuron", "reason"}


def results(problem):
    answers = [item for part in problem.parts for item in part.answers.items()]
    return [answer for name, answer in answers if name not in REASONS]


def assert_as_recorded(version, record):
    assert version.label == record["label"]
    for problem in version.problems:
        given, written = record[str(problem.chapter)].split(" gives ")
        assert str(problem.given) == given
        values = eval(written.replace("'no (XOR)', ", ""), {"Fraction": Fraction})
        for answer, value in zip(results(problem), values, strict=True):
            assert answer.shown == show(value, getattr(answer, "digits", None))


def test_a_secret_gives_the_stored_problems_and_answers():
    [first] = draw_versions(SECRET, 1, CHAPTERS)
    assert_as_recorded(first, RECORD["first"])


@pytest.mark.slow
def test_eighty_versions_end_as_stored_and_all_have_different_answers():
    versions = draw_versions(SECRET, 80, CHAPTERS)
    for i, name in [(0, "first"), (1, "second"), (79, "eightieth")]:
        assert_as_recorded(versions[i], RECORD[name])
    for problems in zip(*(version.problems for version in versions)):
        assert len({repr(problem.values) for problem in problems}) == 80


@pytest.mark.slow
def test_a_secret_of_format_2_gives_what_it_always_gave():
    # Never change this digest. Other numbers need another format.
    printed = [
        (version.label, problem.given, [answer.shown for answer in results(problem)])
        for version in draw_versions(NEW_SECRET, 3, CHAPTERS)
        for problem in version.problems
    ]
    assert hashlib.sha256(repr(printed).encode()).hexdigest()[:16] == "9cd8f3f9f15b660b"


@pytest.mark.parametrize("secret", [SECRET, NEW_SECRET])
def test_more_versions_or_other_chapters_leave_a_problem_as_it_is(secret):
    few, more = draw_versions(secret, 2, [5]), draw_versions(secret, 3, [4, 5])
    assert [v.problems[0] for v in few] == [v.problems[1] for v in more[:2]]
    assert few[0].label != more[0].label


def dice(rng):
    answers = {"a": Numbers(rng.randint(1, 3)), "b": Numbers(rng.randint(1, 3))}
    return Problem(
        "Dice", 1, {}, "", [Part("", "", answers, marks=1, lines=1, section="")]
    )


def first(count, problems):
    return [tuple(problem.values) for problem in itertools.islice(problems, count)]


def test_answers_repeat_only_when_they_are_used_up():
    rolls = first(18, different(dice, SECRET))
    assert len(set(rolls[:9])) == len(set(rolls[9:])) == 9


@pytest.mark.parametrize("secret", "abcde")
def test_a_few_versions_have_no_answer_in_common_where_that_is_possible(secret):
    rolls = first(3, varied(different(dice, secret)))
    assert [set(column) for column in zip(*rolls)] == [{1, 2, 3}] * 2
