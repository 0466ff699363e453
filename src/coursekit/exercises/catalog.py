"""Find an exercise by its number."""

import importlib
from pathlib import Path

from coursekit.exercises.kinds import Exercise

# Found by its name, since the answers import the kit and not the other way round.
PACKAGE = "coursekit_answers"
FOLDER = Path(importlib.import_module(PACKAGE).__path__[0])


def answer_files() -> list[Path]:
    """Return the files that hold answers."""
    found = [*FOLDER.glob("chapter*.py"), *FOLDER.glob("selftest_*.py")]
    return sorted(path for path in found if path.stem.isidentifier())  # not a copy


def answer_file(number: str) -> Path:
    """Return the file that would hold an exercise."""
    page = str(number).partition(".")[0].lower()
    if page.isdigit():
        return FOLDER / f"chapter{page:0>2}.py"
    return FOLDER / f"selftest_{page}.py"


def _load(path: Path) -> dict[str, Exercise]:
    return importlib.import_module(f"{PACKAGE}.{path.stem}").EXERCISES


def all_exercises() -> dict[str, Exercise]:
    """Return every exercise of the book by its number."""
    exercises: dict[str, Exercise] = {}
    for path in answer_files():
        exercises |= _load(path)
    return exercises


def find(number: str) -> Exercise:
    """Return one exercise: "5.2" from a chapter, or "G.1" from a self-test."""
    path = answer_file(number)
    exercises = _load(path) if path in answer_files() else {}
    if number not in exercises:
        raise ValueError(f'There is no exercise {number!r}. Pass text, such as "1.2".')
    return exercises[number]
