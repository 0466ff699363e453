"""One module for each kind of problem. Each makes one attempt at drawing it."""

from tools.sheets.problem import Kind, only_fair
from tools.sheets.problems import (
    backpropagation,
    bayes,
    codes,
    condensing,
    descent,
    dimensions,
    distances,
    hashing,
    hidden_layer,
    hopfield,
    kernel,
    local_line,
    neuron,
    overfitting,
    projection,
    tree,
    vote,
)

_KINDS: dict[int, Kind] = {
    1: vote.split_vote,
    2: distances.distances,
    3: bayes.bayes,
    4: dimensions.dimensions,
    5: kernel.kernel,
    6: local_line.local_line,
    7: tree.tree,
    8: hashing.hashing,
    9: condensing.condensing,
    10: neuron.neuron,
    11: hidden_layer.hidden_layer,
    12: backpropagation.backpropagation,
    13: descent.descent,
    14: overfitting.overfitting,
    15: codes.codes,
    16: projection.projection,
    17: hopfield.hopfield,
}

BY_CHAPTER = {chapter: only_fair(kind) for chapter, kind in _KINDS.items()}

# What a secret of format 1 draws from: problems of any amount of work.
FORMAT_1 = _KINDS | {1: vote.vote}
