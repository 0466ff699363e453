"""What a set of sheets takes from the book, unless the instructor says otherwise."""

import yaml

from tools.contents import chapter_number, listed_pages
from tools.notebooks import ROOT, NotebookFault
from tools.sheets.problems import DEFAULT_CHAPTERS


def book_title() -> str:
    config = yaml.safe_load((ROOT / "_config.yml").read_text("utf-8"))
    return str(config.get("title", ""))


def listed_chapters() -> list[int]:
    """Return the edition's chapters that a sheet has by default, in their order."""
    chapters = []
    for page in listed_pages(ROOT):
        number = chapter_number(page)
        if number is not None and number in DEFAULT_CHAPTERS:
            chapters.append(number)
    if not chapters:
        raise NotebookFault(
            f"_toc.yml lists no chapter up to {max(DEFAULT_CHAPTERS)}. Name the "
            "chapters or the problems yourself."
        )
    return chapters
