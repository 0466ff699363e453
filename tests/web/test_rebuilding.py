"""One small book, built four times: what runs again, and what its page then shows.

It is built with no npm, and Python reports each text that is left to the locale.
"""

import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup

from tests.web.tiny import TinyBook
from web.pdf import PDF

pytestmark = pytest.mark.slow

CODE = """
from coursekit.notebook import check, explore, plots

with open("runs.txt", "a") as runs:
    runs.write("x")

def draw(k):
    fig, ax = plots.figure(height=1.5)
    ax.plot([0, k], color=plots.BLUE)
    return fig, f"Drawn in {plots.BLUE}"

explore(draw, k=[1, 2])
check("1.3", {"uniform winner": "blue"})
"""
NEW_ANSWER = 'EXERCISES["1.3"] = Values(lambda: {"uniform winner": "blue"}, {})'
# A published file may hold no answer to an exercise that is on no page.
ONLY_ITS_OWN = 'EXERCISES = {number: EXERCISES[number] for number in ("1.1", "1.3")}'
SETUP = "# Set-up for 1.1\nfrom coursekit.exercises import check"
STARTER = 'check("1.1", ...)  # "<b>" 近邻'
MACHINE = {
    "PATH": str(Path(sys.executable).parent),
    "CI": "",
    "PYTHONWARNDEFAULTENCODING": "1",
}


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    book = TinyBook(tmp_path_factory.mktemp("book"))
    book.add_to_kit("../coursekit_answers/chapter01.py", ONLY_ITS_OWN)
    site = book.root / "_build/html"

    def build(**variables):
        status, log = book.build(**MACHINE, **variables)
        assert status == 0, log
        page = BeautifulSoup((site / "book/page.html").read_bytes(), "html.parser")
        assert (site / "book" / page.figure.img["src"]).exists()
        return SimpleNamespace(
            log=log,
            page=page,
            links=[link["href"] for link in page("a", href=True)],
            download=(site / "_sources/book/page.ipynb").read_text("utf-8"),
            wheel=next(site.glob("_kit/*.whl")).read_bytes(),
            runs=len((book.root / "book/runs.txt").read_text()),
            frames={path.name for path in site.glob("_frames/*")},
        )

    def write(prose):
        book.write_page(
            prose,
            CODE,
            printed=["2"],
            plain="explore(draw, k=[1, 2])",
            setup=SETUP,
            exercise=STARTER,
        )

    write("## Its own\n\nFirst draft: [there](notes.md#A-heading), [here](#Its-own).")
    first = build()
    write("Second draft.")
    (site / PDF).touch()
    book.add_to_kit(
        "../coursekit_answers/chapter02.py", "# an edit to another chapter's answers"
    )
    edited = build(GITHUB_REPOSITORY="ada/course")
    book.add_to_kit("../coursekit_answers/chapter01.py", NEW_ANSWER)
    new_answer = build()
    book.add_to_kit("notebook/plots/style.py", 'BLUE = "#123456"')
    return SimpleNamespace(
        first=first, edited=edited, new_answer=new_answer, new_kit=build()
    )


def test_a_prose_edit_shows_and_like_other_chapters_answers_runs_nothing(builds):
    assert builds.first.runs == builds.edited.runs == 1
    assert "Second draft." in builds.edited.page.article.text
    assert builds.edited.frames == builds.first.frames and len(builds.first.frames) == 2


def test_a_strip_has_both_ends_unless_its_cell_names_positions(builds):
    strips = [[b.text for b in s("b")] for s in builds.first.page.select(".strip")]
    assert strips == [["k: 2"], ["k: 1", "k: 2"]]


def test_the_pdf_is_linked_only_when_it_is_there(builds):
    assert f"../{PDF}" in {*builds.edited.links} - {*builds.first.links}


def test_a_change_in_its_own_answers_runs_the_page_again(builds):
    assert builds.new_answer.runs == 2
    assert "1.3: not right yet." in builds.edited.page.article.text
    assert "1.3: correct." in builds.new_answer.page.article.text


def test_a_change_in_the_kit_runs_again_and_leaves_no_stale_frame(builds):
    assert builds.new_kit.runs == 3
    assert builds.new_kit.page.figcaption.text == "Drawn in #123456"
    assert (
        len(builds.new_kit.frames - builds.first.frames)
        == len(builds.new_kit.frames)
        == 2
    )


def test_the_download_and_the_wheel_follow_the_book(builds):
    assert "Second draft." in builds.edited.download
    assert "https://ada.github.io/course/_kit/" in builds.edited.download
    assert builds.new_kit.wheel != builds.new_answer.wheel


def test_the_downloads_links_lead_to_the_sites_sections(builds):
    site = json.loads(builds.first.download)["metadata"]["site"]
    assert f"[there]({site}book/notes.html#a-heading)" in builds.first.download
    assert f"[here]({site}book/page.html#its-own)" in builds.first.download
    assert builds.first.page.find(id="its-own")


def test_without_npm_the_rest_is_built(builds):
    said = "The exercises cannot be answered on this site: npm was not found."
    assert builds.first.log.count(said) == 1
    assert "_python" not in str(builds.first.page)
    box = builds.first.page.find(attrs={"data-exercise": "1.1"})
    assert box["data-starter"] == STARTER
    assert "not attempted yet" in box.text and "with npm installed" in box.text


def test_the_build_leaves_no_encoding_to_the_locale(builds):
    ours = r"[/\\](?:web|tools)[/\\][\w/\\]+\.py:\d+: EncodingWarning"
    assert not re.findall(ours, builds.first.log)


def test_launch_buttons_appear_only_while_the_repository_is_known(builds):
    binder = (
        "https://mybinder.org/v2/gh/ada/course/HEAD?urlpath=lab/tree/book/page.ipynb"
    )
    colab = "https://colab.research.google.com/github/ada/course/blob/colab-notebooks"
    assert f"{colab}/book/page.ipynb" in builds.edited.links
    assert {binder, "https://github.com/ada/course"} <= set(builds.edited.links)
    for unknown in (builds.first, builds.new_kit):
        assert not [url for url in unknown.links if "binder" in url or "github" in url]
