"""Save and load a reader's work as they do, and write it in its stored forms."""

import json

from playwright.sync_api import expect

FORMAT = "neighbors-and-neurons-answers"

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") }
})"""


def version_1(answers):
    """Readers hold this form, in storage and in files. It must always be read."""
    return {"format": FORMAT, "version": 1, "answers": answers}


def version_2(**sections):
    return {"format": FORMAT, "version": 2, "sections": sections}


def answer(code, standing="tried", **fields):
    """Return an exercise's record in version 2."""
    rest = {"passed": None, "seen": False, "at": 0, "earlier": []}
    return {"code": code, "standing": standing} | rest | fields


def storage(page):
    return page.evaluate("({...localStorage})")


def put_in_storage(page, entries):
    page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)


def keeping(page):
    return page.locator(".work-keeping").last


def save(page):
    with page.expect_download() as download:
        keeping(page).get_by_role("button", name="Save answers").click()
    return json.loads(download.value.path().read_bytes())


def load(page, content, words):
    """Load bytes, or anything else as JSON, and expect to be told these words."""
    if not isinstance(content, bytes):
        content = json.dumps(content).encode()
    status = keeping(page).get_by_role("status")
    status.evaluate("status => status.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        keeping(page).get_by_role("button", name="Load answers").click()
    file = {"name": "<b>mine.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(file)
    expect(status).to_contain_text(words)
