"""The playground, practice, a slider and an exercise in Firefox and WebKit.

WebKit is Safari's engine. WebKitGTK 2.50 can crash, rarely, in Python's worker. `dmesg`
then shows a segfault.
"""

import json

import pytest
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.edition import require
from tests.site.answering import CHAPTER_1, PAINTED, PATIENCE
from tests.site.other_browsers import firefox, webkit
from tests.site.playing import AXES, COLOR, PLAYGROUND, color_name
from tests.site.practicing import PRACTICE

SUM = "y[np.argsort(((X - q) ** 2).sum(axis=1))[:k]].sum()"
LOADED = "picture => picture.complete && picture.naturalWidth > 0"
# The browser frees a worker's lock only when the worker has really ended.
ENDLESS = """import js
js.navigator.locks.request("looping", js.Function("return new Promise(() => {})"))
print("under way", flush=True)
while True: pass"""
LOOPING = """async () => (await navigator.locks.query()).held
    .some(lock => lock.name === "looping")"""
NOTICES = """() => [...document.querySelectorAll("[role=status], [aria-live]")]
    .map(line => line.textContent).filter(Boolean)"""

# Selenium's own WebKit class causes this warning.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, site):
    with request.param() as driver:
        yield driver


def find(within, selector):
    return within.find_element(By.CSS_SELECTOR, selector)


def run(driver, function, *arguments):
    return driver.execute_script(f"return ({function})(...arguments)", *arguments)


def wait(driver, condition):
    """Return what `condition` gives, once it finds its elements and is true."""
    try:
        return WebDriverWait(driver, PATIENCE / 1000, 0.1).until(lambda _: condition())
    except TimeoutException:
        pytest.fail(f"Waited in vain. The page says: {run(driver, NOTICES)}")


def go_to(driver, site, address):
    """Stay if the page is open already: each test uses a part of its own."""
    require(address)
    url = f"{site}/{address}"
    if driver.current_url != url:
        driver.get(url)


def reach(element):
    """Scroll to an element at once, and clear of the bar at the top of the page."""
    scroll = "e => e.scrollIntoView({block: 'center', behavior: 'instant'})"
    run(element.parent, scroll, element)
    return element


def press(within, name):
    reach(within.find_element(By.XPATH, f".//button[contains(., '{name}')]")).click()


def test_a_click_in_the_playground_adds_a_point_and_changes_the_map(driver, site):
    go_to(driver, site, PLAYGROUND)
    canvas = wait(driver, lambda: find(driver, "[data-panel=neighbors] canvas"))
    wait(driver, lambda: canvas.get_property("width") > 1)  # or AXES would never end

    def counts():
        lines = driver.find_elements(By.CSS_SELECTOR, "[data-panel] [role=status]")
        return [line.text.split(".")[0] for line in lines]

    def spot(fraction):
        """Return where on the screen a place on the diagonal of the axes is."""
        left, right, bottom, top = run(driver, AXES, reach(canvas))
        return left + fraction * (right - left), bottom + fraction * (top - bottom)

    def corner():
        """Return the class that the map has beside the new point, clear of its mark."""
        return color_name(run(driver, COLOR, canvas, spot(0.95)))

    assert counts() == ["200 points"] * 2 and corner() == "orange"
    press(find(driver, ".playground"), "Green")
    mouse = ActionChains(driver)
    mouse.w3c_actions.pointer_action.move_to_location(*spot(0.9))
    mouse.click().perform()
    wait(driver, lambda: counts() == ["201 points"] * 2)
    wait(driver, lambda: corner() == "green")


def test_a_practice_problem_is_unpacked_and_judged(driver, site):
    require("book/neighbors/05-kernel-regression.html")
    go_to(driver, site, f"{PRACTICE}#problem=kernel")
    form = wait(driver, lambda: find(driver, "[data-problem]"))
    mean = sum(json.loads(form.get_attribute("data-given"))["y"]) / 4
    reach(find(form, "[name=narrow]")).send_keys("-1")
    reach(find(form, "[name=wide]")).send_keys(str(mean).replace(".", ","), Keys.ENTER)
    wait(driver, lambda: find(form, "[name=wide][aria-invalid=false]"))
    assert find(form, "[name=narrow]").get_attribute("aria-invalid") == "true"


def test_a_slider_changes_the_picture_and_the_readout(driver, site):
    go_to(driver, site, CHAPTER_1)
    figure = reach(find(driver, "figure.explorer"))
    slider = wait(driver, lambda: find(figure, "input:enabled"))
    seen = {find(figure, "img").get_property("src")}

    def expect_frame(start):
        wait(driver, lambda: find(figure, "figcaption").text.startswith(start))
        wait(driver, lambda: figure.get_attribute("aria-busy") != "true")
        picture = find(figure, "img")
        wait(driver, lambda: run(driver, LOADED, picture))
        assert picture.get_property("src") not in seen
        seen.add(picture.get_property("src"))

    slider.send_keys(Keys.ARROW_RIGHT)
    expect_frame("Degree 8:")
    mouse = ActionChains(driver)
    left_end = 3 - slider.size["width"] // 2
    mouse.move_to_element_with_offset(slider, left_end, 0).click().perform()
    expect_frame("Degree 1:")


def test_an_exercise_tells_a_wrong_answer_from_a_right_one(driver, site):
    go_to(driver, site, CHAPTER_1)
    box = reach(find(driver, '[data-exercise="1.1"]'))
    editor = wait(driver, lambda: find(box, ".cm-content"))

    def check(*keys):
        """Type at the end of the line with `return`, and give the verdict."""
        reach(find(editor, ".cm-line:nth-child(2)")).click()
        ActionChains(driver).send_keys(Keys.END, *keys).perform()
        press(box, "Check")
        wait(driver, lambda: find(box, ".primary[aria-disabled=false]"))
        return find(box, "[role=status]").text

    assert check(Keys.BACKSPACE * len("..."), SUM).endswith("did not divide by k.")
    assert "✓ Solved" not in box.text
    assert check(" / k") == "Exercise 1.1: correct."
    assert "✓ Solved" in box.text


def test_a_lab_draws_its_picture_anew(driver, site):
    go_to(driver, site, CHAPTER_1)
    lab = reach(find(driver, "[data-lab]"))
    first = wait(driver, lambda: find(lab, ".picture"))
    press(lab, "Run")
    picture = wait(driver, lambda: find(lab, ".box-pictures:not([aria-busy]) .picture"))
    assert picture != first
    wait(driver, lambda: run(driver, f"one => ({PAINTED})([one])", picture) == [True])


# Last: in WebKit, the playground has on rare occasions not answered after a Stop.
def test_stop_really_ends_an_endless_loop(driver, site):
    go_to(driver, site, CHAPTER_1)
    box = reach(find(driver, '[data-exercise="1.2"]'))
    reach(wait(driver, lambda: find(box, ".cm-line"))).click()
    keys = ActionChains(driver).key_down(Keys.CONTROL).send_keys("a")
    keys.key_up(Keys.CONTROL).send_keys(ENDLESS.replace("\n", Keys.ENTER)).perform()

    press(box, "Check")
    wait(driver, lambda: "under way" in find(box, "[role=status]").text)
    wait(driver, lambda: run(driver, LOOPING))
    press(box, "Stop")
    wait(driver, lambda: not run(driver, LOOPING))
