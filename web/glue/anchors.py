"""Keep the anchor of each renamed heading, so that old links still reach it."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

# By page: each present anchor, and the one that its section had before.
FORMER = {
    "book/neighbors/08-hashing": {
        "what-a-hash-family-guarantees": "what-a-family-promises",
    },
    "book/neighbors/09-keeping-fewer-points": {
        "is-it-better-than-a-random-subset": "is-it-better-than-chance",
    },
    "book/networks/10-the-neuron": {
        "weighted-sum-and-activation": "weigh-add-respond",
        "other-activation-functions": "other-responses",
    },
    "book/networks/11-hidden-layers": {"enclose-a-triangle": "fence-in-a-triangle"},
    "book/networks/12-back-propagation": {
        "erratum-on-the-hidden-delta": "a-slip-in-the-hidden-delta",
        "vanishing-gradients": "deltas-fade-with-depth",
        "keep-the-deltas-from-vanishing": "keep-the-deltas-alive",
    },
    "book/networks/13-will-it-converge": {
        "steps-and-probabilities-by-hand": "steps-and-odds-by-hand",
    },
    "book/networks/16-autoencoders": {
        "principal-component-analysis": "the-linear-rival",
    },
    "book/networks/17-hopfield-networks": {
        "how-much-noise-can-it-remove": "how-much-noise-can-it-mend",
    },
    "book/18-neighbors-or-networks": {
        "two-maps-of-the-same-penguins": "two-maps-of-the-same-birds",
        "accuracy-and-its-cost": "accuracy-and-its-price",
        "work-in-training-and-work-in-queries": "pay-now-or-pay-later",
    },
}


def keep_former_anchors(app: Sphinx, doctree: nodes.document) -> None:
    former = FORMER.get(app.env.docname, {})
    for section in doctree.findall(nodes.section):
        section["ids"] += [former[id] for id in section["ids"] if id in former]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-read", keep_former_anchors)
    return {"parallel_read_safe": True}
