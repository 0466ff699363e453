"""Start a chapter from the template, which already follows all the book's rules."""

import argparse
import re
from pathlib import Path

from tools.contents import CONTENTS, listed_pages, page_name
from tools.notebooks import ROOT, NotebookFault, all_notebooks
from tools.refresh import refresh

TEMPLATE = ROOT / "tools/template"
PLACEHOLDER = "XX"  # stands for the chapter's number
FORM = re.compile(r"book/(neighbors|networks)/(?P<number>[1-9]\d)-[a-z0-9-]+\.ipynb")
# A page in the table of contents, with any deeper lines, such as its `title`.
ENTRY = re.compile(
    r"^(?P<indent> *)- (file|glob): (?P<name>.+)(\n(?P=indent) +\S.*)*", re.M
)


def next_number() -> int:
    """Chapters that are left out keep their numbers."""
    numbered = [re.match(r"(\d\d)-", path.name) for path in all_notebooks()]
    return 1 + max((int(start[1]) for start in numbered if start), default=0)


def with_line_for(name: str, contents: str) -> str:
    """List a page after the last one of its folder, or else after the last of all."""
    entries = list(ENTRY.finditer(contents))
    folder = name.rpartition("/")[0]
    beside = [entry for entry in entries if f"{folder}/" in entry["name"]]
    last = (beside or entries)[-1]
    line = f"\n{last['indent']}- file: {name}"
    return contents[: last.end()] + line + contents[last.end() :]


def list_in_contents(notebook: Path) -> None:
    if notebook in listed_pages():  # by a glob
        return
    path = ROOT / CONTENTS
    name = page_name(notebook)
    contents = path.read_text("utf-8")
    if not ENTRY.search(contents):
        print(f"Add {name} to {CONTENTS} yourself: it has no line to follow.")
        return
    path.write_text(with_line_for(name, contents), "utf-8", newline="\n")
    print(f"listed it in {CONTENTS}")


def copies(notebook: Path, number: str) -> dict[str, Path]:
    """Return where each of the template's files goes."""
    return {
        "chapter.ipynb": notebook,
        "answers.py": Path(f"src/coursekit_answers/chapter{number}.py"),
        "tried_answers.py": Path(f"tests/answers/chapter{number}.py"),
        "tries.py": Path(f"tests/labs/chapter{number}.py"),
    }


def main(arguments: list[str] | None = None) -> None:
    example = f"book/networks/{next_number()}-my-topic.ipynb"
    parser = argparse.ArgumentParser("python -m tools.chapter", description=__doc__)
    parser.add_argument("notebook", type=Path, help=f"such as {example}")
    notebook = parser.parse_args(arguments).notebook
    form = FORM.fullmatch(notebook.as_posix())
    if not form:
        parser.error(
            f"name a file in book/neighbors or book/networks, as in NOTEBOOK={example}"
        )
    try:
        listed_pages()
    except NotebookFault as fault:
        parser.error(str(fault))
    number = form["number"]
    files = copies(notebook, number)
    taken = [path for path in all_notebooks() if path.name.startswith(f"{number}-")]
    taken += [ROOT / path for path in files.values() if (ROOT / path).exists()]
    if taken:
        parser.error(
            f"{taken[0].relative_to(ROOT)} has the number {number}. "
            f"The next free one is {next_number()}."
        )
    for name, path in files.items():
        text = (TEMPLATE / name).read_text("utf-8").replace(PLACEHOLDER, number)
        (ROOT / path).write_text(text, "utf-8", newline="\n")
        print(f"wrote {path}")
    list_in_contents(ROOT / notebook)
    refresh(ROOT / notebook)
    print(f"Edit the four new files. To check them, run: make rules CHAPTER={number}")


if __name__ == "__main__":
    main()
