"""Each exercise's check, tried on answers that were written apart from it.

The file of each chapter, in this folder, lists, by exercise:

RIGHT      other right answers: another method, another order of ties.
WRONG      pairs of a wrong answer and words that its verdict must hold. For values,
           only the wrong parts are given, as numbers worked out from the mistake.
HARMLESS   the mutants of the book's solution that are still right, each with why.
"""

import ast
import importlib
import warnings

import pytest

from coursekit.exercises import all_exercises
from coursekit.exercises.catalog import answer_file
from coursekit.exercises.kinds import CORRECT, Function, Values
from tests.answers.mutants import define, mutants
from tools.exercises import calls, exercises

EXERCISES = all_exercises()


def each(kind=object):
    numbers = [n for n, exercise in EXERCISES.items() if isinstance(exercise, kind)]
    return pytest.mark.parametrize("number", numbers, ids="exercise_{}".format)


def listed(name, number):
    module = f"tests.answers.{answer_file(number).stem}"
    return getattr(importlib.import_module(module), name, {}).get(number, [])


def verdicts(number, answers):
    exercise = EXERCISES[number]
    if isinstance(exercise, Values):
        right = exercise.expected()
        answers = [{**right, **parts} for parts in answers]
    return [exercise.verdict(answer) for answer in answers]


@each()
def test_wrong_answers_are_told_why_and_right_ones_pass(number):
    answers, reasons = zip(*listed("WRONG", number))
    found = verdicts(number, answers)
    for verdict, words in zip(found, reasons):
        assert verdict.startswith("not ") and words in verdict
    assert {*verdicts(number, listed("RIGHT", number))} <= {CORRECT}
    if isinstance(EXERCISES[number], Values):
        assert not [w for w in EXERCISES[number].slips if w not in "".join(found)]


@each(Function)
def test_each_slip_is_rejected_and_told_from_the_others(number):
    exercise = EXERCISES[number]
    assert (exercise.slips or exercise.bugs) and listed("RIGHT", number)
    for words, slip in exercise.slips.items():
        assert exercise.verdict(slip).endswith(f"\n  {words}")


@pytest.mark.slow
@each(Function)
def test_no_wrong_mutant_of_the_solution_passes(number):
    cells, namespace = exercises()[number], {}
    exec(cells.setup, namespace)
    name = calls(cells.solution, "check")[0].args[1].id
    body = ast.parse(cells.solution).body
    [function] = [node for node in body if getattr(node, "name", None) == name]

    # Most mutants fail an early case, and naming their slips would take most time.
    exercise = EXERCISES[number]
    options = exercise.tolerance, exercise.others, exercise.may_change
    single_cases = [
        Function(exercise.reference, lambda case=case: [case], {}, *options)
        for case in exercise.cases()
    ]

    def passes(source):
        mutant = define(source, namespace)
        return all(single.verdict(mutant) == CORRECT for single in single_cases)

    assert passes(ast.unparse(function))
    with warnings.catch_warnings(action="ignore"):
        passing = {line for line, source in mutants(function) if passes(source)}
    assert passing == set(listed("HARMLESS", number))
