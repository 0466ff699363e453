"""Write the pages of _toc.yml without their solutions, in a folder with the kit."""

import argparse
import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote

import nbformat
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tools.contents import SUFFIXES, listed_pages
from tools.exercises import listed_exercises, verify
from tools.folders import add_overwrite_flag, save
from tools.installing import instructions, kit_files
from tools.notebooks import ROOT, NotebookFault, read
from tools.unsolved import (
    say_where_answers_are,
    without_answers,
    without_dead_links,
    without_solutions,
)

NOT_FOR_STUDENTS = "instructors.md"
ANSWERS_AT = "*The answers are on the book's site, and at the back of its PDF.*"
QUOTED = re.compile(r"""["']([^"'\n]+\.\w+)["']""")
IMPORTED = re.compile(r"^\s*(?:from|import) (\w+)", re.MULTILINE)


def _unsolved(page: Path) -> nbformat.NotebookNode:
    """Return a page without its solutions. A Markdown file becomes one cell."""
    if page.suffix == ".ipynb":
        notebook = without_solutions(read(page))
        say_where_answers_are(notebook, ANSWERS_AT)
        return notebook
    text = without_answers(page.read_text("utf-8"))
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])


def _names_in(cell: nbformat.NotebookNode) -> list[str]:
    """Return what a cell shows, links to, quotes or imports. Some of it names files."""
    if cell.cell_type == "code":
        modules = [f"{name}.py" for name in IMPORTED.findall(cell.source)]
        return QUOTED.findall(cell.source) + modules
    html = BeautifulSoup(MarkdownIt().render(cell.source), "html.parser")
    addresses = [tag.get("src") or tag["href"] for tag in html.select("[src], [href]")]
    return [unquote(str(address).partition("#")[0]) for address in addresses]


def _used_files(page: Path, notebook: nbformat.NotebookNode) -> set[Path]:
    """Return the pictures, data and so on that a page uses, but no other page."""
    paths = [page.parent / name for cell in notebook.cells for name in _names_in(cell)]
    # Unlike Path.is_file, this takes any text, such as one too long for a name.
    files = {path.resolve() for path in paths if os.path.isfile(path)}
    return {file for file in files if file.suffix not in SUFFIXES}


def _content(page: Path, notebook: nbformat.NotebookNode, alive: set[Path]) -> bytes:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = without_dead_links(cell.source, page.parent, alive)
    if page.suffix == ".ipynb":
        return f"{nbformat.writes(notebook)}\n".encode()
    return notebook.cells[0].source.encode()


def pages(root: Path) -> dict[str, bytes]:
    """Return the listed pages in their order, then the files that they use."""
    root = root.resolve()
    listed = [page for page in listed_pages(root) if page.name != NOT_FOR_STUDENTS]
    notebooks = {page: _unsolved(page) for page in listed}
    # Such as book/ and lectures/. A link into src/ or handouts/ takes nothing along.
    folders = {root / page.relative_to(root).parts[0] for page in listed}
    used = {
        file
        for page, notebook in notebooks.items()
        for file in _used_files(page, notebook)
        if folders.intersection(file.parents)
    }
    files = {page: _content(page, notebooks[page], {*listed, *used}) for page in listed}
    files |= {file: file.read_bytes() for file in sorted(used)}
    return {path.relative_to(root).as_posix(): files[path] for path in files}


def _files() -> dict[str, bytes]:
    verify(listed_exercises())
    files = pages(ROOT)
    first_page = next(iter(files))
    files |= kit_files(extras=True) | instructions(first_page)
    files["LICENSE"] = (ROOT / "LICENSE").read_bytes()
    return files


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.handouts", description=__doc__)
    parser.add_argument(
        "--output", type=Path, default=ROOT / "handouts", help="default: handouts/"
    )
    add_overwrite_flag(parser)
    options = parser.parse_args(arguments)
    # A folder of their own, so that they can be passed on without the keys.
    folder = options.output / "notebooks"
    print("Checking the solutions, and packing the kit...", flush=True)
    try:
        save(_files(), folder, options.overwrite)
    except (NotebookFault, OSError) as fault:
        sys.exit(str(fault))
    print(f"{folder}: the kit, and notebooks without solutions")


if __name__ == "__main__":
    main()
