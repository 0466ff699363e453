"""The checker. The answers are in `coursekit_answers`, and both need only NumPy."""

from coursekit.exercises.catalog import all_exercises, find
from coursekit.exercises.checking import check
from coursekit.exercises.keyboard import advise_in_jupyter

__all__ = ["all_exercises", "check", "find"]

advise_in_jupyter()
