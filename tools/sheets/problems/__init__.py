"""One module for each kind of problem. Each makes one attempt at drawing it."""

from tools.sheets.problem import Kind, only_fair
from tools.sheets.problems import (
    attention,
    backpropagation,
    bayes,
    boundary,
    claims,
    codes,
    condensing,
    costs,
    descent,
    dimensions,
    distances,
    graph,
    hashing,
    hidden_layer,
    hopfield,
    invariance,
    kernel,
    leave_one_out,
    local_line,
    margin,
    neuron,
    overfitting,
    projection,
    softmax,
    threshold,
    tree,
    vote,
)

# In the book's order.
_KINDS: dict[str, Kind] = {
    "vote": vote.split_vote,
    "claims": claims.claims,
    "distances": distances.distances,
    "boundary": boundary.boundary,
    "invariance": invariance.invariance,
    "bayes": bayes.bayes,
    "leave-one-out": leave_one_out.leave_one_out,
    "dimensions": dimensions.dimensions,
    "kernel": kernel.kernel,
    "local-line": local_line.local_line,
    "tree": tree.tree,
    "hashing": hashing.hashing,
    "condensing": condensing.condensing,
    "neuron": neuron.neuron,
    "threshold": threshold.threshold,
    "margin": margin.margin,
    "hidden-layer": hidden_layer.hidden_layer,
    "backpropagation": backpropagation.backpropagation,
    "descent": descent.descent,
    "overfitting": overfitting.overfitting,
    "softmax": softmax.softmax,
    "codes": codes.codes,
    "projection": projection.projection,
    "hopfield": hopfield.hopfield,
    "costs": costs.costs,
    "graph": graph.graph,
    "attention": attention.attention,
}

KINDS = {name: only_fair(kind) for name, kind in _KINDS.items()}

# The problem that a chapter's number stands for. Instructors' commands rely on it.
BY_CHAPTER = {
    1: "vote",
    2: "distances",
    3: "bayes",
    4: "dimensions",
    5: "kernel",
    6: "local-line",
    7: "tree",
    8: "hashing",
    9: "condensing",
    10: "neuron",
    11: "hidden-layer",
    12: "backpropagation",
    13: "descent",
    14: "overfitting",
    15: "codes",
    16: "projection",
    17: "hopfield",
    18: "costs",
    19: "graph",
    20: "attention",
}

# What a secret gives if no problem is named, so this range must never change.
DEFAULT_CHAPTERS = range(1, 18)

# A secret of format 1 draws these chapters' problems with any amount of work.
_UNEVEN = [BY_CHAPTER[chapter] for chapter in DEFAULT_CHAPTERS]
FORMAT_1 = KINDS | {name: _KINDS[name] for name in _UNEVEN} | {"vote": vote.vote}


def name_of(chosen: int | str) -> str:
    """Return the name of a problem, which is chosen by name or by its chapter."""
    return BY_CHAPTER[chosen] if isinstance(chosen, int) else chosen
