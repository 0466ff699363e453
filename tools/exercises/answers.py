"""Which exercises a file of answers holds, and which of these files may go out."""

import ast
import runpy
import traceback
from importlib.util import resolve_name
from pathlib import Path

from coursekit.exercises.catalog import PACKAGE, answer_file
from coursekit.exercises.kinds import Exercise
from tools.contents import listed_notebooks
from tools.exercises.cells import checked
from tools.notebooks import ROOT, NotebookFault, read

ANSWERS = f"src/{PACKAGE}"


def answered_in(file: Path) -> list[str]:
    """Return the numbers of the exercises that a file of answers holds."""
    name = f"{ANSWERS}/{file.name}"
    try:
        answers = dict(runpy.run_path(str(file)).get("EXERCISES", {}))
    except Exception as error:
        said = "".join(traceback.format_exception_only(error)).rstrip()
        raise NotebookFault(f"Mend {name}, which cannot be run:\n{said}") from None
    for number, answer in answers.items():
        if not isinstance(number, str) or not isinstance(answer, Exercise):
            raise NotebookFault(
                f"In {name}, write the entry {number} of EXERCISES as "
                f'"{number}": Function(…), or with Values or Goal.'
            )
    return list(answers)


def _imported_by(file: Path) -> set[Path]:
    """Return the files beside this one that it imports."""
    modules = []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), PACKAGE)
            modules += [f"{source}.{alias.name}" for alias in node.names]
    ours = [name.split(".")[1] for name in modules if name.startswith(f"{PACKAGE}.")]
    files = {file.with_name(f"{name}.py") for name in ours}
    return set(filter(Path.is_file, files))


def published_answers(root: Path = ROOT) -> list[Path]:
    """Return the files of the answers' package that the listed pages need."""
    folder = root / ANSWERS
    cells = [cell for page in listed_notebooks(root) for cell in read(page).cells]
    numbers = {number for cell in cells for number in checked(cell)}
    waiting = {folder / answer_file(number).name for number in numbers}
    found = {folder / "__init__.py", folder / "py.typed"}
    while waiting:
        file = waiting.pop()
        if not file.is_file():
            raise NotebookFault(f"A page needs {ANSWERS}/{file.name}. Write that file.")
        if unlisted := [n for n in answered_in(file) if n not in numbers]:
            raise NotebookFault(
                f"{ANSWERS}/{file.name} would be published, but it holds the answer to "
                f"{', '.join(unlisted)}, which is on no page of _toc.yml. Remove that "
                "answer. To keep an exercise private, number it with a letter, as in "
                "H.1, and let no other file of answers import its file."
            )
        found.add(file)
        waiting |= _imported_by(file) - found
    return sorted(found)
