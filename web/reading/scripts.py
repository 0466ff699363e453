"""Decide which scripts a page loads, and when, so that its sliders come first."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from web.glue.joining import join_modules

MAIN = "web/reading/main.js"
JOINED = "reading.js"
# Jupyter Book adds these to every page. Thebe's script comes twice, which is an error.
UNUSED = re.compile(
    "thebe|toggle(button|hint|open)|design-tabs|sphinx-design|sphinx_highlight", re.I
)
CAN_WAIT = re.compile("doctools|clipboard|copybutton|book-theme")


def add_script(app: Sphinx) -> None:
    join_modules(app, MAIN, JOINED)
    app.add_js_file(JOINED)


def lighten_head(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    for kind in ("script_files", "css_files"):
        for asset in list(context[kind]):
            if UNUSED.search(f"{asset.filename} {asset.attributes.get('body')}"):
                context[kind].remove(asset)
    for script in context["script_files"]:
        if CAN_WAIT.search(script.filename or ""):
            script.attributes["defer"] = "defer"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", add_script)
    app.connect("html-page-context", lighten_head, priority=900)
    return {"parallel_read_safe": True}
