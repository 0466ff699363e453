"""A check must reject every small change to the book's solution that makes it wrong."""

import ast
import warnings
from dataclasses import replace

import pytest

from coursekit.exercises.kinds import CORRECT, Function
from tests.answers.mutants import define, mutants
from tests.answers.solutions import checked_function
from tests.answers.trying import (
    EXERCISES,
    each,
    fail,
    key_file,
    listed,
    remembering,
    tried_file,
)
from tools.exercises import listed_exercises


class Bare(Function):
    """A check that does not run a wrong answer again to look for float32."""

    def _precision(self, answer, case):
        return ""


def single_cases(exercise):
    """Return a check for each case, without the slips.

    Most mutants fail an early case, and naming their slips would take most time.
    """
    bare = Bare(
        exercise.reference,
        exercise.cases,
        tolerance=exercise.tolerance,
        others=exercise.others,
        may_change=exercise.may_change,
    )
    return [
        remembering(replace(bare, cases=lambda case=case: [case]))
        for case in exercise.cases()
    ]


def one_a_line(lines):
    return "".join(f"\n    {line!r}" for line in sorted(lines))


@pytest.mark.slow
@each(Function)
def test_no_wrong_mutant_of_the_solution_passes(number):
    harmless = set(listed("HARMLESS", number))
    cells = listed_exercises()[number]
    function = checked_function(number, cells)
    namespace = {}
    exec(cells.setup, namespace)
    checks = single_cases(EXERCISES[number])

    def verdict_of(source):
        answer = define(source, namespace)
        for check in checks:
            verdict = check.verdict(answer)
            if verdict != CORRECT:
                return verdict
        return CORRECT

    verdict = verdict_of(ast.unparse(function))
    if verdict != CORRECT:
        fail(
            f"The solution to {number} is rejected. Correct it in {cells.path.name}, "
            "where the function may use only the names of the set-up, or correct the "
            f"reference in {key_file(number)}. The verdict is: {verdict}"
        )

    passing = set()
    with warnings.catch_warnings(action="ignore"):
        for line, source in sorted(set(mutants(function))):
            if verdict_of(source) == CORRECT:
                passing.add(line)

    complaints = []
    if passing - harmless:
        complaints.append(
            f"The solution to {number} still passes with one of its lines changed to "
            'a line below ("no …" means that the line was removed). If that makes it '
            f"wrong, add a case that shows it in {key_file(number)}. If it is still "
            f'right, add the line as a key of HARMLESS["{number}"] in '
            f"{tried_file(number)}, with the reason as its value."
            + one_a_line(passing - harmless)
        )
    if harmless - passing:
        complaints.append(
            f'Remove these lines from HARMLESS["{number}"] in {tried_file(number)}. '
            "The solution has no such mutant, or the check rejects it."
            + one_a_line(harmless - passing)
        )
    if complaints:
        fail("\n".join(complaints))
