"""What the tests of the answers share."""

import copy
import importlib
import os
from dataclasses import replace

import numpy as np
import pytest

from coursekit.exercises import find
from coursekit.exercises.catalog import answer_file
from coursekit.exercises.kinds import CORRECT
from tests.released.records import recorded
from tools.exercises import listed_exercises
from tools.notebooks import ROOT

LISTS = ("RIGHT", "WRONG", "INPUTS", "HARMLESS")
RELEASED = set(recorded("setups.json"))


def key_file(number):
    return f"src/coursekit_answers/{answer_file(number).name}"


def tried_file(number):
    return f"tests/answers/{answer_file(number).name}"


def fail(message):
    pytest.fail(message, pytrace=False)


def listed(name, number):
    """Return an exercise's entry in RIGHT, WRONG, INPUTS or HARMLESS."""
    if not (ROOT / tried_file(number)).exists():
        return []
    module = importlib.import_module(f"tests.answers.{answer_file(number).stem}")
    return getattr(module, name, {}).get(number, [])


def is_the_books(number):
    """Tell the book's exercises from an instructor's, which need nothing here.

    `make rules` is for the book's authors, and so counts a new exercise too.
    """
    is_tried = any(listed(name, number) for name in LISTS)
    return number in RELEASED or is_tried or "EVERY_EXERCISE" in os.environ


EXERCISES = {n: find(n) for n in listed_exercises() if is_the_books(n)}


def each(kind=object):
    """Run a test for each exercise of a kind, with `exercise_1.2` in its id."""
    numbers = [n for n, exercise in EXERCISES.items() if isinstance(exercise, kind)]
    return pytest.mark.parametrize("number", numbers, ids="exercise_{}".format)


def generated(number, tries):
    """Return the cases that INPUTS makes for an exercise, from the seeds 0, 1, …"""
    make = listed("INPUTS", number)
    if not make:
        fail(
            f'Add an entry "{number}" to INPUTS in {tried_file(number)}: a function '
            "that takes a random generator, and returns one tuple of arguments that "
            "the statement allows. Let it often give zeros, ties, constants, and the "
            "smallest and largest sizes."
        )
    cases = [make(np.random.default_rng(seed)) for seed in range(tries)]
    for case in cases:
        if not isinstance(case, tuple):
            fail(
                f'In {tried_file(number)}, let INPUTS["{number}"] return a tuple of '
                f"arguments, not {case!r}."
            )
    return cases


def disagreement(number, answer, tries=200):
    """Try a function on generated inputs. Return its first wrong verdict, or None.

    If the exercise's own check passes that answer, the check lacks a case.
    """
    for seed, case in enumerate(generated(number, tries)):
        check = replace(EXERCISES[number], cases=lambda case=case: [case], slips={})
        verdict = check.verdict(answer)
        if verdict != CORRECT:
            return f"With the seed {seed}, the verdict is: {verdict}"
    return None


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
