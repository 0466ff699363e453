"""Publish the problems and the outline, and start the three pages that use them."""

import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import ExtensionMetadata

from tools.sheets.problems import KINDS
from web.glue.joining import join_modules
from web.glue.states import link_to_states
from web.practice.forms import as_json
from web.practice.outline import EXAM, PRACTICE, PROGRESS, asked, outline
from web.practice.pools import packed_pools
from web.runtime.archives import add_file

PAGES = {PRACTICE, EXAM, PROGRESS}
FOLDER = "_practice"
SCRIPT = "practice.js"


def link_to_problems_and_exams(app: Sphinx, doctree: nodes.document) -> None:
    def check_problem(state: str) -> None:
        if state.removeprefix("problem=") not in KINDS:
            raise ValueError(f"write #problem= and one of {', '.join(KINDS)}")

    def check_lecture(state: str) -> None:
        guide = f"lectures/{state.removeprefix('lecture=')}.ipynb"
        if not Path(app.srcdir, guide).exists():
            raise ValueError("write #lecture= and the name of a guide in lectures/")

    link_to_states(app, doctree, PRACTICE, check_problem)
    link_to_states(app, doctree, EXAM, check_lecture)


def ask_for_mathjax(app: Sphinx, env: BuildEnvironment) -> None:
    """Sphinx cannot see the formulas of the questions that an exam will show."""
    env.domaindata["math"]["has_equations"][EXAM] = True


def write_script(app: Sphinx) -> None:
    join_modules(app, "web/practice/main.js", SCRIPT)


def add_script(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    if pagename not in PAGES:
        return
    app.add_js_file(SCRIPT, loading_method="defer")
    app.add_css_file("practice.css", priority=900)  # after controls.css
    app.add_css_file("progress.css", priority=900)


def publish(app: Sphinx, error: Exception | None) -> None:
    if error or not PAGES & app.env.found_docs:
        return
    site = Path(app.outdir)
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    (site / FOLDER).mkdir()

    book = outline(app)
    names = [kind["name"] for chapter in book["chapters"] for kind in chapter["kinds"]]
    pools = packed_pools(names, site.parent / "practice")
    # Not .gz, which some servers would tell the browser to unpack, and some not.
    book["pools"] = {
        name: add_file(site, FOLDER, name, ".bin", pool) for name, pool in pools.items()
    }
    questions = {question.number: question.html for question in asked(app)}
    content = as_json(questions).encode()
    book["questions"] = add_file(site, FOLDER, "questions", ".json", content)
    (site / FOLDER / "outline.json").write_text(as_json(book), "utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-read", link_to_problems_and_exams)
    app.connect("builder-inited", write_script)
    app.connect("html-page-context", add_script)
    app.connect("env-updated", ask_for_mathjax)
    app.connect("build-finished", publish)
    return {"parallel_read_safe": True}
