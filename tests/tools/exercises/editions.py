"""A small edition: one listed page with Z.1 and Z.2, and the private template."""

import shutil

import nbformat

from tools.exercises import ANSWERS
from tools.exercises.__main__ import NOTEBOOK, TEMPLATE

PAGE = "book/page.ipynb"
PUBLIC = f"{ANSWERS}/selftest_z.py"
PRIVATE = f"{ANSWERS}/selftest_h.py"


def write_edition(root):
    """The listed page is the template, with Z in place of H."""
    (root / "book").mkdir()
    (root / ANSWERS).mkdir(parents=True)
    (root / "_toc.yml").write_text("format: jb-book\nroot: book/page\n", "utf-8")
    for private, public in [(NOTEBOOK, PAGE), (PRIVATE, PUBLIC)]:
        template = TEMPLATE / (root / private).name
        shutil.copyfile(template, root / private)
        text = template.read_text("utf-8").replace("H.", "Z.")
        (root / public).write_text(text, "utf-8")
    return root


def append(path, text):
    with open(path, "a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")


def edit(path, cell_id, old, new):
    """Change a cell's text. With `old` a tag, and `new` None, take that tag off."""
    notebook = nbformat.read(path, as_version=4)
    [cell] = [cell for cell in notebook.cells if cell.id == cell_id]
    if new is None:
        cell.metadata.tags.remove(old)
    else:
        assert old in cell.source
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, path)
