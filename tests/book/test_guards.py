"""Each guard is seen to fail on the fault that it is there for."""

import shutil
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.book.tiny import TinyBook
from tools.notebooks import ROOT

pytestmark = pytest.mark.slow

BREAKS_IN_THE_MIDDLE = """
from coursekit.notebook import explore, plots

explore(lambda k: (plots.figure()[0], f"{1 / (k - 2)}"), k=[1, 2, 3])
"""
LAST_NEIGHBOR_VOTES = """
def vote(classes, weights, n_classes):
    return np.eye(n_classes)[classes[:, -1]]
"""


@pytest.fixture
def book(tmp_path):
    return TinyBook(tmp_path)


def test_a_wrong_vote_fails_nbval_on_chapter_1(book):
    chapter = shutil.copy(ROOT / "book/neighbors/01-nearest-neighbors.ipynb", book.root)
    book.add_to_kit("neighbors/classifier.py", LAST_NEIGHBOR_VOTES)
    status, log = book.run("-m", "pytest", "--nbval", "-x", chapter)
    assert status == 1 and "Cell outputs differ" in log, log
    assert "def species_map" in log and " passed" in log  # the cells before it are fine


def test_an_exception_at_a_sliders_middle_fails_the_build(book):
    book.write_page("", BREAKS_IN_THE_MIDDLE)
    status, log = book.build()
    assert status != 0 and "page.ipynb failed" in log, log
    assert "ZeroDivisionError" in log and "The sliders were at k=2" in log


def test_a_printed_position_that_the_slider_lacks_fails_the_build(book):
    book.write_page("", BREAKS_IN_THE_MIDDLE.replace("2, 3", "3"), printed=["1", "2"])
    status, log = book.build()
    assert status != 0 and "`printed` has '2', which is no position" in log, log


def test_a_raw_widget_fails_the_build(book):
    book.write_page("", "import ipywidgets\nipywidgets.IntSlider()")
    status, log = book.build()
    assert status != 0 and "page.ipynb shows a widget" in log, log


def test_a_broken_link_fails_the_build_and_the_next_one_too(book):
    book.write_page("[There](notes.md#A-heading)", "1")
    book.write_notes("## Renamed\n\n[Nowhere](missing.ipynb)")
    for status, log in [book.build(), book.build()]:
        assert status != 0 and "A-heading" in log and "missing.ipynb" in log, log


def test_without_npm_the_rest_is_built_but_under_ci_that_fails(book):
    setup = "# Set-up for 1.1\nfrom coursekit.exercises import check"
    book.write_page("", "1", setup=setup, exercise='check("1.1", ...)  # "<b>"')
    bare = {"PATH": str(Path(sys.executable).parent)}
    said = "The exercises cannot be answered on this site: npm was not found."
    status, log = book.build(**bare, CI="")
    assert status == 0 and log.count(said) == 1, log
    page = (book.root / "_build/html/book/page.html").read_text("utf-8")
    box = BeautifulSoup(page, "html.parser").find(attrs={"data-exercise": "1.1"})
    assert box["data-starter"].endswith('# "<b>"') and "_python" not in page
    assert "not attempted yet" in box.text and "with npm installed" in box.text
    status, log = book.build(**bare, CI="true")
    assert status != 0 and said in log, log
