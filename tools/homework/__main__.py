"""Write chosen exercises as an assignment in a course folder, for nbgrader to mark."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import nbformat

from tools.exercises import exercises
from tools.folders import add_overwrite_flag, save
from tools.homework.assignment import assignment, nbgrader_config
from tools.installing import instructions, kit_files
from tools.notebooks import ROOT


def _unknown(number: str) -> str:
    page = number.partition(".")[0].upper()
    on_page = [known for known in exercises() if known.startswith(f"{page}.")]
    if on_page:
        advice = f"That page has {' '.join(on_page)}."
    else:
        advice = "Write them as in 1.2 G.1."
    return f"there is no exercise {number!r}. {advice}"


def _complaint(name: str, numbers: Sequence[str]) -> str | None:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
        return (
            f"{name!r} cannot name an assignment. Use only English letters, digits, "
            "- and _, and begin with a letter or a digit, as in week1."
        )
    if name == "feedback":
        return "nbgrader keeps the name 'feedback' for itself. Choose another."
    for number in numbers:
        if number not in exercises():
            return _unknown(number)
        if numbers.count(number) > 1:
            return f"exercise {number} is given more than once."
    return None


def _files(name: str, numbers: Sequence[str]) -> dict[str, bytes]:
    """Return each file's content by its path in the course folder."""
    notebook = f"{name}.ipynb"
    source = {notebook: nbformat.writes(assignment(name, numbers)).encode("utf-8")}
    source |= kit_files(extras=False)
    source |= instructions(notebook)
    files = {f"source/{name}/{file}": content for file, content in source.items()}
    files["nbgrader_config.py"] = nbgrader_config().encode("utf-8")
    return files


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.homework", description=__doc__)
    parser.add_argument("numbers", nargs="+", metavar="EXERCISE", help="such as 1.2")
    parser.add_argument("--name", required=True, help="such as week1")
    parser.add_argument(
        "--output",
        type=Path,
        default=ROOT / "handouts/course",
        help="the course folder; default: handouts/course",
    )
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    name = options.name
    course = options.output
    if complaint := _complaint(name, options.numbers):
        parser.error(complaint)
    if course.is_file():
        parser.error(f"{course} is a file, and --output needs a folder.")
    save(_files(name, options.numbers), course, options.overwrite)
    print(f"The assignment, with its solutions, is in {course / 'source' / name}")
    print(f"To make the students' copy, run this in {course}:")
    print(f"  nbgrader generate_assignment {name} --force")


if __name__ == "__main__":
    main()
