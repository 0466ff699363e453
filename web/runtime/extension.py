"""Publish Python for the page, if a feature needs it, and start it in every page.

A feature answers the event `NEEDS` with its `Needs`, and later asks `published`
whether this site has Python.
"""

import functools
import json
import os
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from web.runtime.fetching import Unavailable
from web.runtime.publishing import Needs, Published, publish

logger = logging.getLogger(__name__)
NEEDS = "runtime-needs"
# Opened from a file, a page may load neither a module nor a worker.
START = 'if (location.protocol !== "file:") (await import({script})).start({site});'


@functools.cache
def published(app: Sphinx) -> Published | None:
    """Return this build's runtime, or None if it has none. The first call makes it."""
    needs: list[Needs] = app.emit(NEEDS, app.env)
    if not any(feature.runs for feature in needs):
        return None
    try:
        return publish(Path(app.srcdir), Path(app.outdir), needs)
    except Unavailable as cause:
        message = f"The exercises cannot be answered on this site: {cause}."
        if os.environ.get("CI"):
            raise SphinxError(message) from None
        logger.info(message, color="yellow")  # a warning would fail the build
        return None


def publish_once_all_is_read(app: Sphinx, env: BuildEnvironment) -> None:
    published(app)


def add_script(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    runtime = published(app)
    if runtime:
        address = "./" + context["pathto"](runtime.script, resource=True)
        body = START.format(script=json.dumps(address), site=json.dumps(runtime.site))
        app.add_js_file(None, body=body, type="module")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_event(NEEDS)
    app.connect("env-updated", publish_once_all_is_read)
    app.connect("html-page-context", add_script)
    return {"parallel_read_safe": True}
