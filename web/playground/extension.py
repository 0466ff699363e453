"""Put the playground's first pictures into its page, and check the links to it."""

import html
import json
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from web.playground import computing
from web.playground.computing import challenges, links
from web.playground.computing.opening import opening
from web.playground.computing.state import Refused
from web.runtime import extension as runtime
from web.runtime.archives import package_files
from web.runtime.publishing import Needs

logger = logging.getLogger(__name__)
PAGE = "book/playground"
MARK = '<div class="playground"'
ONLY_FOR_THE_BUILD = ["opening.py"]


def holds_a_state(docname: str, fragment: str) -> bool:
    return docname == PAGE and "=" in fragment


def mark_links(app: Sphinx, doctree: nodes.document) -> None:
    """Present looks for this class, which stays if the link becomes plain text."""
    for link in doctree.findall(addnodes.pending_xref):
        if link["reftarget"] == PAGE:
            link["classes"].append("to-playground")


def link_to_states(app: Sphinx, doctree: nodes.document) -> None:
    """MyST would look for a heading of that name."""
    for link in list(doctree.findall(addnodes.pending_xref)):
        fragment = link.get("reftargetid") or ""
        if not holds_a_state(link["reftarget"], fragment):
            continue
        try:
            challenges.known(links.read(fragment))
        except Refused as reason:
            logger.warning(f"bad link to the playground: {reason}", location=link)
        if PAGE not in app.env.found_docs:
            link["reftargetid"] = None  # it becomes text, as any link to such a page
            continue
        page = app.builder.get_relative_uri(app.env.docname, PAGE)
        reference = nodes.reference(refuri=f"{page}#{fragment}", internal=True)
        reference.extend(link.children)
        link.replace_self(reference)


def needs(app: Sphinx, env: BuildEnvironment) -> Needs:
    if PAGE not in env.found_docs:
        return Needs(python={})
    return Needs(python=package_files(computing, without=ONLY_FOR_THE_BUILD))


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
        app.add_css_file("playground.css", priority=900)  # after controls.css


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(runtime.__name__)
    app.connect("doctree-read", mark_links)
    app.connect("doctree-read", link_to_states)
    app.connect(runtime.NEEDS, needs)
    app.connect("html-page-context", add_opening)
    return {"parallel_read_safe": True}
