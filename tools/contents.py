"""The pages of this edition: those that `_toc.yml` lists."""

import argparse
import re
import sys
from pathlib import Path

from sphinx.util.matching import patmatch
from sphinx_external_toc.api import FileItem, GlobItem
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml
from yaml import YAMLError

from tools.notebooks import ROOT, NotebookFault, is_hidden

CONTENTS = "_toc.yml"
SUFFIXES = (".ipynb", ".md")
FOLDERS = ("book", "lectures")


def page_name(page: Path, root: Path = ROOT) -> str:
    """Return what `_toc.yml` and Sphinx call a page, such as "book/intro"."""
    return page.relative_to(root).with_suffix("").as_posix()


def chapter_number(page: str | Path) -> int | None:
    """Return the number that begins a page's file name, if there is one."""
    number = re.match(r"(\d+)-", Path(page).name)
    return int(number[1]) if number else None


def _pages_under(folder: Path) -> list[Path]:
    found = []
    for path in folder.rglob("*"):
        if path.suffix in SUFFIXES and not is_hidden(path.relative_to(folder)):
            found.append(path)
    return sorted(found)


def _file(name: str, root: Path) -> Path:
    """Return the file of an entry, which may leave out its suffix."""
    for suffix in ("", *SUFFIXES):
        path = root / f"{name}{suffix}"
        if path.is_file():
            return path
    raise NotebookFault(
        f"{CONTENTS} lists {name}, but there is no such page. "
        "Correct that line, or delete it."
    )


def _matches(pattern: str, root: Path) -> list[Path]:
    """Return the pages of a glob, by Sphinx's rules and in its order."""
    fixed_start = re.split(r"[*?\[]", pattern)[0]
    folder = root / fixed_start.rpartition("/")[0]
    pages = {page_name(page, root): page for page in _pages_under(folder)}
    return [pages[name] for name in sorted(pages) if patmatch(name, pattern)]


def listed_pages(root: Path = ROOT) -> list[Path]:
    """Return the notebooks and Markdown files of the edition, in the book's order."""
    try:
        site = parse_toc_yaml(root / CONTENTS)
    except (MalformedError, YAMLError) as error:
        raise NotebookFault(
            f"Mend {CONTENTS}: {error}\nIf a part has no page left, delete its lines "
            "`caption` and `chapters` too."
        ) from None

    def from_page(name: str) -> list[Path]:
        pages = [_file(name, root)]
        for tree in site[name].subtrees:
            for item in tree.items:
                if isinstance(item, GlobItem):
                    pages += _matches(item, root)
                elif isinstance(item, FileItem):
                    pages += from_page(item)
        return pages

    return list(dict.fromkeys(from_page(site.root.docname)))


def listed_notebooks(root: Path = ROOT) -> list[Path]:
    return [page for page in listed_pages(root) if page.suffix == ".ipynb"]


def left_out_pages(root: Path = ROOT) -> list[Path]:
    """Return the pages that lie in the book's folders, but are not listed."""
    listed = set(listed_pages(root))
    found = [page for folder in FOLDERS for page in _pages_under(root / folder)]
    return [page for page in found if page not in listed]


def main() -> None:
    about = f"Check {CONTENTS}, and name the pages that it leaves out."
    argparse.ArgumentParser("python -m tools.contents", description=about).parse_args()
    try:
        left_out = left_out_pages()
    except NotebookFault as fault:
        sys.exit(str(fault))
    for page in left_out:
        print(f"Left out, since {CONTENTS} does not list it: {page_name(page)}")


if __name__ == "__main__":
    main()
