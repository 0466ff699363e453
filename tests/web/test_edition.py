"""One small book built whole, and then with a chapter left out."""

import gzip
import shutil
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.web.tiny import CONTENTS, TinyBook
from tools.notebooks import ROOT, tidy
from web.exercises.extension import answers
from web.pdf import PDF

pytestmark = pytest.mark.slow

# All that belongs to the chapter has this word, in its name or its content.
WORD = b"okapi"
CHAPTER = "book/extra [1]"  # a name that is also a pattern
GLOSSARY = "book/appendix/glossary"
PROSE = "# Extra\n\n## Stripes\n\nAn okapi: ![A picture](okapi.webp)"
CODE = """
from coursekit.exercises import check

with open("runs.txt", "a") as runs:
    runs.write("x")
check("H.1", {"animal": ...})
"""
ANSWER = """
from coursekit.exercises.kinds import Values

EXERCISES = {"H.1": Values(lambda: {"animal": "okapi"}, {})}
"""
LINK = "extra%20%5B1%5D.ipynb#Stripes"
LINKS = f"See [*these* stripes]({LINK}), and [play](playground.md#k=3&v=1)."
TERMS = f"""# Glossary

| Term | Meaning |
|---|---|
| [Stripe](../{LINK}) | A band. |
| | A row may have no term. |
"""


def contents(*names):
    entries = "".join(f'{{file: "{name}"}}, ' for name in names)
    return CONTENTS.replace("[", f"[{entries}")


def content(file):
    if file.suffix == ".whl":
        with zipfile.ZipFile(file) as wheel:
            return b"".join(map(wheel.read, wheel.namelist()))
    if file.suffix == ".pf_fragment":
        return gzip.decompress(file.read_bytes())
    return file.read_bytes()


def write_book(root):
    book = TinyBook(root)
    cells = [new_markdown_cell(PROSE), new_code_cell(CODE)]
    nbformat.write(tidy(new_notebook(cells=cells)), root / f"{CHAPTER}.ipynb")
    shutil.copy(ROOT / "book/spirals.webp", root / "book/okapi.webp")
    (root / "src/coursekit_answers/selftest_h.py").write_text(ANSWER, "utf-8")
    (root / "book/playground.md").write_text("# Playground", "utf-8")
    (root / "book/appendix").mkdir()
    (root / f"{GLOSSARY}.md").write_text(TERMS, "utf-8")
    book.write_page(LINKS, "1 + 1")
    return book


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    book = write_book(tmp_path_factory.mktemp("book"))
    site = book.root / "_build/html"

    def build(*names):
        (book.root / "_toc.yml").write_text(contents(GLOSSARY, *names), "utf-8")
        status, log = book.build(PATH=str(Path(sys.executable).parent), CI="")
        assert status == 0 and "WARNING" not in log, log
        paths = [path for path in site.rglob("*") if path.is_file()]
        return SimpleNamespace(
            files={path.relative_to(site).as_posix(): content(path) for path in paths},
            bundle=answers(book.root),
            runs=len((book.root / "book/runs.txt").read_bytes()),
        )

    whole = build(CHAPTER, "book/playground")
    (site / PDF).write_bytes(WORD)
    book.add_to_kit("../coursekit_answers/selftest_h.py", "# a reason to run again")
    return SimpleNamespace(whole=whole, cut=build())


def traces(build):
    """Return the first part of the path of each file that tells of the chapter."""
    files = build.files | build.bundle
    found = [name for name in files if WORD in name.encode() + files[name]]
    return {name.partition("/")[0] for name in found}


def sentence(build):
    return BeautifulSoup(build.files["book/page.html"], "html.parser").article.p


def test_a_notebook_runs_only_while_it_is_listed(builds):
    assert builds.whole.runs == builds.cut.runs == 1


def test_nothing_of_a_left_out_page_is_published_or_stays(builds):
    places = {"book", "_sources", "_images", "_search", "_kit", "coursekit_answers"}
    assert traces(builds.whole) == places
    assert traces(builds.cut) == set()


def test_a_link_to_it_keeps_only_its_words(builds):
    cut = sentence(builds.cut)
    assert cut.text == "See these stripes, and play." and cut.em and not cut.a
    download = builds.cut.files["_sources/book/page.ipynb"]
    assert b"See *these* stripes, and play." in download
    assert b"| Stripe |" in builds.cut.files[f"_sources/{GLOSSARY}.md"]
    assert sentence(builds.whole).a["href"].endswith(".html#stripes")


def test_present_can_tell_which_words_led_to_the_playground(builds):
    assert sentence(builds.whole).select_one("a.to-playground").text == "play"
    assert sentence(builds.cut).select_one(".to-playground").text == "play"


def test_a_term_of_the_glossary_is_still_found(builds):
    for build in builds.whole, builds.cut:
        assert b'id="term-stripe"' in build.files[f"{GLOSSARY}.html"]
        assert any(
            b"glossary.html#term-stripe" in text for text in build.files.values()
        )
