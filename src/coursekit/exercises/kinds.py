"""The kinds of exercise, for the files of answers.

A slip is a likely mistake: code that makes it, keyed by the words that name it.
"""

from coursekit.exercises.functions import Function, Repair
from coursekit.exercises.goals import Goal
from coursekit.exercises.values import Values
from coursekit.exercises.wording import CORRECT, NOT_ATTEMPTED

__all__ = [
    "CORRECT",
    "NOT_ATTEMPTED",
    "Exercise",
    "Function",
    "Goal",
    "Repair",
    "Values",
]

Exercise = Function | Values | Goal
