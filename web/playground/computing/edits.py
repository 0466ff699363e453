"""Weights that the reader has set by hand, and the network that they belong to."""

import json
import zlib
from dataclasses import replace

import numpy as np

from coursekit.networks import Network

from .aliases import Array, Edit
from .points import Points
from .settings import BIAS
from .state import State


def classes_of(points: Points) -> list[int]:
    """Return the classes that the network tells apart. A curve has none."""
    if not points.classifies:
        return []
    return np.unique(points.part("train")[1]).tolist()


def network_mark(state: State, points: Points) -> int:
    """Return a checksum of all that gives a weight its place and its meaning.

    Links hold it, so it may not change.
    """
    box = [float(limit) for limit in state.box]  # tells pasted tables apart
    data = (state.data, box, classes_of(points))
    network = (state.used_inputs, state.hidden, state.start)
    return zlib.crc32(json.dumps([data, network]).encode())


def _all_exist(state: State, points: Points) -> bool:
    classes = len(classes_of(points))
    outputs = classes if classes > 2 else 1
    sizes = [len(state.used_inputs), *state.hidden, outputs]
    return all(
        layer < len(sizes) - 1 and source < sizes[layer] and unit < sizes[layer + 1]
        for _, layer, source, unit, _ in state.edits
    )


def without_stale(state: State, points: Points) -> State:
    """Return the state without its edits, if they were made on another network."""
    if not state.edits and not state.edited:
        return state
    same_network = state.edited == network_mark(state, points)
    if state.edits and same_network and _all_exist(state, points):
        return state
    return replace(state, edits=(), edited=0)


def _place(network: Network, edit: Edit) -> tuple[Array, int]:
    """Return a view of the weights from an edit's source, and its unit's index."""
    _, layer, source, unit, _ = edit
    if source == BIAS:
        return network.biases[layer], unit
    return network.weights[layer][source], unit


def apply(network: Network, edits: list[Edit]) -> list[Edit]:
    """Set some weights, and return the edits that would set them back."""
    back: list[Edit] = []
    for edit in edits:
        row, unit = _place(network, edit)
        back.insert(0, (*edit[:-1], float(row[unit])))
        row[unit] = edit[-1]
    return back
