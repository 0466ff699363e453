"""Put Pagefind in the place of Sphinx's search, on search.html alone."""

import json
import shutil
from pathlib import Path

from web.search import pagefind
from web.search.entries import GLOSSARY, anchor_terms, page_entries
from web.search.words import spellings, vocabulary

FOLDER = "_search"
SPHINX_FILES = ["searchindex.js", "_static/searchtools.js", "_static/language_data.js"]


def start(app):
    app.builder.search = False  # Sphinx makes no index of its own
    app.search_entries = {}


def collect(app, doctree, docname):
    if docname == GLOSSARY:
        anchor_terms(doctree)
    address, title = app.builder.get_target_uri(docname), app.env.titles[docname]
    app.search_entries[docname] = page_entries(doctree, address, title)


def publish(app, error):
    if error:
        return
    site, pages = Path(app.outdir), app.search_entries
    entries = [entry for name in sorted(pages) for entry in pages[name]]
    shutil.rmtree(site / FOLDER, ignore_errors=True)
    chunks = pagefind.write_index(entries, site / FOLDER)
    book = {"words": vocabulary(entries), "spellings": spellings(entries)}
    (site / FOLDER / "book.json").write_text(json.dumps(book | {"chunks": chunks}))
    for name in SPHINX_FILES:
        (site / name).unlink(missing_ok=True)


def setup(app):
    app.connect("builder-inited", start)
    app.connect("doctree-resolved", collect)
    app.connect("build-finished", publish)
