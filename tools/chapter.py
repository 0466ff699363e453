"""Start a chapter from the template, which already follows all the book's rules."""

import argparse
import re
from pathlib import Path

from tools.notebooks import ROOT, all_notebooks
from tools.refresh import refresh

TEMPLATE = ROOT / "tools/template"
PLACEHOLDER = "XX"  # stands for the chapter's number
# The table of contents takes every notebook in these two folders.
FORM = re.compile(r"book/(neighbors|networks)/(?P<number>[1-9]\d)-[a-z0-9-]+\.ipynb")


def next_number() -> int:
    starts = [path.name.partition("-")[0] for path in all_notebooks()]
    return 1 + max((int(start) for start in starts if start.isdigit()), default=0)


def copies(notebook: Path, number: str) -> dict[str, Path]:
    """Return where each of the template's files goes."""
    return {
        "chapter.ipynb": notebook,
        "answers.py": Path(f"src/coursekit_answers/chapter{number}.py"),
        "tried_answers.py": Path(f"tests/answers/chapter{number}.py"),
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
    refresh(ROOT / notebook)
    print(f"Edit these three files. To check them, run: make rules CHAPTER={number}")


if __name__ == "__main__":
    main()
