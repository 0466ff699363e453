"""Start the Chromium or Chrome that is on the PATH."""

import contextlib
import shutil

from playwright.sync_api import sync_playwright


def find_chromium():
    names = ["chromium", "google-chrome", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()
