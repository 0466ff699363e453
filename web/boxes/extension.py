"""Put a frame around the cells that become a box, and publish what its editor needs."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from tools.templating import templates_beside
from web.boxes.members import members
from web.runtime import extension as runtime
from web.runtime.publishing import Needs

TEMPLATES = templates_beside(__file__)


def cells(doctree: nodes.document, tag: str) -> list[nodes.container]:
    found = doctree.findall(nodes.container)
    return [cell for cell in found if f"tag_{tag}" in cell["classes"]]


def source(cell: nodes.container) -> str:
    return next(cell.findall(nodes.literal_block)).astext()


def frame(
    app: Sphinx, inside: list[nodes.container], before: str, purpose: str
) -> None:
    """Put the HTML `before`, which opens a `div`, above some cells, and close it."""
    has_python = runtime.published(app) is not None
    template = TEMPLATES.get_template("after.html")
    after = template.render(has_python=has_python, purpose=purpose)
    section = inside[0].parent
    section.insert(section.index(inside[0]), nodes.raw("", before, format="html"))
    section.insert(section.index(inside[-1]) + 1, nodes.raw("", after, format="html"))


def needs(app: Sphinx, env: BuildEnvironment) -> Needs:
    return Needs(fetched={"members": members()})


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(runtime.__name__)
    app.connect(runtime.NEEDS, needs)
    return {"parallel_read_safe": True}
