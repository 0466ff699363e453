"""Build the pages that _toc.yml lists, and leave no trace of the others."""

import functools
import glob
import shutil
import sys
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from tools.contents import left_out_pages, listed_pages, page_name
from tools.notebooks import NotebookFault
from web.glue.slugs import slugs_of

logger = logging.getLogger(__name__)
BUILT = "pages.txt"  # beside the site: the pages that it was last built from


def choose_pages(app: Sphinx, config: Config) -> None:
    root = Path(app.srcdir)
    try:
        files = [page.relative_to(root).as_posix() for page in listed_pages(root)]
    except NotebookFault as fault:
        sys.exit(str(fault))  # Jupyter Book would print an error's traceback
    config.include_patterns = [glob.escape(file) for file in files]
    clear_other_edition(Path(app.outdir), "\n".join(files))


def clear_other_edition(site: Path, pages: str) -> None:
    """Sphinx removes no file that it has written, and the PDF would stay too."""
    record = site.with_name(BUILT)
    if record.exists() and record.read_text("utf-8") == pages:
        return
    shutil.rmtree(site)
    site.mkdir()
    record.write_text(pages, "utf-8")


@functools.cache
def left_out(app: Sphinx) -> dict[str, Path]:
    root = Path(app.srcdir)
    pages = {page_name(page, root): page for page in left_out_pages(root)}
    # A listed notebook may have an unlisted Markdown file of the same name.
    return {name: pages[name] for name in pages.keys() - app.env.found_docs}


def unlink_left_out(app: Sphinx, doctree: nodes.document) -> None:
    """Keep only the words of a link to a page that is left out."""
    for link in list(doctree.findall(addnodes.pending_xref)):
        name = link["reftarget"]
        if link["refdomain"] != "doc" or name not in left_out(app):
            continue
        slug = link.get("reftargetid")
        if slug and slug not in slugs_of(left_out(app)[name]):
            logger.warning(f"{name} has no heading {slug!r}", location=link)
        words = link[0].children or [nodes.Text(name)]
        link.replace_self(nodes.inline("", "", *words))  # with its classes


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("config-inited", choose_pages)
    # After the links to a page's states have been taken.
    app.connect("doctree-read", unlink_left_out, priority=600)
    return {"parallel_read_safe": True}
