import pytest

from tests.needs import unavailable
from tests.site import browsing
from tools.chromium import find_chromium
from tools.serve import Handler

# Typing in an editor starts Python, which takes seconds of the processor's time.
IDLE_WORKER = "window.Worker = class { postMessage() {} terminate() {} }"


# Not for the session: while Playwright runs, no notebook and no other Playwright can.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        unavailable("No Chromium on PATH. On Debian: apt-get install chromium")
    with browsing.offline_chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(request):
    """The address of the built site. A module can name another `HANDLER` for it."""
    if not (browsing.SITE / "index.html").exists():
        unavailable("The site is not built. Run: make book")
    handler = getattr(request.module, "HANDLER", Handler)
    with browsing.serve(browsing.SITE, handler) as origin:
        yield origin


@pytest.fixture
def new_page(browser, site):
    """Visit the site afresh. A script error or an outside request fails the test."""
    opened = []

    def open_page(address, *, python=True, viewport=browsing.WIDE, **options):
        page = browser.new_page(viewport=viewport, **options)
        opened.append((page, browsing.watch(page, site)))
        if not python:
            page.add_init_script(IDLE_WORKER)
        browsing.visit(page, f"{site}/{address}")
        return page

    yield open_page
    all_faults = []
    for page, faults in opened:
        page.context.close()
        all_faults += faults
    assert all_faults == []


@pytest.fixture
def page(browser, site):
    """An empty page, for a test in which something is meant to go wrong."""
    with browser.new_page(viewport=browsing.WIDE) as page:
        yield page
