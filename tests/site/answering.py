"""Answer an exercise on the site as a reader does, for tests and benchmarks."""

import functools

import pytest
from playwright.sync_api import expect

from tools.exercises import listed_exercises
from tools.notebooks import ROOT

CHAPTER_1 = "book/neighbors/01-nearest-neighbors.html"
PATIENCE = 120_000  # milliseconds; other tests share the processor


@functools.cache
def exercise_pages():
    """Return the exercises' numbers by the address of their page."""
    found = {}
    for number, exercise in listed_exercises().items():
        address = exercise.path.relative_to(ROOT).with_suffix(".html").as_posix()
        found.setdefault(address, []).append(number)
    return found


def first_page_with_exercises():
    if not exercise_pages():
        pytest.skip("This edition has no exercises.")
    return next(iter(exercise_pages()))


class Box:
    """One exercise in a page."""

    def __init__(self, page, number="1.1"):
        self.page = page
        self.cells = listed_exercises()[number]
        self.frame = page.locator(f'[data-exercise="{number}"]')
        self.field = self.frame.get_by_role("textbox")
        self.status = self.frame.get_by_role("status")
        self.warning = self.frame.get_by_role("alert")
        self.mark = self.frame.locator(".exercise-mark")
        self.earlier = self.frame.locator(".box-earlier")
        self.solution = self.frame.locator("~ .tag_solution details")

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

    def earlier_texts(self):
        return self.earlier.locator("pre").all_text_contents()

    def bring_back(self, code):
        self.earlier.locator("summary").click()
        entry = self.earlier.locator("li").nth(self.earlier_texts().index(code))
        entry.get_by_role("button", name="Bring back").click()
        self.expect_text(code)

    def wait(self):
        """Return what shows once Check can be pressed again."""
        # `expect` would look only twice a second.
        self.page.wait_for_function(
            "button => button.ariaDisabled === 'false'",
            arg=self.button("Check").element_handle(),
            polling=20,
            timeout=PATIENCE,
        )
        return self.status.text_content()

    def check(self, code=None):
        """Press Check, after typing any `code`, and return what then shows."""
        if code is not None:
            self.write(code)
        self.button("Check").click()
        return self.wait()

    def solve(self):
        assert self.check(self.cells.solution).endswith(": correct.\n")
        expect(self.mark).to_have_text("✓ Solved")
