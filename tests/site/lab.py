"""Drive a real JupyterLab in Chromium, for tests and benchmarks."""

import contextlib
import json
import os
import secrets
import shlex
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.site.launching import launched
from tools.notebooks import ONE_THREAD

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


@contextlib.contextmanager
def jupyterlab(folder, command="jupyter lab"):
    """Run a command that starts JupyterLab in `folder`, and yield an address function.

    Given a file's name, that gives its URL; given none, what the command opened.
    """
    token = secrets.token_hex()
    private = folder / ".jupyter"
    config = private / "config"
    config.mkdir(parents=True)
    (config / "jupyter_lab_config.json").write_text(json.dumps(LAB_SETTINGS))
    variables = ONE_THREAD | {
        "JUPYTER_CONFIG_DIR": str(config),
        "JUPYTER_RUNTIME_DIR": str(private / "runtime"),
        "JUPYTERLAB_WORKSPACES_DIR": str(private / "workspaces"),
        "JUPYTER_TOKEN": token,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    with launched(shlex.split(command), folder, variables) as opened:
        [server_file] = private.glob("runtime/jpserver-*.json")
        origin = urlsplit(json.loads(server_file.read_text())["url"]).netloc

        def url(name=None):
            if name is None:
                return opened
            return f"http://{origin}/lab/tree/{name}?token={token}&reset"

        yield url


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
