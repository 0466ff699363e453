"""The pages of this edition: those that `_toc.yml` lists."""

from pathlib import Path

from sphinx_external_toc.api import GlobItem
from sphinx_external_toc.parsing import parse_toc_yaml

from tools.notebooks import ROOT, NotebookFault

SUFFIXES = (".ipynb", ".md")


def _file(name: str, root: Path) -> Path:
    """Return the file of an entry, which may leave out its suffix."""
    for suffix in ("", *SUFFIXES):
        path = root / f"{name}{suffix}"
        if path.is_file():
            return path
    raise NotebookFault(f"_toc.yml lists {name}, but there is no such page.")


def _matches(pattern: str, root: Path) -> list[Path]:
    found = [path for suffix in SUFFIXES for path in root.glob(pattern + suffix)]
    return sorted(path for path in found if not path.name.startswith("."))


def listed_pages(root: Path = ROOT) -> list[Path]:
    """Return the notebooks and Markdown files of the edition, in the book's order."""
    site = parse_toc_yaml(root / "_toc.yml")

    def from_page(name: str) -> list[Path]:
        pages = [_file(name, root)]
        for tree in site[name].subtrees:
            for item in tree.items:
                if isinstance(item, GlobItem):
                    pages += _matches(item, root)
                elif isinstance(item, str):  # and not an outside address
                    pages += from_page(item)
        return pages

    return from_page(site.root.docname)
