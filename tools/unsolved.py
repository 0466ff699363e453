"""Copy the book's pages, leaving the solutions out."""

import re
import shutil
from collections.abc import Container
from pathlib import Path

import nbformat

from tools.notebooks import read, tidy

FOLDED_ANSWER = re.compile(
    r"\s*<details>\s*<summary>(Answer|Solution).*?</details>", re.DOTALL
)
# Code and math come first, so that what only looks like a link is passed over.
LINK = re.compile(
    r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$\n]*\$"
    r"|!?\[(?P<words>[^\[\]]*)\]\((?P<file>[^:#()\s]+)(#[^()\s]*)?\)",
    re.DOTALL,
)


def without_dead_links(text: str, folder: Path, alive: Container[Path]) -> str:
    """Keep only the words of a link, from `folder`, to a file that is not `alive`."""

    def mend(link: re.Match[str]) -> str:
        dead = link["file"] and (folder / link["file"]).resolve() not in alive
        return link["words"] if dead else link[0]

    return LINK.sub(mend, text)


def without_solutions(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    notebook.cells = [
        cell
        for cell in notebook.cells
        if "solution" not in cell.metadata.get("tags", [])
    ]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = FOLDED_ANSWER.sub("", cell.source)
    return tidy(notebook)


def write_unsolved(root: Path, copy: Path) -> int:
    """Mirror book/ and lectures/ in `copy`, and return the number of notebooks."""
    root = root.resolve()
    files = {
        path: copy / path.relative_to(root)
        for path in [*root.glob("book/**/*"), *root.glob("lectures/**/*")]
        if path.is_file()
        and not any(part[0] in "._" for part in path.relative_to(root).parts)
    }
    for path, target in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".ipynb":
            notebook = without_solutions(read(path))
            for cell in notebook.cells:
                if cell.cell_type == "markdown":
                    cell.source = without_dead_links(cell.source, path.parent, files)
            nbformat.write(notebook, target)
        elif path.suffix == ".md":
            text = without_dead_links(path.read_text("utf-8"), path.parent, files)
            target.write_text(text, "utf-8")
        else:
            shutil.copyfile(path, target)
    return sum(path.suffix == ".ipynb" for path in files)
