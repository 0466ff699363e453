"""Mark each exercise in its page, for exercise.js to turn into an editor."""

import re
import symtable
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.typing import ExtensionMetadata

from coursekit.exercises.catalog import PACKAGE
from tools.exercises import published_answers
from tools.templating import templates_beside
from web.boxes import extension as boxes
from web.boxes.extension import cells, source
from web.runtime import extension as runtime
from web.runtime.archives import Files
from web.runtime.publishing import Needs

NUMBER = re.compile(r"# Set-up for (\S+)")
TEMPLATES = templates_beside(__file__)


def number_of(setup: nodes.container) -> str:
    match = NUMBER.match(source(setup))
    if not match:
        raise SphinxError(
            f"In {setup.source}, begin each cell that has the tag `setup` with its "
            'exercise\'s number, as in "# Set-up for 1.2".'
        )
    return match[1]


def assigned_names(code: str) -> list[str]:
    symbols = symtable.symtable(code, "set-up", "exec").get_symbols()
    return [symbol.get_name() for symbol in symbols if symbol.is_local()]


def list_exercises(app: Sphinx, doctree: nodes.document) -> None:
    numbers = [number_of(setup) for setup in cells(doctree, "setup")]
    app.env.metadata[app.env.docname]["exercises"] = numbers


def answers(root: Path) -> Files:
    files = published_answers(root)
    modules = [file for file in files if file.suffix == ".py"]
    return {f"{PACKAGE}/{module.name}": module.read_bytes() for module in modules}


def needs(app: Sphinx, env: BuildEnvironment) -> Needs:
    pages = {}
    for docname in sorted(env.found_docs):
        numbers = env.metadata[docname].get("exercises")
        if numbers:
            pages[app.builder.get_target_uri(docname)] = numbers
    python = answers(Path(app.srcdir))
    return Needs(runs=bool(pages), python=python, given={"pages": pages})


def mark_exercises(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    setups = cells(doctree, "setup")
    starters = cells(doctree, "exercise")
    for setup, starter in zip(setups, starters, strict=True):
        before = TEMPLATES.get_template("before.html").render(
            number=number_of(setup),
            setup=source(setup),
            starter=source(starter),
            names=assigned_names(source(setup)),
        )
        boxes.frame(app, [setup, starter], before, "answer")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(boxes.__name__)
    app.connect("doctree-read", list_exercises)
    app.connect(runtime.NEEDS, needs)
    app.connect("doctree-resolved", mark_exercises)
    return {"parallel_read_safe": True}
