"""Ask axe what keeps a page from readers who see little, or use no mouse."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.site.screens import settle

# The other rules read the markup, which is the same in every theme and at every width.
RULES_OF_APPEARANCE = [
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
]

# Colored code has thousands of words in a few looks, and to measure the contrast of
# each took two thirds of axe's time. This marks all but the first three of each look.
MARK_REPEATS = """() => {
    const paint = element => {
        const s = getComputedStyle(element);
        return [s.color, s.backgroundColor, s.backgroundImage, s.opacity, s.filter,
                s.mixBlendMode, s.textShadow, s.fontSize, s.fontWeight].join();
    };
    const counts = new Map();
    const repeats = new Set();
    for (const block of document.querySelectorAll("article .highlight pre")) {
        if (!block.checkVisibility()) continue;
        const layers = new Set();
        for (let box = block; box; box = box.parentElement) layers.add(paint(box));
        const backdrop = [...layers].join();
        const edge = block.getBoundingClientRect().right;
        for (const word of block.querySelectorAll(":scope > span")) {
            // axe passes over punctuation, and is lenient with a single letter.
            const letters = word.textContent.replace(/[\\W_]/g, "").length;
            const look = [backdrop, paint(word), Math.min(letters, 2)].join();
            const count = counts.get(look) ?? 0;
            if (count >= 3) repeats.add(word);
            if (word.getBoundingClientRect().right <= edge) counts.set(look, count + 1);
        }
    }
    for (const word of document.querySelectorAll("article .highlight pre > span"))
        word.toggleAttribute("data-repeat", repeats.has(word));
}"""
SERIOUS = """async rules => {
    axe.configure({rules: [{id: "color-contrast", selector: ":not([data-repeat])"}]});
    const found = await axe.run("article", {
        ...(rules && {runOnly: rules}),
        resultTypes: ["violations", "incomplete"],
        selectors: false,
        // It serves no rule that applies here, and fetches @imports at wrong paths.
        preload: false,
    });
    const markup = node => node.html.slice(0, 200);
    // axe takes text in the very color of its background to be hidden on purpose.
    const invisible = found.incomplete
        .flatMap(doubt => doubt.nodes)
        .filter(node => node.failureSummary.includes("1:1 contrast"))
        .map(node => ["invisible", [markup(node)]]);
    const serious = found.violations
        .filter(violation => ["serious", "critical"].includes(violation.impact))
        .map(violation => [violation.id, violation.nodes.slice(0, 3).map(markup)]);
    return [...invisible, ...serious];
}"""


def serious_violations(page, rules=None):
    """Return each broken rule's name, with some of the markup that breaks it."""
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(MARK_REPEATS)
    return page.evaluate(SERIOUS, rules)
