"""Publish the kit's wheel, and make each notebook's download run far from the book."""

import posixpath
import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from tools.notebooks import read
from tools.unsolved import relinked, without_solutions
from tools.wheel import build_wheel, table_packages
from web.glue.pages import jupyter_slug
from web.pdf import PDF
from web.playground.extension import holds_a_state

FOLDER = "_kit"
USES_TABLES = re.compile(r"^(from|import) (pandas|sklearn|coursekit\.tables)\b", re.M)
FIRST_STEP = """\
**Before you start,** run the next cell, and then reload this page in your browser. \
You need to do this only once on each computer, and in Colab once in each session. It \
needs Python 3.11 or later.

The cell installs `coursekit`, the book's code, from [the book's site]({page}). Do not \
install it by its name, which belongs to an unrelated package. If the address does not \
answer, choose **Kit** in the site's download menu, save that file beside this \
notebook, and put its name in place of the address in both lines."""
INSTALL = """\
%pip install --quiet {needed}
# If you have installed the kit before, this brings it up to date.
%pip install --quiet --force-reinstall --no-deps "{wheel}\""""


def publish_wheel(app):
    name, content = build_wheel(Path(app.srcdir))
    app.wheel = f"{FOLDER}/{name}"
    (Path(app.outdir) / FOLDER).mkdir(parents=True, exist_ok=True)
    (Path(app.outdir) / app.wheel).write_bytes(content)


def address(app, docname, slug=None):
    """Return where a page, or the section that JupyterLab calls `slug`, is read."""
    page = app.config.site_address + app.builder.get_target_uri(docname)
    if holds_a_state(docname, slug):
        return f"{page}#{slug}"
    _, anchor, _ = app.env.metadata[docname]["myst_slugs"].get(slug, [None] * 3)
    return f"{page}#{anchor}" if anchor else page


def first_cells(app, docname, notebook):
    wheel = app.config.site_address + app.wheel
    needed = [wheel]
    if any(USES_TABLES.search(cell.source) for cell in notebook.cells):
        needed += table_packages(Path(app.srcdir))
    code = INSTALL.format(needed=" ".join(f'"{n}"' for n in needed), wheel=wheel)
    return [
        new_markdown_cell(
            FIRST_STEP.format(page=address(app, docname)), id="before-you-start"
        ),
        new_code_cell(code, id="install"),
    ]


def download(app, docname):
    """Return a notebook that installs the kit, and links to the site for the rest."""

    def pointer(heading):
        section = address(app, docname, jupyter_slug(heading))
        return f"[The solution to {heading.split()[0]} is on the site.]({section})"

    def to_site(link):
        path = posixpath.normpath(f"{posixpath.dirname(docname)}/{link['file']}")
        target = app.env.path2doc(path)
        if target not in app.env.found_docs:
            return link["words"]
        return f"[{link['words']}]({address(app, target, link['section'])})"

    notebook = without_solutions(read(app.env.doc2path(docname)), pointer)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = relinked(cell.source, to_site)
    notebook.cells = first_cells(app, docname, notebook) + notebook.cells
    notebook.metadata["site"] = app.config.site_address  # for _static/download.js
    return notebook


def replace_downloads(app, error):
    """Write over the plain copies of the sources that Sphinx has made."""
    for docname in [] if error else app.env.found_docs:
        copy = Path(app.outdir) / "_sources" / f"{docname}.ipynb"
        if copy.exists():
            nbformat.write(download(app, docname), copy)


def add_buttons(app, pagename, template, context, doctree):
    files = [
        (app.wheel, "Kit", "box", "Download the kit, for pip"),
        (PDF, "Whole book", "book", "Download the whole book as a PDF"),
    ]
    buttons = [
        {"type": "link", "text": text, "icon": f"fas fa-{icon}", "tooltip": tooltip}
        | {"url": context["pathto"](file, resource=True)}
        for file, text, icon, tooltip in files
        if (Path(app.outdir) / file).exists()  # only `make pdf` writes the PDF
    ]
    for group in context["header_buttons"]:
        if group["label"] == "download-buttons":
            group["buttons"] += buttons


def setup(app):
    app.connect("builder-inited", publish_wheel)
    app.connect("build-finished", replace_downloads)
    app.connect("html-page-context", add_buttons, priority=600)  # after the theme's
