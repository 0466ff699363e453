"""Mark each question in its page, for question.js to make it answerable."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from tools.notebooks import NotebookFault
from tools.questions import Question, questions
from tools.templating import templates_beside
from web.glue.joining import join_modules

MAIN = "web/questions/main.js"
JOINED = "questions.js"
BEFORE = templates_beside(__file__).get_template("before.html")
logger = logging.getLogger(__name__)


def blocks_of(question: Question, doctree: nodes.document) -> list[nodes.Element]:
    """Return what the question's cell has become. MyST leaves no trace of the cell."""
    for number in doctree.findall(nodes.strong):
        begins_a_block = number.parent.astext().startswith(number.astext())
        if number.astext() == f"Q{question.number}." and begins_a_block:
            break
    blocks = []
    for block in number.parent.findall(nodes.Element, descend=False, siblings=True):
        blocks.append(block)
        if isinstance(block, nodes.raw) and block.astext().strip() == "</details>":
            break
    return blocks


def mark(question: Question, doctree: nodes.document) -> None:
    stem, *_, choices, _fold, reasons, end = blocks_of(question, doctree)
    next(stem.findall(nodes.strong))["classes"].append("question-number")
    choices["classes"].append("question-choices")
    reasons["classes"].append("question-reasons")
    section = stem.parent
    before = nodes.raw("", BEFORE.render(question=question), format="html")
    section.insert(section.index(stem), before)
    section.insert(section.index(end) + 1, nodes.raw("", "</div>\n", format="html"))


def mark_questions(app: Sphinx, doctree: nodes.document) -> None:
    docname = app.env.docname
    source = Path(app.env.doc2path(docname))
    try:
        asked = questions(source) if source.suffix == ".ipynb" else []
    except NotebookFault as fault:
        logger.warning(str(fault), location=docname)
        return
    for question in asked:
        mark(question, doctree)
    app.env.metadata[docname]["questions"] = [question.number for question in asked]


def write_script(app: Sphinx) -> None:
    join_modules(app, MAIN, JOINED)


def add_script(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    if app.env.metadata.get(pagename, {}).get("questions"):
        app.add_js_file(JOINED, loading_method="defer")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", write_script)
    app.connect("doctree-read", mark_questions)
    app.connect("html-page-context", add_script)
    return {"parallel_read_safe": True}
