"""The search page, with the words that students type."""

import gzip
import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.edition import LEFT_OUT, NOTEBOOKS, require
from tests.site.browsing import PHONE, SITE, pages, serve, watch
from tools.notebooks import read
from tools.unsolved import FOLDED_ANSWER

GLOSSARY = "book/appendix/glossary.html"
FIRST_HITS = {
    "book/neighbors/01-nearest-neighbors.html": ["knn", "k-NN", "k nearest neighbours"],
    "book/neighbors/02-what-is-near.html": ["Mahalanobis", "mahal"],
    "book/neighbors/03-how-good-can-it-get.html": ["cross validation", "CV"],
    "book/neighbors/05-kernel-regression.html": ["what is a kernel?"],
    "book/neighbors/06-locally-weighted-regression.html": ["LWR", "loess"],
    "book/neighbors/07-kd-trees.html": ["kd trees", "kdtree"],
    "book/neighbors/08-hashing.html": ["LSH"],
    "book/networks/10-the-neuron.html": ["ReLU"],
    "book/networks/11-hidden-layers.html": ["MLP"],
    "book/networks/12-back-propagation.html": [
        "backprop",
        "backpropagation",
        "back propagation",
        "BP",
        "SGD",
    ],
    "book/networks/14-overfitting.html": ["over-fitting", "regularisation", "softmax"],
    "book/networks/16-autoencoders.html": ["auto-encoder", "PCA"],
    "book/19-gradients-for-free.html": ["autodiff", "autodi"],
    "book/appendix/api.html#coursekit.neighbors.KNNClassifier": ["KNNClassifier"],
    f"{GLOSSARY}#term-gradient-descent": ["什么是梯度下降"],
}
GLOSSARY_HITS = {
    "梯度": "stochastic-gradient-descent",
    "方差": "covariance",
    "哈希": "locality-sensitive-hashing-lsh",
    "k近邻": "k-nearest-neighbors-k-nn",
    "拟": "overfitting",
}
STATUS = "#search-results [role=status]"
# As if the page had been opened with this query, but much sooner.
SEARCH_AGAIN = """async query => {
    history.replaceState(null, "", `?q=${encodeURIComponent(query)}`);
    document.querySelector("#search-results ol").replaceChildren();
    await (await import("./_static/search.js")).start();
    return [...document.querySelectorAll("#search-results a")].map(link => link.href);
}"""


@pytest.fixture(scope="module")
def page(browser, site):
    """One page for all searches, with the site under a sub-path."""
    with serve(SITE.parent) as origin:
        page = browser.new_page(base_url=f"{origin}/{SITE.name}/")
        faults = watch(page, f"{origin}/{SITE.name}")
        yield page
        page.context.close()
    assert faults == []


@pytest.fixture(scope="module")
def entries(site):
    """All that the index can quote."""
    files = SITE.glob("_search/fragment/*")
    packed = [gzip.decompress(file.read_bytes()) for file in files]
    assert len(packed) > 500 or LEFT_OUT
    return [json.loads(entry.removeprefix(b"pagefind_dcd")) for entry in packed]


def search(page, query):
    """Return the addresses of the results."""
    if "/search.html" not in page.url:
        page.goto("search.html")
    return page.evaluate(SEARCH_AGAIN, query)


@pytest.mark.parametrize("place", FIRST_HITS)
def test_the_right_place_comes_first(page, place):
    require(place.partition("#")[0], GLOSSARY)  # which gives the abbreviations
    first = {query: search(page, query)[0] for query in FIRST_HITS[place]}
    assert {query: hit for query, hit in first.items() if place not in hit} == {}


@pytest.mark.parametrize("query", GLOSSARY_HITS)
def test_a_part_of_a_chinese_term_finds_the_glossary(page, query):
    require(GLOSSARY)
    wanted = f"glossary.html#term-{GLOSSARY_HITS[query]}"
    assert any(address.endswith(wanted) for address in search(page, query)[:5])


