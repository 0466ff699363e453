"""Measure the playground on the built site: python -m tests.benchmarks.playground"""

import random
import statistics

from tests.benchmarks.table import HEADER, report
from tests.site import browsing
from tests.site.playing import PLAYGROUND, Playground
from tools.chromium import chromium

NEW_POINT = {
    "the spirals": "data=spirals",
    "the penguins, k = 15": "data=penguins&k=15",
    "the penguins, condensed": "data=penguins&condense=1",
    "the crash, local lines": "data=crash&k=all&weighting=gaussian&degree=1",
    "the spirals, Gaussian weights on all": "data=spirals&k=all&weighting=gaussian",
    "500 points, k = 15": "data=spirals&size=500&k=15",
}
TRAINING = {
    "the spirals": "data=spirals",
    "the penguins": "data=penguins",
    "the crash": "data=crash",
    "the spirals, batches of 1": "data=spirals&batch=1&rate=0.003",
    "1,000 points, four layers": "data=spirals&size=1000&hidden=8,8,8,8",
}
# Gives the milliseconds from the next press of the mouse until the map is painted.
TIME_A_CLICK = """panel => {
    window.painted = new Promise(resolve => {
        let start;
        const end = () => resolve(performance.now() - start);
        addEventListener("pointerdown", event => start = event.timeStamp, true);
        new MutationObserver(() => start && panel.ariaBusy === "false" &&
            requestAnimationFrame(() => setTimeout(end))
        ).observe(panel, {attributeFilter: ["aria-busy"]});
    });
}"""
# Counts the screen's frames that show another epoch than the one before.
REDRAWS = """counter => new Promise(resolve => {
    const [start, seen] = [performance.now(), new Set([counter.textContent])];
    requestAnimationFrame(function look(now) {
        seen.add(counter.textContent);
        if (now - start < 5000) requestAnimationFrame(look);
        else resolve((seen.size - 1) / (now - start) * 1000);
    });
})"""


def new_points(playground, count=15):
    page = playground.page
    panel = playground.neighbors
    rng = random.Random(0)
    times = []
    for _ in range(count):
        page.mouse.move(*panel.spot(rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9)))
        page.wait_for_timeout(rng.uniform(200, 400))  # often before Python is idle
        panel.box.evaluate(TIME_A_CLICK)
        page.mouse.down()
        page.mouse.up()
        times.append(page.evaluate("painted"))
    return statistics.median(times)


def measure_playground(browser, site):
    with browsing.serve(site) as origin:

        def visit(link):
            page = browser.new_page(viewport=browsing.WIDE)
            browsing.visit(page, f"{origin}/{PLAYGROUND}#{link}&v=1")
            return Playground(page).rest()

        for name, link in NEW_POINT.items():
            playground = visit(link)
            report(f"New point to new map: {name}", new_points(playground), 50, "ms")
            playground.page.close()
        for name, link in TRAINING.items():
            playground = visit(link)
            playground.press("Play")
            rate = playground.box.locator(".playground-epoch").evaluate(REDRAWS)
            report(f"Redraws in training: {name}", rate, 20, "a second", at_least=True)
            if link == NEW_POINT["the spirals"]:
                what = f"New point to new map: {name}, while the network trains"
                report(what, new_points(playground), 50, "ms")
            playground.page.close()


if __name__ == "__main__":
    print(HEADER)
    with chromium() as browser:
        measure_playground(browser, browsing.SITE)
