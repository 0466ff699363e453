"""Write chosen exercises as an assignment in a course folder, for nbgrader to mark."""

import argparse
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from tools.contents import listed_pages
from tools.exercises import exercises, verify
from tools.folders import add_overwrite_flag, save
from tools.homework.assignment import assignment, task
from tools.homework.course import CONFIG, Failure, add_course_option, release
from tools.homework.examples import examples_file
from tools.homework.key import TASKS, key_files, mark, read_tasks
from tools.installing import instructions, kit_files
from tools.notebooks import WORKERS, NotebookFault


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


def _replaces_marked(course: Path, name: str, numbers: list[str]) -> bool:
    key = course / "keys" / name
    is_marked = (key / TASKS).exists() and any(course.glob(f"autograded/*/{name}"))
    return is_marked and set(read_tasks(key)) != set(numbers)


def _files(name: str, numbers: Sequence[str]) -> dict[str, bytes]:
    """Return each file's content by its path in the course folder."""
    notebook = f"{name}.ipynb"
    source = kit_files(extras=False, answers=False) | instructions(notebook)
    source[notebook] = nbformat.writes(assignment(name, numbers)).encode()
    source["examples.py"] = examples_file(name, numbers).encode()
    [wheel] = [source[file] for file in source if file.endswith(".whl")]
    key = key_files(name, {number: task(number) for number in numbers}, wheel)
    files = {f"source/{name}/{file}": content for file, content in source.items()}
    files |= {f"keys/{name}/{file}": content for file, content in key.items()}
    files[CONFIG.name] = CONFIG.read_bytes()
    return files


def _try_solutions(course: Path, name: str, numbers: Sequence[str]) -> None:
    """Mark the assignment's own solutions, as a student's would be."""
    key = course / "keys" / name
    notebook = course / "source" / name / f"{name}.ipynb"
    with ThreadPoolExecutor(WORKERS) as pool:
        results = list(pool.map(lambda number: mark(key, number, notebook), numbers))
    for number, result in zip(numbers, results):
        if result["outcome"] != "right":
            raise NotebookFault(
                f"{name} is not released: when it is marked, the solution to {number} "
                f"fails its check.\nExercise {number}: {result['verdict']}"
            )


def _write(course: Path, name: str, numbers: list[str], overwrite: bool) -> None:
    verify({number: exercises()[number] for number in numbers})
    files = _files(name, numbers)
    with TemporaryDirectory() as trial:
        save(files, Path(trial))
        _try_solutions(Path(trial), name, numbers)
    kept = save(files, course, overwrite, within=(f"source/{name}/", f"keys/{name}/"))
    if f"source/{name}/{name}.ipynb" in kept:
        _try_solutions(course, name, numbers)
    found = [path.name for path in (course / "source" / name).iterdir()]
    left_out = [file for file in found if f"source/{name}/{file}" not in files]
    release(course, name, left_out)
    print(f"To hand out: {course / 'release' / name}")
    print(f"To keep:     the rest of {course}")
    if left_out:
        print(f"Not released, since they are no part of it: {', '.join(left_out)}")
    pages = listed_pages()
    if public := [number for number in numbers if exercises()[number].path in pages]:
        print(f"The book's site shows the solutions of {' '.join(public)}.")


def _run(arguments: list[str] | None) -> None:
    parser = argparse.ArgumentParser("python -m tools.homework", description=__doc__)
    parser.add_argument("numbers", nargs="+", metavar="EXERCISE", help="such as 1.2")
    parser.add_argument("--name", required=True, help="such as week1")
    add_course_option(parser, "--output")
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    name = options.name
    course = options.course
    if complaint := _complaint(name, options.numbers):
        parser.error(complaint)
    if course.is_file():
        parser.error(f"{course} is a file, and --output needs a folder.")
    if _replaces_marked(course, name, options.numbers):
        parser.error(f"{name} has other exercises, and marks. Choose another name.")
    _write(course, name, options.numbers, options.overwrite)


def main(arguments: list[str] | None = None) -> None:
    try:
        _run(arguments)
    except (NotebookFault, Failure) as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main()
