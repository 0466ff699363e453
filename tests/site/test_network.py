"""Reaching into the playground's network, by mouse, keyboard and touch."""

import numpy as np
from playwright.sync_api import expect

from tests.edition import require
from tests.site.accessibility import serious_violations
from tests.site.answering import PATIENCE
from tests.site.browsing import TOUCH
from tests.site.playing import PLAYGROUND, Playground, in_view
from tests.site.screens import sticking_out
from tests.web.playground.states import printed_errors

require(PLAYGROUND)

# The color of a canvas near its top right corner.
CORNER = """canvas => [...canvas.getContext("2d")
    .getImageData(canvas.width * 0.93, canvas.height * 0.05, 1, 1).data]"""


def enlarged(page, name):
    """Wait until a unit's picture is sharp, and return it."""
    sharp = page.locator(".playground-enlarged[aria-busy=false]", has_text=name)
    expect(sharp).to_be_visible(timeout=PATIENCE)
    page.evaluate("() => new Promise(requestAnimationFrame)")
    return sharp


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def type_into(field, text):
    field.fill(text)
    field.press("Enter")


def test_a_weight_is_read_changed_trained_on_shared_and_taken_back(new_page):
    page = new_page(f"{PLAYGROUND}#data=xor&hidden=2&epoch=5&v=1")
    playground = Playground(page).rest()
    net = playground.network
    untouched = net.errors()
    net.box.get_by_role("button", name="Input x₂").hover()
    expect(enlarged(page, "Input x₂")).to_be_in_viewport()
    page.mouse.move(0, 0)
    expect(page.locator(".playground-enlarged")).to_be_hidden()

    net.box.get_by_role("button", name="Input x₁").focus()
    for key in "ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    weights = net.box.get_by_role("group", name="Unit 2 of layer 1: its weights")
    bias = weights.get_by_role("textbox", name="Bias")
    before = bias.input_value()
    for text in "", "NaN", "1e9", "1,5":
        type_into(bias, text)
        expect(weights).to_contain_text("Not changed. Type a number from −100 to 100")
        expect(bias).to_have_value(before)
    assert "net.biases" not in playground.code()
    net.box.get_by_role("button", name="Input x₂").hover()
    expect(page.locator(".playground-enlarged")).to_contain_text("Unit 2 of layer 1")

    # tanh(−100) is −1 everywhere: the scale's purple, two thirds of the way to its end.
    type_into(bias, "−100")
    assert playground.rest().network.errors() != untouched
    unit = enlarged(page, "Unit 2 of layer 1")
    expect(unit).to_contain_text("from −1 to −1")
    color = unit.locator("canvas").evaluate(CORNER)
    assert np.allclose(color, [0x5E, 0x3C, 0x99, 255 * 0.85 * 2 / 3], atol=3)
    assert serious_violations(page) == []
    bias.press_sequentially("7")
    bias.press("Control+z")  # takes back the typing alone
    expect(bias).to_have_value("−100")
    assert "net.biases" in playground.code()
    playground.press("Undo")
    expect(bias).to_have_value(before)
    assert playground.rest().network.errors() == untouched

    playground.press("Play")
    expect(page.locator(".playground-epoch")).not_to_have_text("Epoch 5")
    slider = weights.get_by_role("slider", name="From x₁")
    slider.focus()  # which pauses the training
    playground.rest()
    slider.press("End")
    expect(playground.rest().box).to_contain_text(f"at epoch {playground.epoch()}.")
    playground.press("Step")
    errors = playground.rest().network.errors()
    assert 4 < float(slider.get_attribute("aria-valuetext")) != 5
    assert printed_errors(playground.code())[2:] == errors
    picture = net.box.locator(".playground-units").evaluate("c => c.toDataURL()")
    playground.address()
    page.reload()
    expect(net.status).to_be_visible()
    assert playground.rest().network.errors() == errors
    net.pixels()
    assert (
        net.box.locator(".playground-units").evaluate("c => c.toDataURL()") == picture
    )

    playground.choose("Data", "Rings")
    expect(playground.rest().box).to_contain_text("to the weights are set aside")
    net.box.get_by_role("button", name="Unit 1 of layer 1").click()
    type_into(net.box.get_by_role("textbox", name="Bias"), "2")
    playground.rest().press("Restart")
    enlarged(page, "Unit 1 of layer 1").locator("canvas").click()
    page.keyboard.press("Escape")
    expect(playground.neighbors.canvas).to_be_visible()
    playground.choose("Data", "XOR")
    expect(playground.rest().box).to_contain_text("1 change by hand")
    for _ in range(4):
        playground.press("Undo")
    assert "net.weights[0][0, 1] = 5" in playground.code()
    playground.press("Restart")
    assert "net.weights" not in playground.code()


def test_inputs_and_a_unit_on_a_phone(new_page):
    page = new_page(f"{PLAYGROUND}#data=rings&hidden=&rate=0.1&epoch=20&v=2", **TOUCH)
    playground = Playground(page).rest()
    net = playground.network
    net.box.get_by_text("Inputs", exact=True).tap()
    for name in "x₁", "x₂":
        net.box.get_by_role("checkbox", name=name, exact=True).tap()
    expect(net.status).to_contain_text("The network has no input")
    for name in "x₁²", "x₂²":
        net.box.get_by_role("checkbox", name=name).tap()
    assert playground.rest().network.errors() == ["0.0%", "0.0%"]

    expect(
        net.box.locator(".playground-shading .playground-band:visible")
    ).to_have_count(2)

    net.box.get_by_role("button", name="Probability of Orange").tap()
    unit = enlarged(page, "Probability of Orange")
    assert in_view(unit)
    slider = net.box.get_by_role("slider", name="From x₂²")
    slider.scroll_into_view_if_needed()
    place = slider.bounding_box()
    page.touchscreen.tap(place["x"] + 5, place["y"] + 15)
    assert playground.rest().network.errors() != ["0.0%", "0.0%"]
    assert slider.bounding_box() == place  # or a finger would lose it
    assert in_view(net.canvas) and in_view(unit)
    page.touchscreen.tap(*middle(net.box.get_by_role("button", name="Step")))
    expect(page.locator(".playground-epoch")).to_have_text("Epoch 21")
    assert not sticking_out(page)
    unit.get_by_role("button", name="Close").tap()
    expect(slider).to_be_hidden()
