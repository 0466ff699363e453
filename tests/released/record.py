"""Record what a release promises: python -m tests.released.record CHECKOUT NAME

CHECKOUT is a copy of the release with its site built. Put its `src` on PYTHONPATH, so
that the release's own kit makes the pickles. The record is never made again.
"""

import ast
import inspect
import json
import pickle
import sys
import zipfile
from pathlib import Path
from pkgutil import resolve_name

from bs4 import BeautifulSoup

from tests.released import programs
from tools.notebooks import all_notebooks, read


def arguments(thing):
    """Return each argument's name, kind and default; nothing for a constant."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):  # a constant, or an exception class
        return []
    return [f"{p.name} {p.kind.name} {p.default!r}" for p in found]


def anchors(page):
    """Return the ids of a page's sections and of its API entries."""
    article = BeautifulSoup(page.read_bytes(), "html.parser").article
    return [tag["id"] for tag in article.select("section[id], span[id], dt[id]")]


def imported(notebooks):
    for path in notebooks:
        code = [cell.source for cell in read(path).cells if cell.cell_type == "code"]
        for node in ast.walk(ast.parse("\n".join(code))):
            if isinstance(node, ast.ImportFrom) and "coursekit." in node.module:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def record(root, target):
    site, notebooks = root / "_build/html", all_notebooks(root)
    pages = sorted([*site.glob("book/**/*.html"), *site.glob("lectures/*.html")])
    pages = {page.relative_to(site).as_posix(): anchors(page) for page in pages}
    api = [id for id in pages["book/appendix/api.html"] if id.startswith("coursekit.")]
    names = sorted({*api, *imported(notebooks)})
    signatures = {name: arguments(resolve_name(name)) for name in names}
    models = {name: make() for name, make in programs.MODELS.items()}
    stored = {name: (pickle.dumps(m), programs.use(m)) for name, m in models.items()}
    results = {name: run() for name, run in programs.CALLS.items()}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("pages.json", json.dumps(pages))
        archive.writestr("signatures.json", json.dumps(signatures))
        archive.writestr("models.pickle", pickle.dumps(stored))
        archive.writestr("results.pickle", pickle.dumps(results))
        for path in notebooks:
            archive.writestr(path.name, path.read_bytes())


if __name__ == "__main__":
    record(Path(sys.argv[1]), Path(__file__).with_name(f"{sys.argv[2]}.zip"))
