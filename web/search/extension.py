"""Put Pagefind in the place of Sphinx's search, on search.html alone."""

import json
import shutil
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.typing import ExtensionMetadata

from web.search import pagefind
from web.search.entries import GLOSSARY, Entry, anchor_terms, page_entries
from web.search.words import spellings, vocabulary

FOLDER = "_search"
SPHINX_FILES = ["searchindex.js", "_static/searchtools.js", "_static/language_data.js"]


def turn_off_sphinx_index(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


class Index:
    """The entries of one build, collected page by page."""

    def __init__(self) -> None:
        self.pages: dict[str, list[Entry]] = {}

    def collect(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        if docname == GLOSSARY:
            anchor_terms(doctree)
        address = app.builder.get_target_uri(docname)
        self.pages[docname] = page_entries(doctree, address, app.env.titles[docname])

    def publish(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        entries = []
        for docname in sorted(self.pages):
            entries += self.pages[docname]
        site = Path(app.outdir)
        shutil.rmtree(site / FOLDER, ignore_errors=True)
        chunks = pagefind.write_index(entries, site / FOLDER)
        book = {
            "words": vocabulary(entries),
            "spellings": spellings(entries),
            "chunks": chunks,
        }
        (site / FOLDER / "book.json").write_text(json.dumps(book), "utf-8")
        for name in SPHINX_FILES:
            (site / name).unlink(missing_ok=True)


def setup(app: Sphinx) -> ExtensionMetadata:
    index = Index()
    app.connect("builder-inited", turn_off_sphinx_index)
    app.connect("doctree-resolved", index.collect)
    app.connect("build-finished", index.publish)
    return {"parallel_read_safe": True}
