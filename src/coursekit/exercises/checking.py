"""Tell a reader whether an answer to an exercise is right."""

import builtins
import os
from typing import Any

from coursekit._base.site import FRAMES_VARIABLE
from coursekit.exercises.catalog import find

# JupyterLab unfolds a cell's output when it runs, so Run All would give every answer
# away. This hides the output of a checked cell for as long as its code is folded.
FOLD = (
    '<style class="coursekit-check">.jp-Cell:has(.jp-InputPlaceholder) '
    ".jp-Cell-outputWrapper:has(.coursekit-check) { display: none }</style>"
)

verdicts: dict[str, str] = {}  # each exercise's latest, for the site's marks


def check(exercise: str, answer: Any, *, reveal: bool = False) -> None:
    """Print whether `answer` solves an exercise of the book, and if not, why not.

    Parameters
    ----------
    exercise : str
        Its number, such as "1.2".
    answer : a function, a value or a dictionary of values, as the exercise asks
    reveal : bool
        Where the exercise asks for values, print the right ones too.

    Examples
    --------
    >>> check("1.1", ...)
    Exercise 1.1: not attempted yet.
    """
    display = getattr(builtins, "display", None)  # a built-in wherever IPython runs
    if display and not os.environ.get(FRAMES_VARIABLE):
        display({"text/html": FOLD}, raw=True)
    verdicts[exercise] = find(exercise).verdict(answer, reveal)
    print(f"Exercise {exercise}: {verdicts[exercise]}")
