"""Mark each exercise in its page, for book/_js to turn into an editor."""

import html
import json
import os
import re
import symtable
from pathlib import Path

from docutils import nodes
from sphinx.errors import SphinxError
from sphinx.util import logging

from web.runtime import publishing as runtime

logger = logging.getLogger(__name__)
NUMBER = re.compile(r"# Set-up for (\S+)")
HOW_TO_ANSWER = (
    "To answer here, turn JavaScript on and read the book from a server, not from a "
    "file: <code>make serve</code> starts one. Or run this page in Jupyter."
)
BUILT_WITHOUT = (
    "This copy of the site cannot check answers. Build it again with npm installed, "
    "or run this page in Jupyter."
)
# Opened from a file, a page may load neither a module nor a worker.
START = 'if (location.protocol !== "file:") (await import({script})).start({site});'


def cells(doctree, tag):
    found = doctree.findall(nodes.container)
    return [cell for cell in found if f"tag_{tag}" in cell["classes"]]


def source(cell):
    return cell.next_node(nodes.literal_block).astext()


def raw(markup):
    return nodes.raw("", markup, format="html")


def list_exercises(app, doctree):
    numbers = [NUMBER.match(source(cell))[1] for cell in cells(doctree, "setup")]
    app.env.metadata[app.env.docname]["exercises"] = numbers


def publish_runtime(app, env):
    pages = {
        app.builder.get_target_uri(name): numbers
        for name in sorted(env.found_docs)
        if (numbers := env.metadata[name].get("exercises"))
    }
    app.exercises = None
    if not pages:
        return
    try:
        script, site = runtime.publish(Path(app.srcdir), Path(app.outdir))
    except runtime.Unavailable as cause:
        message = f"The exercises cannot be answered on this site: {cause}."
        if os.environ.get("CI"):
            raise SphinxError(message) from None
        logger.info(message, color="yellow")  # a warning would fail the build
    else:
        app.exercises = script, site | {"pages": pages}


def mark_exercises(app, doctree, docname):
    for setup, starter in zip(
        cells(doctree, "setup"), cells(doctree, "exercise"), strict=True
    ):
        names = symtable.symtable(source(setup), "set-up", "exec").get_symbols()
        data = {
            "exercise": NUMBER.match(source(setup))[1],
            "setup": source(setup),
            "starter": source(starter),
            "names": " ".join(name.get_name() for name in names if name.is_local()),
        }
        attributes = " ".join(f'data-{k}="{html.escape(v)}"' for k, v in data.items())
        note = HOW_TO_ANSWER if app.exercises else BUILT_WITHOUT
        page = setup.parent
        page.insert(page.index(setup), raw(f'<div class="exercise" {attributes}>'))
        closing = raw(f'<p class="exercise-static">{note}</p></div>')
        page.insert(page.index(starter) + 1, closing)


def add_script(app, pagename, template, context, doctree):
    if app.exercises:
        script, site = app.exercises
        address = json.dumps("./" + context["pathto"](script, resource=True))
        body = START.format(script=address, site=json.dumps(site))
        app.add_js_file(None, body=body, type="module")


def setup(app):
    app.connect("doctree-read", list_exercises)
    app.connect("env-updated", publish_runtime)
    app.connect("doctree-resolved", mark_exercises)
    app.connect("html-page-context", add_script)
