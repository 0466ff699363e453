"""Decide which scripts a page loads, and when, so that its sliders come first."""

import re
from pathlib import Path

MAIN, JOINED = "web/reading/main.js", "reading.js"
IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
# Jupyter Book adds these to every page. Thebe's script comes twice, which is an error.
UNUSED = re.compile(
    "thebe|toggle(button|hint|open)|design-tabs|sphinx-design|sphinx_highlight", re.I
)
CAN_WAIT = re.compile("doctools|clipboard|copybutton|book-theme")


def modules(path):
    """Return a module's file, after those of all that it imports."""
    imported = IMPORT.findall(path.read_text("utf-8"))
    before = [m for name in imported for m in modules((path.parent / name).resolve())]
    return list(dict.fromkeys([*before, path]))


def join_modules(app):
    """A page opened from a file may load no module, and a build may have no npm."""
    code = "".join(m.read_text("utf-8") for m in modules(Path(app.srcdir) / MAIN))
    code = re.sub("^export ", "", IMPORT.sub("", code), flags=re.MULTILINE)
    target = Path(app.outdir) / "_static" / JOINED
    target.parent.mkdir(parents=True, exist_ok=True)
    # In a strict block, two modules that use one name are a syntax error.
    target.write_text(f'"use strict";\n{{\n{code}}}\n', "utf-8")
    app.add_js_file(JOINED)


def lighten_head(app, pagename, template, context, doctree):
    def is_used(asset):
        return not UNUSED.search(f"{asset.filename} {asset.attributes.get('body')}")

    for kind in ("script_files", "css_files"):
        context[kind][:] = filter(is_used, context[kind])
    for script in context["script_files"]:
        if CAN_WAIT.search(script.filename or ""):
            script.attributes["defer"] = "defer"


def setup(app):
    app.connect("builder-inited", join_modules)
    app.connect("html-page-context", lighten_head, priority=900)
