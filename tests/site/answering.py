"""Answer an exercise on the site as a reader does, for tests and benchmarks."""

from playwright.sync_api import expect

from tests.book.cells import code_cells
from tools.exercises import checked, exercises
from tools.notebooks import ROOT, all_notebooks

CHAPTER_1 = "book/neighbors/01-nearest-neighbors.html"
PATIENCE = 120_000  # milliseconds; other tests share the processor


def exercise_pages():
    """Return the exercises' numbers by the address of their page."""
    found = {
        path.relative_to(ROOT).with_suffix(".html").as_posix(): [
            number for cell in code_cells(path, "exercise") for number in checked(cell)
        ]
        for path in all_notebooks()
    }
    return {address: numbers for address, numbers in found.items() if numbers}


class Box:
    """One exercise in a page."""

    def __init__(self, page, number="1.1"):
        self.page, self.cells = page, exercises()[number]
        self.frame = page.locator(f'[data-exercise="{number}"]')
        self.field = self.frame.get_by_role("textbox")
        self.status = self.frame.get_by_role("status")
        self.warning = self.frame.get_by_role("alert")
        self.mark = self.frame.get_by_text("✓ Solved")

    def button(self, name):
        return self.frame.get_by_role("button", name=name)

    def reach(self):
        self.frame.scroll_into_view_if_needed()
        self.frame.locator(".cm-editor").wait_for()
        return self

    def write(self, code):
        self.reach().field.fill(code)

    def expect_text(self, code):
        lines = self.reach().frame.locator(".cm-line")
        expect(lines).to_have_text(code.split("\n"))
        assert lines.all_text_contents() == code.split("\n")  # with its blanks too

    def wait(self):
        expect(self.button("Check")).to_be_enabled(timeout=PATIENCE)
        return self.status.text_content()

    def check(self, code=None):
        """Press Check, after typing any `code`, and return what then shows."""
        if code is not None:
            self.write(code)
        self.button("Check").click()
        return self.wait()

    def solve(self):
        assert self.check(self.cells.solution).endswith(": correct.\n")
        expect(self.mark).to_be_visible()
