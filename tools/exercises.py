"""Find each exercise's cells in the notebooks."""

import ast
import functools
import runpy
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from coursekit.exercises.catalog import PACKAGE, answer_file
from tools.contents import listed_pages
from tools.notebooks import ROOT, NotebookFault, all_notebooks, read

ANSWERS = f"src/{PACKAGE}"


class Exercise(NamedTuple):
    statement: str  # from its title on, with the hints and any folded answer
    setup: str
    starter: str
    solution: str
    chapter: list[str]  # the notebook's code that belongs to no exercise
    untouched: str  # what the starter prints as it is
    path: Path
    page_title: str


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def named(cell: NotebookNode) -> str:
    """Name a cell so that its author can find it."""
    first_line = cell.source.partition("\n")[0]
    return f"the cell that begins `{first_line}`"


def printed(cell: NotebookNode) -> str:
    return "".join(out.get("text") or out.data["text/plain"] for out in cell.outputs)


def calls(source: str, *names: str) -> list[ast.Call]:
    """Return the calls of the functions with these names."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in names:
                found.append(node)
    return found


def checked(cell: NotebookNode) -> list[str]:
    """Return the numbers of the exercises that a cell checks."""
    numbers = []
    for call in calls(cell.source, "check"):
        match call.args:
            case [ast.Constant(value=str(number)), *_]:
                numbers.append(number)
    return numbers


def _is_chapter_code(cell: NotebookNode) -> bool:
    of_exercise = any(tagged(cell, tag) for tag in ("setup", "exercise", "solution"))
    return cell.cell_type == "code" and not of_exercise


def exercises_in(path: Path) -> dict[str, Exercise]:
    cells = read(path).cells
    title = cells[0].source.partition("\n")[0].removeprefix("# ")
    chapter = [cell.source for cell in cells if _is_chapter_code(cell)]
    found = {}
    for i, cell in enumerate(cells):
        if not tagged(cell, "exercise"):
            continue
        if len(checked(cell)) != 1 or cell is cells[-1]:
            raise NotebookFault(
                f"In {path.name}, {named(cell)} has the tag `exercise`. End it in one "
                'call such as check("1.2", answer), and put its solution under it.'
            )
        [number] = checked(cell)
        prose = [above.source for above in cells[:i] if above.cell_type == "markdown"]
        previous = cells[i - 1]
        found[number] = Exercise(
            statement="\n".join(prose).rpartition(f"### {number} ")[2],
            setup=previous.source if tagged(previous, "setup") else "",
            starter=cell.source,
            solution=cells[i + 1].source,
            chapter=chapter,
            untouched=printed(cell),
            path=path,
            page_title=title,
        )
    return found


@functools.cache
def exercises() -> dict[str, Exercise]:
    """Return the cells of each exercise by its number."""
    found: dict[str, Exercise] = {}
    for path in all_notebooks():
        found |= exercises_in(path)
    return found


def _checked_on(page: Path) -> set[str]:
    numbers = set()
    for cell in read(page).cells:
        if cell.cell_type == "code":
            with suppress(SyntaxError):  # such as a % magic
                numbers.update(checked(cell))
    return numbers


def answered_in(file: Path) -> list[str]:
    """Return the numbers of the exercises that a file of answers holds."""
    try:
        return list(runpy.run_path(str(file)).get("EXERCISES", {}))
    except Exception as error:
        raise NotebookFault(f"Mend {ANSWERS}/{file.name}: {error!r}") from None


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
    notebooks = [page for page in listed_pages(root) if page.suffix == ".ipynb"]
    numbers = {number for page in notebooks for number in _checked_on(page)}
    waiting = {folder / answer_file(number).name for number in numbers}
    found = {folder / "__init__.py", folder / "py.typed"}
    while waiting:
        file = waiting.pop()
        if not file.is_file():
            raise NotebookFault(f"A page needs {ANSWERS}/{file.name}. Write that file.")
        if unlisted := [n for n in answered_in(file) if n not in numbers]:
            raise NotebookFault(
                f"{ANSWERS}/{file.name} is published, but it also holds the answer to "
                f"{', '.join(unlisted)}, which is on no page of _toc.yml. Remove that "
                "answer. To keep an exercise private, give it a letter, as in H.1, "
                "and import its file in no published one."
            )
        found.add(file)
        waiting |= _imported_by(file) - found
    return sorted(found)
