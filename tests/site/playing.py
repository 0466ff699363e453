"""Use the playground as a reader does, for tests and benchmarks."""

import re

from playwright.sync_api import expect

from tests.site.answering import PATIENCE

PLAYGROUND = "book/playground.html"
AT_REST = """() => !document.querySelector(".playground [aria-busy=true], .playground [inert]")
    && document.querySelector(".playground .primary").textContent === "Play" """
AXES = {"left": 48, "right": 8, "top": 6, "bottom": 36}  # pixels around them, roughly


class Panel:
    def __init__(self, page, name):
        self.page, self.box = page, page.locator(f'[data-panel="{name}"]')
        self.canvas = self.box.locator("canvas").first
        self.status = self.box.get_by_role("status")

    def errors(self):
        return re.findall(r"error ([\d.e+-]*\d%?)", self.status.text_content())

    def pixels(self):
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def spot(self, across, up):
        """Return where on the screen a place is, given as fractions of the axes."""
        self.canvas.evaluate("c => c.scrollIntoView({block: 'center', behavior: 'instant'})")
        box = self.canvas.bounding_box()
        width = box["width"] - AXES["left"] - AXES["right"]
        height = box["height"] - AXES["top"] - AXES["bottom"]
        return (
            box["x"] + AXES["left"] + across * width,
            box["y"] + AXES["top"] + (1 - up) * height,
        )

    def click(self, across, up):
        self.page.mouse.click(*self.spot(across, up))

    def drag(self, start, end):
        self.page.mouse.move(*self.spot(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(*end), steps=8)
        self.page.mouse.up()


class Playground:
    def __init__(self, page):
        self.page, self.box = page, page.locator(".playground")
        self.neighbors, self.network = Panel(page, "neighbors"), Panel(page, "network")
        self.alert = self.box.get_by_role("alert")
        self.readout = self.box.locator(".playground-readout")
        self.verdict = self.box.locator(".playground-verdict")

    def rest(self):
        """Wait until both panels show the present state, and the address holds it."""
        self.page.wait_for_function(AT_REST, timeout=PATIENCE)
        return self

    def press(self, name):
        self.box.get_by_role("button", name=name, exact=True).click()

    def unfold(self):
        self.box.evaluate("b => b.querySelectorAll('details').forEach(d => d.open = true)")
        return self

    def control(self, label):
        return self.box.get_by_label(label, exact=True)

    def choose(self, label, name):
        self.control(label).select_option(label=name)

    def slide(self, label, name):
        """Move a slider by its keys, from its left end until it shows `name`."""
        slider = self.control(label)
        slider.press("Home")
        while slider.get_attribute("aria-valuetext") != name:
            assert slider.input_value() != slider.get_attribute("max"), name
            slider.press("ArrowRight")

    def paste(self, text):
        self.box.get_by_role("textbox").fill(text)
        self.press("Use these points")
        note = self.box.locator(".playground-paste p")
        expect(note).not_to_have_text("Reading…", timeout=PATIENCE)
        return note.text_content()

    def expect_points(self, n):
        self.rest()
        for panel in self.neighbors, self.network:
            expect(panel.status).to_have_text(re.compile(rf"^{n} points?\."))

    def epoch(self):
        text = self.box.locator(".playground-epoch").text_content()
        return int(re.sub(r"\D", "", text))

    def code(self):
        return self.rest().box.locator("pre").text_content()

    def address(self):
        self.rest().page.wait_for_timeout(400)  # it changes three times a second at most
        return self.page.url