def test_the_dialog_leads_to_a_term_in_view(page):
    require(GLOSSARY)
    page.goto(pages()[0])
    page.keyboard.press("Control+k")
    page.keyboard.type("异或\n")
    page.locator("#search-results a").first.click()
    expect(page.get_by_role("row", name="异或")).to_be_in_viewport(ratio=1)


def test_a_term_is_found_by_its_abbreviation_too_and_more_results_follow(page):
    require("book/neighbors/01-nearest-neighbors", GLOSSARY)
    page.goto("search.html?q=k+nearest+neighbors")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#search-results a").nth(15)).to_be_focused()


def test_a_query_stays_text_and_an_unknown_word_finds_nothing(page):
    assert search(page, "<zzzz>&qqqq;") == []
    expect(page.locator(STATUS)).to_contain_text("does not have “zzzz”")
    expect(page.get_by_role("searchbox")).to_have_value("<zzzz>&qqqq;")


def test_results_are_legible_on_a_phone_in_the_dark(new_page):
    page = new_page("search.html?q=weights", viewport=PHONE, color_scheme="dark")
    expect(page.locator("#search-results mark").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    found = Axe().run(page, "#search-results", {"preload": False})
    assert found.response["violations"] == []


@pytest.mark.parametrize("lost", ["search.js", "*.pagefind", "*.pf_index"])
def test_a_failure_to_load_is_told(browser, site, lost):
    with browser.new_page() as page:
        page.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        page.goto(f"{site}/search.html?q=neighbors")
        expect(page.locator(STATUS)).to_contain_text("did not load")


def test_from_a_file_it_asks_for_a_server(browser, site):
    with browser.new_page() as page:
        page.goto(f"{(SITE / 'search.html').as_uri()}?q=neighbors")
        expect(page.locator(STATUS)).to_contain_text("make serve")


def test_every_result_opens_at_an_anchor_of_its_own(entries):
    addresses = [entry["filters"]["address"][0] for entry in entries]
    assert len(set(addresses)) == len(addresses)
    html = {page: (SITE / page).read_text("utf-8") for page in pages()}
    for page, _, anchor in (address.partition("#") for address in addresses):
        assert not anchor or f'id="{anchor}"' in html[page]


def test_only_prose_is_quoted(entries):
    unwanted = (
        r"(?<!C:)\\|[_^]\{|\$[^\d-]|(Show|Hide) the (imports|code)|>>>|Epoch 1: \d+ of"
    )
    texts = [" ".join([e["content"], *e["meta"].values()]) for e in entries]
    assert [text for text in texts if re.search(unwanted, text)] == []


def test_no_folded_answer_is_quoted(entries):
    quoted = " ".join(entry["content"] for entry in entries)
    cells = [cell.source for path in NOTEBOOKS for cell in read(path).cells]
    answers = [answer[0] for cell in cells for answer in FOLDED_ANSWER.finditer(cell)]
    rest = " ".join(FOLDED_ANSWER.sub("", cell) for cell in cells)
    phrases = re.findall(r"(?:\b[a-z]+ ){8}", " ".join(answers))
    assert len(phrases) > 20 or LEFT_OUT
    assert [p for p in phrases if p in quoted and p not in rest] == []


def test_no_choice_of_a_question_is_quoted(entries):
    """Alone in a result, a wrong one would read as the book's own claim."""
    quoted = " ".join(entry["content"] for entry in entries)
    assert re.findall(r"Q\d+\.\d+\.|(?:True|False), because", quoted) == []


def test_no_other_page_loads_anything_for_search(site):
    for address in pages():
        html = (SITE / address).read_text("utf-8")
        assets = re.findall(r"<(?:script|link)[^>]*>", html)
        assert [
            a for a in assets if re.search("search[.it-]|language_data|pagefind", a)
        ] == []


def test_the_index_has_every_page_of_the_edition_and_no_other(entries):
    addresses = [entry["filters"]["address"][0] for entry in entries]
    assert {address.partition("#")[0] for address in addresses} == set(pages())
