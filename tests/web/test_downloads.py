"""What a notebook's download says, and where its links lead."""

import re

import pytest

from tests.edition import NOTEBOOKS
from tools.notebooks import ROOT
from web.downloads.addresses import Page, Site, linked_to_site
from web.downloads.notebooks import download

HOME = "https://example.org/ml/"
ONE = f"{HOME}book/part/one.html"
ANCHORS = {
    "Rosenblatt's-rule": "rosenblatt-s-rule",
    "How-many-fit?": "how-many-fit",
    "A-sum-(again)": "a-sum-again",
    "Why-σ": "why",
}
SITE = Site(
    HOME,
    {
        "book/part/one": Page("book/part/one.html", ANCHORS),
        "book/two": Page("book/two.html", {"The-end": "the-end"}),
        "book/playground": Page("book/playground.html", {}),
    },
)


def download_of(path):
    docname = path.relative_to(ROOT).with_suffix("").as_posix()
    site = Site(HOME, {docname: Page(f"{docname}.html", {})})
    return download(ROOT, docname, site, "_kit/kit.whl")


@pytest.mark.parametrize(
    "target, address",
    [
        ("#Rosenblatt's-rule", f"{ONE}#rosenblatt-s-rule"),
        ("#How-many-fit?", f"{ONE}#how-many-fit"),
        ("#A-sum-(again)", f"{ONE}#a-sum-again"),
        ("#Why-%CF%83", f"{ONE}#why"),
        ("#", ONE),
        ("../two.ipynb", f"{HOME}book/two.html"),
        ("../two.ipynb#The-end", f"{HOME}book/two.html#the-end"),
        ("../playground.md#k=3&v=1", f"{HOME}book/playground.html#k=3&v=1"),
        ("https://example.com/#Why-σ", "https://example.com/#Why-σ"),
    ],
)
def test_a_link_leads_to_its_section_on_the_site(target, address):
    text = "See [the $x$ in `f`]({0}), (or [this]({0}))."
    mended = linked_to_site(text.format(target), "book/part/one", SITE)
    assert mended == text.format(address)


@pytest.mark.parametrize("text", ["`[a](#b)`", "$[a](#b)$", "```\n[a](#b)\n```"])
def test_code_and_math_hold_no_links(text):
    assert linked_to_site(text, "book/part/one", SITE) == text


def test_a_link_to_what_the_site_lacks_keeps_its_words():
    assert linked_to_site("[the kit](../../src)", "book/part/one", SITE) == "the kit"


def test_no_download_has_a_link_that_needs_the_repository_or_jupyterlab():
    for path in NOTEBOOKS:
        cells = download_of(path).cells
        prose = "\n".join(c.source for c in cells if c.cell_type == "markdown")
        assert not re.findall(r"\]\((?!https?://).*|href=.#.*", prose), path.name


def test_the_reader_is_told_to_restart_and_only_then_to_reload():
    above, install, *_ = download_of(ROOT / "book/intro.ipynb").cells
    for cell in (above, install):
        assert re.search(
            "restart the kernel.*Colab.*restart the session", cell.source, re.S
        )
    assert re.search("next cell.*restart the kernel.*reload this page", above.source)
