"""Put the playground's first pictures into its page, and check the links to it."""

import html
import json

from docutils import nodes
from sphinx import addnodes
from sphinx.util import logging

from web.playground.computing import challenges, links
from web.playground.computing.opening import opening
from web.playground.computing.state import Refused

logger = logging.getLogger(__name__)
PAGE = "book/playground"
MARK = '<div class="playground"'


def holds_a_state(docname, fragment):
    return docname == PAGE and "=" in (fragment or "")


def link_to_states(app, doctree):
    """MyST would look for a heading of that name."""
    for link in list(doctree.findall(addnodes.pending_xref)):
        if holds_a_state(link["reftarget"], state := link.get("reftargetid")):
            try:
                challenges.known(links.read(state))
            except Refused as reason:
                logger.warning(f"bad link to the playground: {reason}", location=link)
            page = app.builder.get_relative_uri(app.env.docname, PAGE)
            address = {"refuri": f"{page}#{state}", "internal": True}
            link.replace_self(nodes.reference("", "", *link.children, **address))


def add_opening(app, pagename, template, context, doctree):
    if pagename == PAGE and app.exercises:  # or there is no Python in this site
        data = html.escape(json.dumps(opening(), separators=(",", ":")))
        context["body"] = context["body"].replace(MARK, f'{MARK} data-opening="{data}"')
        app.add_css_file("playground.css", priority=900)  # after controls.css


def setup(app):
    app.connect("doctree-read", link_to_states)
    app.connect("html-page-context", add_opening)
