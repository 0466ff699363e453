import pytest

from tests.needs import unavailable
from tests.site import browsing
from tools.chromium import chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        unavailable("No Chromium on PATH. On Debian: apt-get install chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site():
    """The address of the built site."""
    if not (browsing.SITE / "index.html").exists():
        unavailable("The site is not built. Run: make book")
    with browsing.serve(browsing.SITE) as origin:
        yield origin


@pytest.fixture
def new_page(browser, site):
    """Visit the site afresh. A script error or an outside request fails the test."""
    opened = []

    def open_page(address, **options):
        page = browser.new_page(**{"viewport": browsing.WIDE} | options)
        opened.append((page, browsing.watch(page, site)))
        browsing.visit(page, f"{site}/{address}")
        return page

    yield open_page
    for page, _ in opened:
        page.context.close()
    assert [fault for _, faults in opened for fault in faults] == []
