"""Mark each chapter's lab in its page, for lab.js to turn into a box."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.typing import ExtensionMetadata

from tools.labs import TAG
from tools.templating import templates_beside
from web.boxes import extension as boxes
from web.boxes.extension import cells, source
from web.runtime import extension as runtime
from web.runtime.publishing import Needs

NUMBER = re.compile(r"# Lab (\w+): ")
TEMPLATES = templates_beside(__file__)


def note_lab(app: Sphinx, doctree: nodes.document) -> None:
    """Note the number under which a reader's text for this page's lab is kept."""
    labs = cells(doctree, TAG)
    if not labs:
        return
    match = NUMBER.match(source(labs[0]))
    if len(labs) > 1 or not match:
        raise SphinxError(
            f"In {labs[0].source}, give the tag `{TAG}` to one cell, and begin that "
            'with the chapter\'s number, as in "# Lab 1: what it does".'
        )
    app.env.metadata[app.env.docname]["lab"] = match[1]


def needs(app: Sphinx, env: BuildEnvironment) -> Needs:
    has_lab = any("lab" in env.metadata[docname] for docname in env.found_docs)
    return Needs(runs=has_lab)


def mark_lab(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for cell in cells(doctree, TAG):
        number = app.env.metadata[docname]["lab"]
        template = TEMPLATES.get_template("before.html")
        before = template.render(number=number, starter=source(cell))
        boxes.frame(app, [cell], before, "change the lab")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(boxes.__name__)
    app.connect("doctree-read", note_lab)
    app.connect(runtime.NEEDS, needs)
    app.connect("doctree-resolved", mark_lab)
    return {"parallel_read_safe": True}
