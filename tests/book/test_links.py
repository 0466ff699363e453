"""Links reach real sections, and the lecture guides leave out no slide."""

import functools
import re
from urllib.parse import unquote

import pytest

from tests.edition import PAGES, require
from tools.notebooks import ROOT
from tools.sheets.problems import KINDS
from web.glue.slugs import prose, slugs_of
from web.glue.states import is_state
from web.playground.computing import links

MANUALS = [*ROOT.glob("*.md"), *ROOT.glob("tools/**/*.md"), *ROOT.glob("web/**/*.md")]
GUESTRIN, NANJING = ROOT / "lectures/guestrin.ipynb", ROOT / "lectures/nanjing.ipynb"
CONTENT_SLIDES = {*range(2, 19), *range(21, 50)}
NANJING_TITLES = [
    "Nearest neighbor",
    "Search for the nearest neighbor",
    "Nearest neighbor classifier",
    "Branch-and-bound",
    "Hashing",
    "Reduce the model complexity",
    "Data reduction",
    "Neuron / perceptron",
    "Limitation of single neuron",
    "Multi-layer perceptrons",
    "Back-propagation algorithm",
    "Advantage and disadvantages",
    "Complexity of networks",
    "Deep network",
    "Hopfield networks",
]


headings_of = functools.cache(slugs_of)  # hundreds of links lead to the same pages


def has_state(page, state):
    """Say whether the page of this name can show what stands after a link's #."""
    if page == "playground":
        return bool(links.read(state))  # which refuses a wrong one
    states = {
        "practice": [f"problem={kind}" for kind in KINDS],
        "exam": [f"lecture={guide.stem}" for guide in ROOT.glob("lectures/*")],
    }
    return state in states.get(page, [])


def broken_links(path):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(path)):
        name, _, section = unquote(link).partition("#")
        target = path.parent / name if name else path
        if not target.exists():
            broken.append(link)
        elif is_state(section):
            if not has_state(target.stem, section):
                broken.append(link)
        elif section and section not in headings_of(target.resolve()):
            broken.append(link)
    return broken


def slide_rows(guide):
    """Return the first cell of each row, before the errata, that links to a section."""
    tables = guide.partition("\n## Errat")[0]
    return re.findall(r"(?m)^\| (.+?) \| .+ \| .*\]\(\S*#\S+\).* \|$", tables)


def missing_slides(guide):
    runs = [list(map(int, row.split("–"))) for row in slide_rows(guide)]
    return CONTENT_SLIDES - {n for run in runs for n in range(run[0], run[-1] + 1)}


@pytest.mark.parametrize("path", PAGES + sorted(MANUALS), ids=lambda path: path.stem)
def test_every_link_reaches_its_section(path):
    broken = broken_links(path)
    assert not broken, (
        f"Mend the links {broken}. Give the file's path from this page, and after # "
        "the heading as it is written, with hyphens for its spaces."
    )


def test_a_missing_page_or_section_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("## A b\n[1](#A-b) [2](page.md#A-c) [3](other.md)")
    assert broken_links(page) == ["page.md#A-c", "other.md"]


def test_every_numbered_content_slide_has_a_row():
    require(GUESTRIN)
    assert missing_slides(prose(GUESTRIN)) == set()


def test_a_dropped_row_is_found_though_the_clarifications_name_its_slide():
    require(GUESTRIN)
    guide = re.sub(r"(?m)^\| 31 \|.*\n", "", prose(GUESTRIN), count=1)
    assert missing_slides(guide) == {31}


def test_every_nanjing_title_has_a_row_in_order():
    require(NANJING)
    titles = [row.partition(":")[0] for row in slide_rows(prose(NANJING))]
    assert [title for title in titles if title in NANJING_TITLES] == NANJING_TITLES
