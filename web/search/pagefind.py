"""Have Pagefind index the entries, and keep the files that the search page uses."""

import shutil
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from pagefind_bin import get_executable

from tools.templating import templates_beside
from web.search.entries import Entry
from web.search.words import endings

UNUSED = ["*-ui.*", "*-highlight.js", "*-worker.js", "wasm.unknown.*", "filter"]
DOCUMENT = templates_beside(__file__).get_template("document.html")


def document(entry: Entry, terms: list[str]) -> str:
    """Write an entry as a page. web/search/search.js gives each field its weight."""
    fields = {
        "heading" if entry.main else "label": entry.title,
        "page": entry.page,
        "terms": " ".join(terms),
        "chinese": " ".join(endings(entry.title)),
        "code": entry.code,
    }
    return DOCUMENT.render(entry=entry, fields=fields)


def write_index(entries: list[Entry], target: Path) -> list[str]:
    """Fill `target`, and return the paths of the index's chunks within it."""
    terms = defaultdict(list)
    for entry in entries:
        terms[entry.explained_at].append(entry.term)
    with tempfile.TemporaryDirectory() as folder:
        for number, entry in enumerate(entries):
            page = document(entry, terms[entry.address])
            Path(folder, f"{number}.html").write_text(page, encoding="utf-8")
        command = [str(get_executable()), "--site", folder, "--silent"]
        subprocess.run(command, cwd=folder, check=True)
        unused = shutil.ignore_patterns(*UNUSED)
        shutil.copytree(Path(folder, "pagefind"), target, ignore=unused)
    shutil.copy(Path(__file__).with_name("licenses.txt"), target)
    return sorted(f"index/{path.name}" for path in target.glob("index/*"))
