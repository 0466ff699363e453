"""When Python for the page is published, and what of ours goes into it."""

import io
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace

from tools.notebooks import ROOT
from web.exercises import extension as exercises
from web.playground import extension as playground
from web.runtime import extension as runtime
from web.runtime.archives import pack
from web.runtime.publishing import our_python

IMPORT_ALL = """
import coursekit.datasets, coursekit.exercises.running
import web.playground.computing.session
from coursekit.exercises.catalog import all_exercises

assert all_exercises() and coursekit.datasets.load_penguins()
print(coursekit.__file__, web.playground.computing.__file__)
"""


@pytest.fixture
def build_under_ci_without_npm(tmp_path, monkeypatch):
    """Build one plain page, with the playground's extension and no other feature."""
    monkeypatch.setenv("CI", "true")
    monkeypatch.setenv("PATH", "")

    def build(docname):
        page = tmp_path / f"{docname}.rst"
        page.parent.mkdir()
        page.write_text("Title\n=====\n", "utf-8")
        options = {"extensions": [playground.__name__], "root_doc": docname}
        folders = [tmp_path / "html", tmp_path / "doctrees"]
        with docutils_namespace():
            app = Sphinx(tmp_path, None, *folders, "html", options, status=None)
            app.build()
        return app

    return build


def test_a_book_that_runs_no_python_needs_no_npm(build_under_ci_without_npm):
    app = build_under_ci_without_npm("book/notes")
    assert app.statuscode == 0 and runtime.published(app) is None


def test_under_ci_a_missing_npm_fails_the_build(build_under_ci_without_npm):
    with pytest.raises(SphinxError, match="on this site: npm was not found."):
        build_under_ci_without_npm(playground.PAGE)


def test_the_kits_zip_has_what_runs_in_the_page_and_no_more(tmp_path):
    app = SimpleNamespace(srcdir=ROOT, builder=SimpleNamespace(get_target_uri=str))
    env = SimpleNamespace(
        found_docs={playground.PAGE}, metadata={playground.PAGE: {"exercises": ["1.1"]}}
    )
    needs = [exercises.needs(app, env), playground.needs(app, env)]
    with zipfile.ZipFile(io.BytesIO(pack(our_python(needs)))) as archive:
        archive.extractall(tmp_path)
        names = " ".join(archive.namelist())
    for unused in [
        "coursekit/notebook",
        "opening.py",
        "extension.py",
        ".pyc",
        ".typed",
    ]:
        assert unused not in names
    command = [sys.executable, "-E", "-c", IMPORT_ALL]
    paths = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert paths.count(str(tmp_path.resolve())) == 2
