"""Find each chapter's lab, and the things to try with it."""

import functools
import re
from pathlib import Path
from typing import NamedTuple

from tools.contents import listed_notebooks
from tools.exercises import tagged
from tools.notebooks import ROOT, NotebookFault, read

TAG = "lab"
HEADING = "## Try it yourself"
TRY = re.compile(r"^(?=\*\*\d\. )", re.MULTILINE)


class Lab(NamedTuple):
    code: str
    printed: str  # as saved in the notebook
    pictures: int
    tries: list[str]  # each with its folded outcome
    path: Path


def lab_in(path: Path) -> Lab | None:
    """Return a notebook's lab if it has one, or say what to mend in it."""
    cells = read(path).cells
    places = [at for at, cell in enumerate(cells) if tagged(cell, TAG)]
    if not places:
        return None
    at = places[0]
    kinds = [cell.cell_type for cell in cells[at - 1 : at + 2]]
    in_order = kinds == ["markdown", "code", "markdown"]
    if len(places) > 1 or not in_order or not cells[at - 1].source.startswith(HEADING):
        raise NotebookFault(
            f"In {path.name}, give the tag `{TAG}` to one code cell. Put it between a "
            f"Markdown cell that begins `{HEADING}`, and one with the things to try."
        )
    outputs = cells[at].outputs
    return Lab(
        code=cells[at].source,
        printed="".join(output.get("text", "") for output in outputs),
        pictures=sum(output.output_type == "display_data" for output in outputs),
        tries=[text.strip() for text in TRY.split(cells[at + 1].source)[1:]],
        path=path,
    )


@functools.cache
def listed_labs(root: Path = ROOT) -> list[Lab]:
    """Return the labs on the pages of _toc.yml."""
    return [lab for path in listed_notebooks(root) if (lab := lab_in(path))]
