"""The checker. The answers are in `coursekit_answers`, and both need only NumPy."""

from coursekit.exercises.catalog import all_exercises, find
from coursekit.exercises.checking import check

__all__ = ["all_exercises", "check", "find"]
