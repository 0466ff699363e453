"""Each guard is seen to fail on the fault that it is there for."""

import shutil

import pytest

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


def test_a_raw_widget_fails_the_build(book):
    book.write_page("", "import ipywidgets\nipywidgets.IntSlider()")
    status, log = book.build()
    assert status != 0 and "page.ipynb shows a widget" in log, log


def test_a_broken_link_fails_the_build_and_the_next_one_too(book):
    book.write_page("[There](notes.md#A-heading)", "1")
    book.write_notes("## Renamed\n\n[Nowhere](missing.ipynb)")
    for status, log in [book.build(), book.build()]:
        assert status != 0 and "A-heading" in log and "missing.ipynb" in log, log
