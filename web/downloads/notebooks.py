"""Rewrite a notebook so that it runs far from the book."""

from pathlib import Path

from nbformat import NotebookNode

from tools.notebooks import read
from tools.unsolved import say_where_answers_are, without_solutions
from web.downloads.addresses import Site, linked_to_site
from web.downloads.installing import first_cells
from web.glue.slugs import jupyter_slug

ANSWERS_AT = "[Check your answers to these questions on the site.](#Questions)"


def download(root: Path, docname: str, site: Site, wheel: str) -> NotebookNode:
    """Return a notebook that installs the site's `wheel`, and links to the site."""

    def pointer(heading: str) -> str:
        number = heading.split()[0]
        section = site.address(docname, jupyter_slug(heading))
        return f"[The solution to {number} is on the site.]({section})"

    notebook = without_solutions(read(root / f"{docname}.ipynb"), pointer)
    say_where_answers_are(notebook, ANSWERS_AT)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = linked_to_site(cell.source, docname, site)
    install = first_cells(notebook, site.address(docname), site.root + wheel, root)
    notebook.cells = install + notebook.cells
    notebook.metadata["site"] = site.root  # download.js replaces it wherever it stands
    return notebook
