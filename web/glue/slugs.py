"""The names by which a link finds a page's headings."""

import re
from pathlib import Path

from tools.notebooks import read
from tools.unsolved import HEADING


def jupyter_slug(heading: str) -> str:
    """Name a heading as JupyterLab does, so that one link works in both places.

    _config.yml gives this function to MyST.
    """
    return heading.replace(" ", "-")


def prose(page: Path) -> str:
    """Return a page's Markdown, without its blocks of code."""
    if page.suffix == ".ipynb":
        cells = read(page).cells
        text = "\n".join(c.source for c in cells if c.cell_type == "markdown")
    else:
        text = page.read_text("utf-8")
    return re.sub(r"(?ms)^```.*?^```", "", text)


def slugs_of(page: Path) -> list[str]:
    """Return the names of a page's headings, from its source."""
    headings = HEADING.findall(prose(page))
    return [jupyter_slug(heading) for heading in headings]
