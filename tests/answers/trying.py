"""What the tests of the answers share."""

import copy
import importlib

import pytest

from coursekit.exercises import all_exercises
from coursekit.exercises.catalog import answer_file
from tools.notebooks import ROOT

EXERCISES = all_exercises()


def each(kind=object):
    """Run a test for each exercise of a kind, with `exercise_1.2` in its id."""
    numbers = [n for n, exercise in EXERCISES.items() if isinstance(exercise, kind)]
    return pytest.mark.parametrize("number", numbers, ids="exercise_{}".format)


def key_file(number):
    return f"src/coursekit_answers/{answer_file(number).name}"


def tried_file(number):
    return f"tests/answers/{answer_file(number).name}"


def fail(message):
    pytest.fail(message, pytrace=False)


def listed(name, number):
    """Return an exercise's entry in RIGHT, WRONG or HARMLESS."""
    if not (ROOT / tried_file(number)).exists():
        fail(
            f"Create {tried_file(number)}, with dictionaries RIGHT and WRONG of "
            "answers to try. The top of tests/answers/test_answers.py describes them."
        )
    module = importlib.import_module(f"tests.answers.{answer_file(number).stem}")
    return getattr(module, name, {}).get(number, [])


def _once(method):
    """Call a method only once with the very same objects."""
    calls = {}

    def remembered(*arguments):
        key = tuple(id(argument) for argument in arguments)
        if key not in calls:
            # The arguments are kept, so that no other object can get their ids.
            calls[key] = arguments, method(*arguments)
        return calls[key][1]

    return remembered


def remembering(exercise):
    """Copy a `Function`, so that it runs its reference and slips once for each case.

    Otherwise it would run them again for every wrong answer.
    """
    exercise = copy.copy(exercise)
    cases = list(exercise.cases())
    exercise.cases = lambda: cases
    exercise._right_results = _once(exercise._right_results)
    exercise._run = _once(exercise._run)
    return exercise
