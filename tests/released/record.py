"""Record what a release promises: python -m tests.released.record CHECKOUT NAME

CHECKOUT is a copy of the release with its site built. Put its `src` on PYTHONPATH, so
that the release's own kit makes the pickles.
"""

import ast
import inspect
import json
import pickle
import re
import sys
from pathlib import Path
from pkgutil import resolve_name

from bs4 import BeautifulSoup

from tests.book.cells import assigned, code_cells
from tests.released import programs
from tests.released.records import FOLDER
from tools.contents import listed_notebooks


def arguments(thing):
    """Return each argument's name, kind and default; nothing for a constant."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):  # a constant, or an exception class
        return []
    return [f"{p.name} {p.kind.name} {p.default!r}" for p in found]


def anchors(page):
    """Return the ids of a page's sections, glossary terms and API entries."""
    article = BeautifulSoup(page.read_bytes(), "html.parser").article
    tags = article.select("section[id], span[id], dt[id], tr[id]")
    return [tag["id"] for tag in tags]


def pages(site):
    paths = sorted([*site.glob("book/**/*.html"), *site.glob("lectures/*.html")])
    return {path.relative_to(site).as_posix(): anchors(path) for path in paths}


def imported(notebooks):
    for path in notebooks:
        code = "\n".join(cell.source for cell in code_cells(path))
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.ImportFrom) and "coursekit." in node.module:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def names(site, notebooks):
    """Return the arguments of all that the API page lists or a notebook imports."""
    on_the_page = anchors(site / "book/appendix/api.html")
    listed = [name for name in on_the_page if name.startswith("coursekit.")]
    found = sorted({*listed, *imported(notebooks)})
    return {name: arguments(resolve_name(name)) for name in found}


def setups(notebooks):
    """Return the names that each exercise's set-up gives."""
    cells = [cell for path in notebooks for cell in code_cells(path, "setup")]
    return {
        re.match(r"# Set-up for (\S+)", cell.source)[1]: sorted(assigned(cell.source))
        for cell in cells
    }


def commands(root):
    makefile = (root / "Makefile").read_text("utf-8")
    docs = (root / "CONTRIBUTING.md").read_text("utf-8")
    return {
        "targets": re.search(r"(?m)^\.PHONY: (.+)", makefile)[1].split(),
        "modules": sorted({*re.findall(r"-m (tools\.\w+)", makefile + docs)}),
    }


def as_json(entries):
    """Write one entry a line."""
    lines = [f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in entries]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def record(root, folder):
    site = root / "_build/html"
    notebooks = listed_notebooks(root)
    models = {name: make() for name, make in programs.MODELS.items()}
    stored = {name: (pickle.dumps(m), programs.use(m)) for name, m in models.items()}
    results = {name: run() for name, run in programs.CALLS.items()}
    files = {
        "pages.json": as_json(pages(site)),
        "names.json": as_json(names(site, notebooks)),
        "setups.json": as_json(setups(notebooks)),
        "commands.json": as_json(commands(root)),
        "models.pickle": pickle.dumps(stored),
        "results.pickle": pickle.dumps(results),
    }
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    record(Path(sys.argv[1]), FOLDER / sys.argv[2])
