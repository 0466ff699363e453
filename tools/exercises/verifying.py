"""Refuse an exercise whose notebook and answer do not agree."""

import functools
from collections.abc import Mapping

from coursekit.exercises.catalog import answer_file, find
from coursekit.exercises.comparing import plain
from coursekit.exercises.kinds import Values
from coursekit.exercises.running import run_answer
from tools.exercises.answers import ANSWERS, answered_in
from tools.exercises.finding import Exercise
from tools.notebooks import NotebookFault

ROUNDING = 1e-7  # a value below this stands for 0


def _require_fine_tolerance(number: str, answers: str) -> None:
    exercise = find(number)
    if not isinstance(exercise, Values):
        return
    for name, value in plain(exercise.expected()).items():
        if isinstance(value, float) and ROUNDING < abs(value) <= exercise.tolerance:
            raise NotebookFault(
                f"In {number}, {name!r} is {value:g}, and 0 would pass for it. In "
                f"{answers}, give its Values a smaller tolerance, such as "
                f"tolerance={abs(value) / 100:.1g}."
            )


def verify(exercises: Mapping[str, Exercise]) -> None:
    """Run each solution and each starter as the site does: after the set-up alone."""
    answered = functools.cache(answered_in)  # it runs the file, which several share
    for number, exercise in exercises.items():
        file = answer_file(number)
        answers = f"{ANSWERS}/{file.name}"
        page = exercise.path.name
        if not file.is_file() or number not in answered(file):
            raise NotebookFault(f'Add "{number}" to EXERCISES in {answers}.')
        _require_fine_tolerance(number, answers)
        said: list[str] = []
        if not run_answer(number, exercise.setup, exercise.solution, said.append):
            raise NotebookFault(
                f"The solution to {number} fails its check. Correct it in {page}, "
                "where it may use only the names of its set-up, or correct its answer "
                f"in {answers}. It prints:\n{''.join(said).rstrip()}"
            )
        if run_answer(number, exercise.setup, exercise.starter, said.append):
            raise NotebookFault(
                f"The starter of {number} passes its check as it is. In {page}, put "
                "`...` where the student must write."
            )
