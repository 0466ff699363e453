"""The exercises in the notebooks, and the files that hold their answers."""

from tools.exercises.answers import ANSWERS, published_answers
from tools.exercises.cells import calls, checked, named, printed, tagged
from tools.exercises.finding import Exercise, exercises, exercises_in, listed_exercises
from tools.exercises.verifying import verify

__all__ = [
    "ANSWERS",
    "Exercise",
    "calls",
    "checked",
    "exercises",
    "exercises_in",
    "listed_exercises",
    "named",
    "printed",
    "published_answers",
    "tagged",
    "verify",
]
