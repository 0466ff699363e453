"""JupyterLab starts as the README says, and the same cells give live widgets there."""

import contextlib
import functools
import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.edition import PAGES, require
from tests.site.lab import (
    in_lab,
    jupyterlab,
    lab_cells,
    lab_figures,
    open_in_lab,
    press_in_lab,
    run_all,
)
from tools.notebooks import ROOT

RECORD_EXAMPLES = """cell => {
    window.shown = new Set();
    const caption = cell.querySelector(".jupyter-widgets p").parentElement;
    new MutationObserver(() => shown.add(Number(caption.textContent.match(/\\d+/))))
        .observe(caption, {childList: true});
}"""


def lab_commands():
    """Return each way to start JupyterLab that the README or the book gives."""
    pages = [*ROOT.glob("*.md"), *PAGES]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    return sorted(set(re.findall(r"make lab|jupyter lab [\w./= -]+", text)))


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Run a command in a copy of the book, once, and give its folder and addresses."""
    with contextlib.ExitStack() as servers:

        @functools.cache
        def start(command):
            folder = tmp_path_factory.mktemp("lab")
            for part in "book", "lectures":
                shutil.copytree(ROOT / part, folder / part)
            shutil.copy(ROOT / "Makefile", folder)
            if command.startswith("make"):  # with this environment, and no new one
                command += f" -o .venv/installed BIN={Path(sys.executable).parent}"
            return folder, servers.enter_context(jupyterlab(folder, command))

        yield start


@pytest.fixture
def own_copy(start, request):
    """Give the address of a copy of a notebook, which has no kernel yet."""
    folder, url = start("make lab")

    def copy(notebook):
        require(notebook)
        name = f"{request.node.name}.ipynb"
        shutil.copy(ROOT / notebook, folder / name)
        return url(name)

    return copy


def test_both_commands_are_found():
    assert [command.split()[0] for command in lab_commands()] == ["jupyter", "make"]


@pytest.mark.parametrize("command", lab_commands())
def test_the_introduction_opens_and_its_links_reach_both_folders(page, start, command):
    _, url = start(command)
    page.set_viewport_size({"width": 1280, "height": 2400})
    page.set_default_timeout(120_000)
    page.goto(url())
    page.get_by_role("link", name="Guestrin", exact=True).first.click()
    wait_for_notebook(page, "lectures/guestrin.ipynb")
    page.locator(".jp-Notebook:visible a[href*='.ipynb']:visible").first.click()
    wait_for_notebook(page, "book/ne")


def wait_for_notebook(page, path):
    page.wait_for_function(
        "path => jupyterapp.shell.currentWidget?.context?.isReady"
        " && jupyterapp.shell.currentWidget.context.path.startsWith(path)",
        arg=path,
    )


def test_chapter_1_has_live_sliders_and_hidden_answers_after_run_all(page, own_copy):
    run_all(page, own_copy("book/neighbors/01-nearest-neighbors.ipynb"))
    figures = lab_figures(page)
    first = next(figures)
    expect(first).to_contain_text("Degree 6:")
    press_in_lab(first, first.get_by_role("slider"), "ArrowRight")
    expect(first).to_contain_text("Degree 8:")
    for figure in figures:
        press_in_lab(figure, figure.get_by_role("slider").first, "ArrowRight")
    solution = next(lab_cells(page, "# Solution to 1.2"))
    expect(solution).to_contain_text("# Solution to 1.2")
    expect(solution).to_be_visible()
    verdict = solution.get_by_text("Exercise 1.2: correct.")
    expect(verdict).to_be_attached()
    expect(verdict).to_be_hidden()
    solution.locator(".jp-InputPlaceholder").get_by_text("# Solution").click()
    expect(verdict).to_be_visible()


def test_play_starts_at_the_beginning_and_then_follows_the_slider(page, own_copy):
    run_all(page, own_copy("book/intro.ipynb"))
    figure = next(lab_figures(page))
    expect(figure).to_contain_text("From 16 examples")
    figure.evaluate(RECORD_EXAMPLES)

    def play():
        page.evaluate("shown.clear()")
        figure.locator(".widget-play button").first.click()
        page.wait_for_function("shown.has(256)")
        return page.evaluate("[...shown]")

    assert play() == [4, 8, 16, 32, 64, 128, 256]
    expect(figure.locator(".widget-play .fa-play")).to_be_visible()
    for _ in range(3):
        press_in_lab(figure, figure.get_by_role("slider"), "ArrowLeft")
    assert play()[-3:] == [64, 128, 256] and not page.evaluate("shown.has(4)")


def test_a_figure_keeps_its_picture_when_its_kernel_is_gone(page, own_copy):
    url = own_copy("book/intro.ipynb")
    run_all(page, url)
    figure = next(lab_figures(page))
    advice = figure.get_by_text("run the notebook from the top")
    expect(figure.locator("img:visible")).to_have_count(1)
    expect(advice).to_be_hidden()
    in_lab(page, "docmanager:save")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    open_in_lab(page, url)
    expect(advice).to_be_visible()
    expect(figure.locator("img:visible")).to_have_count(1)
    expect(figure.get_by_text("model not found")).to_be_attached(timeout=60_000)
    expect(figure.get_by_text("model not found")).to_be_hidden()
