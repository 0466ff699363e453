"""A second solution of each kind of problem, which shares no code with its key.

A solver takes the numbers that a problem states, and returns its answers by name,
unrounded. It fails if an answer is not unique. For a reason among listed options,
it returns a pattern that only the right option matches.
"""

import json
import re
from types import SimpleNamespace

from tests.tools.sheets.solvers import (
    claims,
    memories,
    neighbors,
    networks,
    neurons,
    regression,
    searching,
)

SOLVERS = {
    "vote": neighbors.vote,
    "claims": claims.claims,
    "distances": neighbors.distances,
    "boundary": neighbors.boundary,
    "invariance": neighbors.invariance,
    "bayes": regression.bayes,
    "leave-one-out": neighbors.leave_one_out,
    "dimensions": neighbors.dimensions,
    "kernel": regression.kernel,
    "local-line": regression.local_line,
    "tree": searching.tree,
    "hashing": searching.hashing,
    "condensing": searching.condensing,
    "neuron": neurons.neuron,
    "threshold": neurons.threshold,
    "margin": neurons.margin,
    "hidden-layer": networks.hidden_layer,
    "backpropagation": networks.backpropagation,
    "descent": networks.descent,
    "overfitting": networks.overfitting,
    "softmax": networks.softmax,
    "codes": memories.codes,
    "projection": memories.projection,
    "hopfield": memories.hopfield,
    "costs": networks.costs,
    "graph": networks.graph,
    "attention": memories.attention,
}


def solve(kind, given):
    """Take the JSON that the page keeps in `data-given`."""
    return SOLVERS[kind](SimpleNamespace(**json.loads(given)))


def option_for(answer, options):
    """Return the one option that a solver's answer stands for."""
    if isinstance(answer, re.Pattern):
        [option] = filter(answer.search, options)
        return option
    [option] = [option for option in options if str(option) == str(answer)]
    return option
