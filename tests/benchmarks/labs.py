"""Time each lab on its own page, and do there all that its text says to try."""

import statistics

from tests.benchmarks.table import report
from tests.labs.trying import edited, run, tries_of
from tests.site import browsing
from tests.site.answering import PAINTED, LabBox, address_of
from tools.labs import listed_labs

# Resolves, with the seconds it took, once the run's last picture has been painted.
RUN = """button => new Promise(resolve => {
    const start = performance.now();
    button.click();
    const painted = () => setTimeout(() => resolve((performance.now() - start) / 1000));
    new MutationObserver(() => requestAnimationFrame(painted))
        .observe(button, {attributeFilter: ["aria-disabled"]});
})"""


def timed(box, code):
    """Run some code, which must print what it prints here, and draw as much."""
    box.write(code)
    seconds = box.button("Run").evaluate(RUN)
    native = run(code)
    assert box.wait() == native.printed, code
    assert box.pictures.evaluate_all(PAINTED) == [True] * len(native.drawn), code
    return seconds


def measure_labs(browser, site):
    labs = {}
    tries = {}
    with browsing.serve(site) as origin:
        for lab in listed_labs():
            page = browser.new_page(viewport=browsing.WIDE)
            browsing.visit(page, f"{origin}/{address_of(lab.path)}")
            box = LabBox(page)
            box.check("pass")  # which starts Python, but imports nothing of the lab's
            labs[lab.path.stem] = timed(box, lab.code)
            for each in tries_of(lab):
                name = f"{lab.path.stem}, {each.claim.__name__}"
                tries[name] = timed(box, edited(lab.code, each.edits))
            page.close()
    median = statistics.median(labs.values())
    report(f"A lab's picture, median of {len(labs)} labs", median, 0.5, "s")
    slowest = max(labs, key=labs.get)
    report(f"Slowest lab, {slowest}", labs[slowest], 3, "s")
    slowest = max(tries, key=tries.get)
    report(f"Slowest of {len(tries)} tries, {slowest}", tries[slowest], 3, "s")
