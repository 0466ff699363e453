"""Cells go through the real clipboard into the playground's preview."""

from playwright.sync_api import expect

from tests.site.playing import PLAYGROUND, Playground
from tests.tables.clipboards import CLIPBOARDS, excel

PHONE = {"width": 390, "height": 844}
CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
IS_CUT = "name => name.scrollWidth > name.clientWidth"


def previewed(playground):
    """Return the across, up and class of each row in the preview."""
    rows = playground.preview().locator("tbody tr").evaluate_all(CELLS)
    return [(float(across), float(up), label) for _, across, up, label, _ in rows]


def test_the_preview_shows_what_was_read_and_waits_for_the_reader(new_page):
    page = new_page(PLAYGROUND, viewport=PHONE)
    playground = Playground(page).unfold()
    use = page.get_by_role("button", name="Use these points")
    for text, _, rows in CLIPBOARDS.values():
        playground.paste(text)
        right = [(x, y, label.replace("\n", " ")) for x, y, label in rows]
        assert previewed(playground) == right
        expect(use).to_be_enabled()

    assert "too long" in playground.paste("1\t2\n" * 70_000)
    expect(use).to_be_disabled()

    north, south = "Region of the north", "Region of the south"
    rows = ["7", "1.200", north], ["8", "5", south]
    playground.paste(excel(["2019", "2020", "Region"], *rows))
    page.get_by_role("radio", name="The columns’ names").check()
    expect(playground.preview()).to_contain_text("“1.200” can be 1.2 or 1200")
    expect(use).to_be_disabled()
    comma = page.get_by_role("radio", name="Comma")
    comma.press("Space")
    assert previewed(playground) == [(7, 1200, north), (8, 5, south)]
    expect(comma).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    playground.expect_points(200)

    use.click()
    expect(use).to_be_hidden()
    playground.expect_points(2)
    for name in north, south:
        button = page.get_by_role("button", name=name)
        assert not button.get_by_text(name).evaluate(IS_CUT)
