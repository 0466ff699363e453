"""Rerun notebooks and save their outputs: python -m tools.refresh [NOTEBOOK ...]"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError

from coursekit.exercises import all_exercises
from coursekit.exercises.catalog import answer_file
from tools.exercises import exercises_in
from tools.notebooks import WORKERS, NotebookFault, all_notebooks, execute, tidy


def _check_answers_exist(path: Path) -> None:
    """`check` would take a number that it lacks for a reader's typing error."""
    for number in exercises_in(path):
        if number not in all_exercises():
            file = f"src/coursekit_answers/{answer_file(number).name}"
            raise NotebookFault(f"Add {number} to EXERCISES in {file}.")


def refresh(path: Path) -> None:
    if not path.is_file():
        raise NotebookFault(f"There is no notebook at {path}.")
    _check_answers_exist(path)
    try:
        notebook = execute(path)
    except CellExecutionError as error:
        raise NotebookFault(f"{path.name} failed, and is not saved.\n{error}") from None
    nbformat.write(tidy(notebook), path)
    print(f"refreshed {path.name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=all_notebooks())
    notebooks = parser.parse_args().notebooks
    try:
        with ThreadPoolExecutor(WORKERS) as pool:
            list(pool.map(refresh, notebooks))  # taking the results raises any error
    except NotebookFault as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main()
