"""Decide which scripts a page loads, and when, so that its sliders come first."""

import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

MAIN = "web/reading/main.js"
JOINED = "reading.js"
IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
EXPORT = re.compile("^export ", re.MULTILINE)
# Jupyter Book adds these to every page. Thebe's script comes twice, which is an error.
UNUSED = re.compile(
    "thebe|toggle(button|hint|open)|design-tabs|sphinx-design|sphinx_highlight", re.I
)
CAN_WAIT = re.compile("doctools|clipboard|copybutton|book-theme")


def modules(path: Path) -> list[Path]:
    """Return a module's file, after those of all that it imports, each once."""
    found = []
    for name in IMPORT.findall(path.read_text("utf-8")):
        found += modules((path.parent / name).resolve())
    found.append(path)
    return list(dict.fromkeys(found))


def join_modules(app: Sphinx) -> None:
    """A page opened from a file may load no module, and a build may have no npm."""
    code = "".join(path.read_text("utf-8") for path in modules(Path(app.srcdir) / MAIN))
    code = IMPORT.sub("", code)
    code = EXPORT.sub("", code)
    target = Path(app.outdir) / "_static" / JOINED
    target.parent.mkdir(parents=True, exist_ok=True)
    # In a strict block, two modules that use one name are a syntax error.
    target.write_text(f'"use strict";\n{{\n{code}}}\n', "utf-8")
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
    app.connect("builder-inited", join_modules)
    app.connect("html-page-context", lighten_head, priority=900)
    return {"parallel_read_safe": True}
