"""Work the practice page, a mock exam and the progress page, as a reader does."""

import functools
import gzip
import json

from playwright.sync_api import expect

from tests.site.browsing import SITE
from tools.questions import listed_questions

PRACTICE = "book/practice.html"
EXAM = "book/exam.html"
PROGRESS = "book/progress.html"
QUESTIONS = listed_questions()

# One call for a whole problem, since a call for each field would take seconds.
ENTER = """(form, entries) => {
    for (const [name, texts] of Object.entries(entries)) {
        const fields = [...form.elements].filter(field => field.name === name);
        if (fields.length === 0) continue;  // an exam may leave a part out
        for (const [place, field] of fields.entries()) {
            if (field.type === "text") field.value = texts[place];
            else field.checked = texts.includes(field.value);
        }
        fields[0].dispatchEvent(new Event("input", {bubbles: true}));
    }
}"""


@functools.cache
def outline(site=SITE):
    return json.loads((site / "_practice/outline.json").read_text("utf-8"))


@functools.cache
def pool(kind, site=SITE):
    packed = (site / outline(site)["pools"][kind]).read_bytes()
    return json.loads(gzip.decompress(packed))


def as_typed(key, value):
    """Return each field's text for a value of a key, or the options to choose."""
    texts = [str(member) for member in value]
    return [" ".join(texts)] if key["type"] in ("names", "line") else texts


class Problem:
    """The problem that a page shows. In an exam, pass its `form`."""

    def __init__(self, page, form=None, site=SITE):
        self.page = page
        self.site = site
        self.form = form or page.locator("[data-problem]")
        self.status = self.form.get_by_role("status")

    def of_kind(self, kind):
        """Wait until this kind is shown."""
        expect(self.form).to_have_attribute("data-problem", kind)
        return self

    @property
    def given(self):
        return self.form.get_attribute("data-given")

    def field(self, name):
        return self.form.locator(f'[name="{name}"]')

    def press(self, name):
        self.form.get_by_role("button", name=name).click()

    def enter(self, entries):
        self.form.evaluate(ENTER, entries)

    def keys(self):
        """Return the build's own keys, for a test of what follows from a verdict."""
        given = self.given
        versions = pool(self.form.get_attribute("data-problem"), self.site)
        version = next(version for version in versions if version["given"] == given)
        return {key["name"]: key for part in version["parts"] for key in part["keys"]}

    def enter_the_key(self):
        self.enter({n: as_typed(key, key["value"]) for n, key in self.keys().items()})

    def solve(self):
        self.enter_the_key()
        self.press("Check")


def choose(question, *, right):
    """Choose a question's key, or one wrong choice."""
    number = question.get_attribute("data-question")
    asked = next(entry for entry in QUESTIONS if entry.number == number)
    wrong = next(choice.letter for choice in asked.choices if not choice.right)
    for letter in asked.key if right else wrong:
        question.locator(f"input[value={letter}]").dispatch_event("click")


def redo_list(page):
    """Return the kinds on the progress page's list."""
    page.locator(".practice-glance").wait_for()
    items = page.locator("[data-redo]")
    return items.evaluate_all("items => items.map(item => item.dataset.redo)")
