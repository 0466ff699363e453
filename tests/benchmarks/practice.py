"""Measure practice on the built site: python -m tests.benchmarks.practice"""

import statistics

from tests.benchmarks.table import HEADER, report
from tests.site import browsing
from tests.site.practicing import PRACTICE, Problem, outline
from tools.chromium import chromium

ROUNDS = 5
# Gives the milliseconds from a click until its result has been painted.
TIME_A_CLICK = """button => new Promise(resolve => {
    const start = performance.now();
    button.click();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
})"""


def time_a_click(problem, name):
    problem.page.wait_for_timeout(100)  # the page is at rest when a reader clicks
    return problem.form.get_by_role("button", name=name).evaluate(TIME_A_CLICK)


def measure_practice(browser, site):
    loads = []
    waits = {"Check": {}, "Another problem": {}}
    with browsing.serve(site) as origin:
        for kind in outline(site)["pools"]:
            page = browser.new_page(viewport=browsing.WIDE)
            browsing.visit(page, f"{origin}/{PRACTICE}#problem={kind}")
            problem = Problem(page, site=site).of_kind(kind)
            loads.append(browsing.first_load_bytes(page, site))
            for _ in range(ROUNDS):
                problem.enter_the_key()
                for name, times in waits.items():
                    times.setdefault(kind, []).append(time_a_click(problem, name))
            page.close()
    report("Practice page with its first problem, gzipped", max(loads) / 1e6, 1, "MB")
    for name, times in waits.items():
        medians = {kind: statistics.median(times[kind]) for kind in times}
        what = f'Practice, "{name}"'
        typical = statistics.median(medians.values())
        report(f"{what}, median of {len(medians)} kinds", typical, 50, "ms")
        slowest = max(medians, key=medians.get)
        report(f"{what}, slowest median, {slowest}", medians[slowest], 50, "ms")


if __name__ == "__main__":
    print(HEADER)
    with chromium() as browser:
        measure_practice(browser, browsing.SITE)
