"""Drive the built site and a real JupyterLab in Chromium, for tests and benchmarks."""

import contextlib
import functools
import gzip
import http.server
import json
import os
import secrets
import shlex
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect

from tools.notebooks import ONE_THREAD, ROOT
from tools.serve import SITE, Handler

WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
TOUCH = {"viewport": PHONE, "has_touch": True}
OPEN_FOLDS = "document.querySelectorAll('article details').forEach(d => d.open = true)"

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
    """Return the address of each page of the book, from the sources."""
    sources = [*ROOT.glob("book/**/*"), *ROOT.glob("lectures/*")]
    return sorted(
        path.relative_to(ROOT).with_suffix(".html").as_posix()
        for path in sources
        if path.suffix in (".ipynb", ".md") and ".ipynb_checkpoints" not in path.parts
    )


@contextlib.contextmanager
def serve(folder, handler=Handler):
    handler = functools.partial(handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def watch(page, origin):
    """Return a list that collects the errors and the blocked outside requests."""
    faults = []

    def block(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith((f"{origin}/", "data:", "blob:")), block)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    page.on("console", lambda m: m.type == "error" and faults.append(m.text))
    page.on("response", lambda r: r.ok or r.status == 304 or faults.append(r.url))
    return faults


def visit(page, url):
    page.goto(url)
    page.evaluate("async () => { await window.MathJax?.startup?.promise }")
    if url.startswith("http"):  # where the playground takes the place of its picture
        page.locator("[data-opening]").wait_for(state="detached")


def first_load_bytes(page, site=SITE):
    """Return the gzipped size of all that a page has fetched."""
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
    paths = {unquote(urlsplit(url).path)[1:] for url in [page.url, *fetched]}
    return sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in paths)


def site_bytes(site=SITE):
    return sum(path.stat().st_size for path in site.rglob("*") if path.is_file())


LAB_SETTINGS = {
    "ServerApp": {"allow_root": True, "ip": "127.0.0.1", "port": 0},
    "LabApp": {
        "expose_app_in_browser": True,
        # These three would contact the outside world.
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
}
# Stands in for the reader's browser, and writes down the address that it is given.
BROWSER = "import pathlib, sys; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])"


@contextlib.contextmanager
def jupyterlab(folder, command="jupyter lab"):
    """Run a command that starts JupyterLab in `folder`, and yield an address function.

    Given a file's name, that gives its URL; given none, what the command opened.
    """
    token, private = secrets.token_hex(), folder / ".jupyter"
    kinds = ["JUPYTER_RUNTIME", "JUPYTER_CONFIG", "JUPYTERLAB_WORKSPACES"]
    variables = {f"{kind}_DIR": str(private / kind) for kind in kinds}
    opened, config = private / "opened.txt", private / "JUPYTER_CONFIG"
    config.mkdir(parents=True)
    (config / "jupyter_lab_config.json").write_text(json.dumps(LAB_SETTINGS))
    variables |= {
        "JUPYTER_TOKEN": token,
        "BROWSER": shlex.join([sys.executable, "-c", BROWSER, str(opened), "%s"]),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    with open(private / "lab.log", "w") as log:
        server = subprocess.Popen(
            shlex.split(command),
            cwd=folder,
            env=os.environ | ONE_THREAD | variables,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        for _ in range(600):
            time.sleep(0.2)
            if opened.exists() and opened.read_text() or server.poll() is not None:
                break
        assert opened.exists(), (private / "lab.log").read_text()
        [found] = private.glob("*/jpserver-*.json")
        origin = urlsplit(json.loads(found.read_text())["url"]).netloc

        def url(name=None):
            tree = f"http://{origin}/lab/tree/{name}?token={token}&reset"
            return tree if name else opened.read_text()

        yield url
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGTERM)  # the server may be a child of make
        server.wait(60)


def open_in_lab(page, url):
    page.set_default_timeout(180_000)
    page.goto(url)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext"
        "?.session?.kernel?.status === 'idle'"
    )


def in_lab(page, command):
    page.evaluate("async name => { await jupyterapp.commands.execute(name) }", command)


def run_all(page, url):
    """Open a notebook in JupyterLab, and wait until all its cells have run."""
    open_in_lab(page, url)
    in_lab(page, "notebook:run-all-cells")


def lab_cells(page, start):
    """Scroll to each cell that has a line beginning with `start`, and yield it."""
    notebook = "jupyterapp.shell.currentWidget.content"
    sources = page.evaluate(f"{notebook}.widgets.map(c => c.model.sharedModel.source)")
    for number, source in enumerate(sources):
        if f"\n{start}" in f"\n{source}":
            page.evaluate(f"async () => {{ await {notebook}.scrollToItem({number}) }}")
            yield page.locator(f'.jp-Cell[data-windowed-list-index="{number}"]')


def lab_figures(page):
    """Yield each cell that has sliders, once its live picture shows."""
    for cell in lab_cells(page, "explore("):
        expect(cell.locator(".jupyter-widgets img")).to_be_visible(timeout=60_000)
        yield cell


def press_in_lab(cell, slider, key):
    """Press a key on a slider; return the milliseconds until the picture changed."""
    slider.focus()
    cell.evaluate("""cell => {
        const before = cell.querySelector("img").src;
        let start;
        cell.addEventListener("keydown", () => start ??= performance.now(), true);
        window.changed = new Promise((resolve, reject) => {
            setTimeout(() => reject(new Error("the picture did not change")), 60000);
            new MutationObserver(() => {
                const picture = cell.querySelector("img");
                if (picture && picture.src !== before)
                    picture.decode().then(() => resolve(performance.now() - start));
            }).observe(cell, {subtree: true, childList: true});
        });
    }""")
    slider.press(key)
    return cell.evaluate("() => window.changed")
