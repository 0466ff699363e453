"""Take the solutions out of a page, and mend its links for the place where it goes."""

import re
from collections.abc import Callable, Container
from pathlib import Path
from urllib.parse import unquote

import nbformat
from nbformat.v4 import new_markdown_cell

from tools.notebooks import tidy
from tools.questions import TAG

FOLDED_ANSWER = re.compile(
    r"""
    \s* <details[^>]*> \s* <summary[^>]*>
    (?: <\w+> | [\s*_] )*  # bold or italics
    (?: Answer | Solution )
    (?: <details.*?</details> | . )*?  # it may hold other folds
    (?: </details> | \Z )
    """,
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
ABOUT_SOLUTIONS = re.compile(r' ?<span class="solutions">.*?</span>')
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)
# Code and math come first, so that what only looks like a link is passed over.
LINK = re.compile(
    r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$\n]*\$"
    r"|!?\[(?P<words>[^\[\]]*)\]\((?P<file>[^:#()\s]+)(#(?P<section>[^()\s]*))?"
    r'( "[^"]*")?\)',
    re.DOTALL,
)


def relinked(text: str, mend: Callable[[re.Match[str]], str]) -> str:
    """Replace each link to another file by what `mend` makes of it."""

    def replacement(match: re.Match[str]) -> str:
        is_link = match["file"] is not None  # and not code or math
        return mend(match) if is_link else match[0]

    return LINK.sub(replacement, text)


def without_dead_links(text: str, folder: Path, alive: Container[Path]) -> str:
    """Keep only the words of a link, from `folder`, to a file that is not `alive`."""

    def mend(link: re.Match[str]) -> str:
        target = (folder / unquote(link["file"])).resolve()
        return link[0] if target in alive else link["words"]

    return relinked(text, mend)


def without_answers(text: str) -> str:
    """Drop the folded answers, and the sentences about the solutions."""
    return ABOUT_SOLUTIONS.sub("", FOLDED_ANSWER.sub("", text))


def _drop_unused_pictures(cell: nbformat.NotebookNode) -> None:
    """A picture that was pasted into an answer is kept beside the cell's text."""
    for name in list(cell.get("attachments", {})):
        if f"attachment:{name}" not in unquote(cell.source):
            del cell.attachments[name]


def say_where_answers_are(notebook: nbformat.NotebookNode, sentence: str) -> None:
    """Put a sentence before the first question, if there is one."""
    for place, cell in enumerate(notebook.cells):
        if TAG in cell.metadata.get("tags", []):
            notebook.cells.insert(place, new_markdown_cell(sentence, id="answers-at"))
            return


def without_solutions(
    notebook: nbformat.NotebookNode, pointer: Callable[[str], str] | None = None
) -> nbformat.NotebookNode:
    """Drop the solutions, the folded answers, and the sentences about them.

    Given a section's heading, `pointer` returns the text that replaces its solution.
    """
    cells = []
    heading = ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = without_answers(cell.source)
            _drop_unused_pictures(cell)
            if headings := HEADING.findall(cell.source):
                heading = headings[-1]
        if "solution" not in cell.metadata.get("tags", []):
            cells.append(cell)
        elif pointer:
            cells.append(new_markdown_cell(pointer(heading), id=cell.id))
    notebook.cells = cells
    return tidy(notebook)
