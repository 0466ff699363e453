"""Use the playground as a reader does, for tests and benchmarks."""

import re

from playwright.sync_api import expect

from tests.site.answering import PATIENCE
from tests.web.playground.states import errors_in

PLAYGROUND = "book/playground.html"
AT_REST = """() => !document.querySelector(".playground :is([aria-busy=true], [inert])")
    && document.querySelector(".playground .primary").textContent === "Play" """
# Finds the frame of the axes by its top and left lines, the first long ones painted.
AXES = """canvas => {
    const {width, height} = canvas, box = canvas.getBoundingClientRect();
    const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
    const solid = (x, y) => data[4 * (y * width + x) + 3] > 0;
    const scale = box.width / width;
    const [x, y] = [Math.round(width * 0.6), Math.round(height * 0.4)];
    let top = 0, right = width - 1;
    while (top < height && !solid(x, top)) top++;
    while (right >= 0 && !solid(right, y)) right--;
    if (top === height || right < 0) throw new Error("The axes are not painted.");
    let left = right, bottom = top;
    while (solid(left - 1, top)) left--;
    while (solid(right, bottom + 1)) bottom++;
    return [box.x + (left + 1) * scale, box.x + right * scale,
            box.y + bottom * scale, box.y + (top + 1) * scale];
}"""
COLOR = """(canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect(), scale = canvas.width / box.width;
    const at = [(x - box.x) * scale, (y - box.y) * scale];
    return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
}"""
GO_TO = """link => new Promise(arrived => {
    addEventListener("hashchange", () => arrived(), {once: true});
    location.hash = link;
})"""
# Wholly on the screen, and under nothing else, such as the page's header.
IN_VIEW = """part => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    return [top + 1, bottom - 1].every(
        y => part.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


def in_view(part):
    return part.evaluate(IN_VIEW)


def color_name(pixel):
    """Return the class that a pixel's color stands for, or None if it is clear."""
    *rgb, opacity = pixel
    if not opacity:
        return None
    return ["orange", "green", "blue"][rgb.index(max(rgb))]


class Panel:
    def __init__(self, page, name):
        self.page = page
        self.box = page.locator(f'[data-panel="{name}"]')
        self.canvas = self.box.locator("canvas").first
        self.status = self.box.get_by_role("status")

    def errors(self):
        return errors_in(self.status.text_content())

    def pixels(self):
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def spot(self, across, up):
        """Return where on the screen a place is, given as fractions of the axes."""
        self.canvas.evaluate(
            "c => c.scrollIntoView({block: 'center', behavior: 'instant'})"
        )
        left, right, bottom, top = self.canvas.evaluate(AXES)
        return left + across * (right - left), bottom + up * (top - bottom)

    def click(self, across, up):
        """Click there, or tap on a touch screen."""
        touch = self.page.evaluate("navigator.maxTouchPoints")
        press = self.page.touchscreen.tap if touch else self.page.mouse.click
        press(*self.spot(across, up))

    def color(self, across, up):
        """Return the class whose color the picture has at a place."""
        x, y = self.spot(across, up)
        self.pixels()
        return color_name(self.canvas.evaluate(COLOR, [x, y]))

    def drag(self, start, end):
        self.page.mouse.move(*self.spot(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(*end), steps=8)
        self.page.mouse.up()


class Playground:
    def __init__(self, page):
        self.page = page
        self.box = page.locator(".playground")
        self.neighbors = Panel(page, "neighbors")
        self.network = Panel(page, "network")
        self.alert = self.box.get_by_role("alert")
        self.readout = self.box.locator(".playground-readout")
        self.verdict = self.box.locator(".playground-verdict")

    def rest(self):
        """Wait until both panels show the present state, and the address holds it."""
        self.page.wait_for_function(AT_REST, timeout=PATIENCE)
        return self

    def open(self, link):
        """Follow a link in this page. Its network may still be training afterward."""
        self.page.evaluate(GO_TO, link)
        expect(self.box.locator("[inert]")).to_have_count(0, timeout=PATIENCE)

    def press(self, name):
        self.box.get_by_role("button", name=name, exact=True).click()

    def unfold(self):
        self.box.evaluate(
            "b => b.querySelectorAll('details').forEach(d => d.open = true)"
        )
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
        """Paste through the clipboard, and return the text of the preview."""
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        field = self.box.locator(".playground-paste textarea")
        field.press("ControlOrMeta+a")
        field.press("ControlOrMeta+v")
        return self.preview().inner_text()

    def preview(self):
        preview = self.box.locator(".paste-preview")
        expect(preview).not_to_have_attribute("aria-busy", "true", timeout=PATIENCE)
        return preview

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
        self.rest()
        self.page.wait_for_timeout(400)  # it changes three times a second at most
        return self.page.url
