"""Have Pagefind index the entries, and keep the files that the search page uses."""

import shutil
import subprocess
import tempfile
from collections import defaultdict
from html import escape
from pathlib import Path

from pagefind_bin import get_executable

from web.search.words import endings

UNUSED = ["*-ui.*", "*-highlight.js", "*-worker.js", "wasm.unknown.*", "filter"]


def document(entry, terms):
    """Write an entry as a page. web/search/search.js gives each field its weight."""
    fields = {
        "heading" if entry.main else "label": entry.title,
        "page": entry.page,
        "terms": " ".join(terms),
        "chinese": " ".join(endings(entry.title)),
        "code": entry.code,
    }
    head = "".join(
        f'<meta data-pagefind-meta="{name}[content]" content="{escape(value)}">'
        for name, value in fields.items()
        if value
    )
    # As a filter, since a field would be searched too.
    head += f'<meta data-pagefind-filter="address:{escape(entry.address)}">'
    body = escape(entry.text or entry.title)
    return f'<html lang="en"><head>{head}</head><body>{body}</body></html>'


def write_index(entries, target):
    """Fill `target`, and return the paths of the index's chunks within it."""
    terms = defaultdict(list)
    for entry in entries:
        terms[entry.explained_at].append(entry.term)
    with tempfile.TemporaryDirectory() as folder:
        for number, entry in enumerate(entries):
            page = document(entry, terms[entry.address])
            Path(folder, f"{number}.html").write_text(page, encoding="utf-8")
        command = [get_executable(), "--site", folder, "--silent"]
        subprocess.run(command, cwd=folder, check=True)
        unused = shutil.ignore_patterns(*UNUSED)
        shutil.copytree(Path(folder, "pagefind"), target, ignore=unused)
    shutil.copy(Path(__file__).with_name("licenses.txt"), target)
    return sorted(f"index/{path.name}" for path in target.glob("index/*"))
