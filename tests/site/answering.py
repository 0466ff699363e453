"""Answer an exercise, or run a lab, as a reader does. For tests and benchmarks."""

import functools

import pytest
from playwright.sync_api import expect

from tools.exercises import listed_exercises
from tools.notebooks import ROOT

CHAPTER_1 = "book/neighbors/01-nearest-neighbors.html"
PATIENCE = 120_000  # milliseconds; other tests share the processor
# Whether each picture has marks: colored ones, or solid ones, unlike axes and text.
PAINTED = """pictures => pictures.map(picture => {
    const bars = [...picture.querySelectorAll(".picture-bar")];
    const canvases = picture.querySelectorAll(".picture-plot, .picture-tiles canvas");
    const isLong = bar => parseFloat(getComputedStyle(bar, "::before").width) > 10;
    const isInked = canvas => {
        const {width, height} = canvas;
        const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
        const block = [0, 2, width + 1, 2 * width, 2 * width + 2];
        for (let i = 0; i < data.length; i += 4) {
            if (Math.abs(data[i] - data[i + 2]) > 99) return true;
            if (block.every(step => data[i + 4 * step + 3] === 255)) return true;
        }
        return false;
    };
    const hasMarks = [...canvases].some(isInked) || bars.some(isLong);
    return hasMarks && picture.ariaLabel.split(" ").length >= 8;
})"""


def address_of(notebook):
    return notebook.relative_to(ROOT).with_suffix(".html").as_posix()


@functools.cache
def exercise_pages():
    """Return the exercises' numbers by the address of their page."""
    found = {}
    for number, exercise in listed_exercises().items():
        found.setdefault(address_of(exercise.path), []).append(number)
    return found


def first_page_with_exercises():
    if not exercise_pages():
        pytest.skip("This edition has no exercises.")
    return next(iter(exercise_pages()))


class CodeBox:
    """What an exercise and a lab share. `action` names the button that runs it."""

    def __init__(self, frame, action):
        self.page = frame.page
        self.frame = frame
        self.action = action
        self.field = frame.get_by_role("textbox")
        self.status = frame.get_by_role("status")
        self.warning = frame.get_by_role("alert")
        self.pictures = frame.locator(".box-pictures").get_by_role("img")
        self.earlier = frame.locator(".box-earlier")

    def button(self, name):
        return self.frame.get_by_role("button", name=name)

    def reach(self):
        self.frame.scroll_into_view_if_needed()
        self.frame.locator(".cm-editor").wait_for()
        return self

    def write(self, code):
        # Not `fill`, which replaces only the lines that a long text has in view.
        self.reach().field.press("ControlOrMeta+a")
        if code:
            self.page.keyboard.insert_text(code)
        else:
            self.field.press("Delete")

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
        """Return what shows once the code can be run again."""
        # `expect` would look only twice a second.
        self.page.wait_for_function(
            "button => button.ariaDisabled === 'false'",
            arg=self.button(self.action).element_handle(),
            polling=20,
            timeout=PATIENCE,
        )
        return self.status.text_content()

    def check(self, code=None):
        """Run the box, after typing any `code`, and return what then shows."""
        if code is not None:
            self.write(code)
        self.button(self.action).click()
        return self.wait()


class LabBox(CodeBox):
    def __init__(self, page):
        super().__init__(page.locator("[data-lab]"), "Run")


class Box(CodeBox):
    """One exercise in a page."""

    def __init__(self, page, number="1.1"):
        super().__init__(page.locator(f'[data-exercise="{number}"]'), "Check")
        self.cells = listed_exercises()[number]
        self.mark = self.frame.locator(".exercise-mark")
        self.solution = self.frame.locator("~ .tag_solution details")

    def solve(self):
        assert self.check(self.cells.solution).endswith(": correct.\n")
        expect(self.mark).to_have_text("✓ Solved")
