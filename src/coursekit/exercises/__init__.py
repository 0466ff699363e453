"""The exercises' answers, one module for each chapter or self-test, and `check`.

All of it needs only NumPy.
"""

from coursekit.exercises.catalog import all_exercises, find
from coursekit.exercises.checking import check

__all__ = ["all_exercises", "check", "find"]
