"""Serve the built site and visit it in Chromium, for tests and benchmarks."""

import contextlib
import functools
import gzip
import http.server
import threading
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from tests.edition import LEFT_OUT, PAGES, require
from tools.chromium import find_chromium
from tools.contents import page_name
from tools.serve import SITE, Handler

WIDE = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
TOUCH = {"viewport": PHONE, "has_touch": True}

UNWANTED_FEATURES = [
    # Each window would load these parts of the address bar, which takes a second.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, of which the tests need these.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
]
SWITCHES = [
    # No request leaves the machine. A route would do that too, but turns the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # A page lives for seconds. Optimizing all of Python would double the cost of its
    # start, so only hot loops get that; and garbage is collected less often.
    "--js-flags=--wasm-tiering-budget=1000000000 --min-semi-space-size=64",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]

# Resolves, with the milliseconds it took, once the new picture is ready to be painted.
MOVE = """async (slider, position) => {
    const figure = slider.closest("figure");
    const start = performance.now();
    await new Promise(done => {
        figure.addEventListener("frame", done, {once: true});
        slider.value = position;
        slider.dispatchEvent(new Event("input"));
    });
    await figure.querySelector("img").decode();
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def pages():
    """Return the address of each page of the edition, from the table of contents."""
    return [f"{page_name(page)}.html" for page in PAGES]


@contextlib.contextmanager
def offline_chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=SWITCHES
        )
        yield browser
        browser.close()


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 64  # a connection that finds no room waits for a second


@contextlib.contextmanager
def serve(folder, handler=Handler):
    handler = functools.partial(handler, directory=folder)
    with Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def watch(page, origin):
    """Return a list that collects a page's errors and its requests outside `origin`."""
    faults = []

    def on_request(request):
        if not request.url.startswith((f"{origin}/", "data:", "blob:")):
            faults.append(f"outside request: {request.url}")

    def on_response(response):
        if not response.ok and response.status != 304:
            faults.append(f"status {response.status}: {response.url}")

    def on_message(message):
        if message.type == "error":
            faults.append(f"console: {message.text}")

    page.on("request", on_request)
    page.on("response", on_response)
    page.on("console", on_message)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    return faults


def visit(page, url):
    """Open an address. If the edition leaves out that page, skip the test."""
    path = unquote(urlsplit(url).path)
    require(*[name for name in LEFT_OUT if path.endswith(f"/{name}.html")])
    page.goto(url)
    page.evaluate("async () => { await window.MathJax?.startup?.promise }")
    if url.startswith("http"):  # where the playground takes the place of its picture
        page.locator("[data-opening]").wait_for(state="detached")


@functools.cache
def gzipped_bytes(path):
    return len(gzip.compress(path.read_bytes(), 6))


def first_load_bytes(page, site=SITE):
    """Return the gzipped size of all that a page has fetched."""
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    paths = {unquote(urlsplit(url).path)[1:] for url in [page.url, *fetched]}
    files = [site / path for path in paths]
    # `watch` reports a request for anything else.
    return sum(gzipped_bytes(file) for file in files if file.is_file())


def site_bytes(site=SITE):
    return sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
