"""Put the playground's first pictures into its page, and check the links to it."""

import html
import json
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from web.glue.states import link_to_states
from web.playground import computing
from web.playground.computing import challenges, links
from web.playground.computing.opening import opening
from web.runtime import extension as runtime
from web.runtime.archives import package_files
from web.runtime.publishing import Needs

PAGE = "book/playground"
MARK = '<div class="playground"'
STYLES = ["playground.css", "settings.css", "panels.css", "network.css", "preview.css"]
ONLY_FOR_THE_BUILD = ["opening.py"]


def mark_links(app: Sphinx, doctree: nodes.document) -> None:
    """Present looks for this class, which stays if the link becomes plain text."""
    for link in doctree.findall(addnodes.pending_xref):
        if link["reftarget"] == PAGE:
            link["classes"].append("to-playground")


def link_to_playground(app: Sphinx, doctree: nodes.document) -> None:
    def check(state: str) -> None:
        challenges.known(links.read(state))

    link_to_states(app, doctree, PAGE, check)


def needs(app: Sphinx, env: BuildEnvironment) -> Needs:
    if PAGE not in env.found_docs:
        return Needs()
    return Needs(runs=True, python=package_files(computing, without=ONLY_FOR_THE_BUILD))


def add_opening(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    if pagename == PAGE and runtime.published(app):
        data = html.escape(json.dumps(opening(), separators=(",", ":")))
        context["body"] = context["body"].replace(MARK, f'{MARK} data-opening="{data}"')
        for i, name in enumerate(STYLES):
            app.add_css_file(name, priority=900 + i)  # after controls.css


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(runtime.__name__)
    app.connect("doctree-read", mark_links)
    app.connect("doctree-read", link_to_playground)
    app.connect(runtime.NEEDS, needs)
    app.connect("html-page-context", add_opening)
    return {"parallel_read_safe": True}
