"""Refuse an exercise whose notebook and answer do not agree."""

from collections.abc import Mapping

from coursekit.exercises.catalog import answer_file
from coursekit.exercises.running import run_answer
from tools.exercises.answers import ANSWERS, answered_in
from tools.exercises.finding import Exercise
from tools.notebooks import NotebookFault


def verify(exercises: Mapping[str, Exercise]) -> None:
    """Run each solution and each starter as the site does: after the set-up alone."""
    for number, exercise in exercises.items():
        file = answer_file(number)
        answers = f"{ANSWERS}/{file.name}"
        page = exercise.path.name
        if not file.is_file() or number not in answered_in(file):
            raise NotebookFault(f'Add "{number}" to EXERCISES in {answers}.')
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
