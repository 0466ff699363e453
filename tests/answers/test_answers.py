"""Each exercise's check, tried on answers that were written apart from it.

The file of each chapter, in this folder, lists by exercise:

RIGHT      other right answers: another method, another order of ties.
WRONG      pairs of a wrong answer and words that its verdict must hold. For values,
           only the wrong parts are given, as numbers worked out from the mistake.
INPUTS     for a function, a maker of one random case: `(rng) -> tuple of arguments`.
           test_inputs.py tries the book's solution and the right answers on them.
HARMLESS   the mutants of the book's solution that are still right, each with why.
           test_mutants.py makes them.

An exercise is tried if its page is in _toc.yml, and it was released or has an entry
in one of these. So an instructor's own exercise needs none.
"""

import copy
from functools import cache, partial

import numpy as np

from coursekit.exercises.kinds import CORRECT, Function, Repair, Values
from tests.answers.trying import (
    EXERCISES,
    each,
    fail,
    is_the_books,
    key_file,
    listed,
    remembering,
    tried_file,
)


@cache
def checker(number):
    exercise = EXERCISES[number]
    return remembering(exercise) if isinstance(exercise, Function) else exercise


@cache
def right_parts(number):
    return EXERCISES[number].expected()


def verdict_of(number, answer):
    if isinstance(EXERCISES[number], Values):
        right = right_parts(number)
        if not isinstance(answer, dict) or not answer.keys() <= right.keys():
            fail(
                f"In {tried_file(number)}, write each answer to {number} as a "
                f"dictionary with some of the keys {list(right)}, not as {answer!r}."
            )
        answer = {**right, **answer}
    return checker(number).verdict(answer)


def wrong_answers(number):
    pairs = listed("WRONG", number)
    if not pairs:
        fail(
            f'Add an entry "{number}" to WRONG in {tried_file(number)}: a list of at '
            "least one pair (a wrong answer, words that its verdict must hold)."
        )
    for pair in pairs:
        is_pair = isinstance(pair, tuple | list) and len(pair) == 2
        if not is_pair or not isinstance(pair[1], str):
            fail(
                f'In {tried_file(number)}, write each item of WRONG["{number}"] as a '
                f"pair (a wrong answer, words in its verdict), not as {pair!r}."
            )
    return pairs


def test_only_an_instructors_exercise_may_go_untried(monkeypatch):
    monkeypatch.delenv("EVERY_EXERCISE", raising=False)
    monkeypatch.setattr("tests.answers.chapter01.RIGHT", {})
    monkeypatch.setattr("tests.answers.chapter01.WRONG", {"1.98": [({}, "")]})
    assert is_the_books("1.98")
    assert is_the_books("1.3"), "It is released, whether it has entries or not."
    assert not is_the_books("1.99") and not is_the_books("Y.1")
    monkeypatch.setenv("EVERY_EXERCISE", "1")
    assert is_the_books("1.99")


@each()
def test_right_answers_pass(number):
    answers = listed("RIGHT", number)
    if isinstance(EXERCISES[number], Function) and not answers:
        fail(
            f'Add an entry "{number}" to RIGHT in {tried_file(number)}: a list of at '
            "least one right function, written in another way than the reference."
        )
    for i, answer in enumerate(answers):
        verdict = verdict_of(number, answer)
        if verdict != CORRECT:
            fail(
                f'RIGHT["{number}"][{i}] in {tried_file(number)} is rejected. Correct '
                f"it, or if it is right, correct the check in {key_file(number)}. "
                f"The verdict is: {verdict}"
            )


@each()
def test_wrong_answers_are_told_why(number):
    for i, (answer, words) in enumerate(wrong_answers(number)):
        place = f'WRONG["{number}"][{i}] in {tried_file(number)}'
        verdict = verdict_of(number, answer)
        if not verdict.startswith("not "):
            fail(
                f"{place} is not rejected. Make it wrong, or in {key_file(number)} add "
                "a case, a smaller tolerance or a condition that catches it. "
                f"The verdict is: {verdict}"
            )
        if words not in verdict:
            fail(
                f"The verdict of {place} lacks the words {words!r}. Correct the answer "
                f"or the words, or add a slip for this mistake in {key_file(number)}. "
                f"The verdict is: {verdict}"
            )


@each(Values)
def test_each_slip_of_values_is_named_for_a_wrong_answer(number):
    verdicts = "".join(verdict_of(number, parts) for parts, _ in wrong_answers(number))
    unnamed = [words for words in EXERCISES[number].slips if words not in verdicts]
    if unnamed:
        fail(
            f'No answer in WRONG["{number}"] is told of the slips {unnamed}. For each, '
            f"add the values that its mistake gives to {tried_file(number)}. If they "
            f"are there, change the numbers of the exercise and of {key_file(number)}, "
            "so that each slip gives values of its own."
        )


@each(Function)
def test_each_slip_is_rejected_and_told_from_the_others(number):
    exercise = checker(number)
    has_bugs = isinstance(exercise, Repair) and exercise.bugs
    if not exercise.slips and not has_bugs:
        fail(
            f"Give {number} `slips` in {key_file(number)}, or `bugs` if it is a "
            "Repair. A slip is code that makes a likely mistake, keyed by its words."
        )
    exercise = copy.copy(exercise)
    exercise.forbidden = ()  # a slip may be the kit's function with another option
    for words, slip in exercise.slips.items():
        # As a new object the slip runs again, and so must give the same results again.
        verdict = exercise.verdict(partial(slip))
        if not verdict.endswith(f"\n  {words}"):
            fail(
                f"The slip {words!r} of {number} is not named in its own verdict. In "
                f"{key_file(number)}, add a case in which it differs from the "
                f"reference and from the other slips. The verdict is: {verdict}"
            )


@each(Function)
def test_what_is_forbidden_can_be_noticed(number):
    for name in EXERCISES[number].forbidden:
        if isinstance(getattr(np, name, None), np.ufunc):
            fail(
                f"Python does not report calls of np.{name}, a ufunc. Take it out of "
                f"`forbidden` in {key_file(number)}, and out of {number}'s statement."
            )
