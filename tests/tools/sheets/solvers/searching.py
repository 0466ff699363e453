"""Trees, hash tables and smaller training sets."""

import math

import numpy as np

from coursekit.neighbors import (
    KDTree,
    LinearSearch,
    build_tables,
    candidates,
    hart,
    lsh_search,
    pairwise_distances,
    position_bits,
)
from coursekit.neighbors.metrics import as_metric
from tests.tools.sheets.solvers.common import floats, least, letters


def leaves(node):
    return [i for child in node.children for i in leaves(child)] or list(node.rows)


def tree(p):
    built = KDTree(p.X, leaf_size=1)
    steps = built.trace(p.q)
    entered, measured, skipped = (
        [step.node for step in steps if step.action == action]
        for action in ("enter", "measure", "skip")
    )
    assert all(len(set(column)) == len(p.X) for column in zip(*p.X))
    assert all(p.q[box.feature] != box.cut for box in entered)
    D = pairwise_distances([p.q], p.X)[0]
    return {
        "leaves": letters(leaves(built.root)),
        "measured": letters(leaf.rows[0] for leaf in measured),
        "skipped": ["".join(letters(sorted(box.rows))) for box in skipped],
        "their gaps": [math.dist(np.clip(p.q, b.low, b.high), p.q) for b in skipped],
        "nearest": least("STUVWXYZ", D),
        "distance": D.min(),
    }


def hashing(p):
    names = "UVWXYZ"
    strings = floats([list(string) for string in [*p.X, p.q]])
    X, q = strings[:-1], strings[-1]
    keys = position_bits(strings, np.subtract(p.tables, 1))
    tables = build_tables(keys[:-1])
    _, [returned] = lsh_search(X, tables, q, keys[-1], 1, as_metric("hamming"))
    matching = np.mean(q == X, axis=1)
    return {
        "candidates": letters(candidates(tables, keys[-1]), names),
        "returned": names[returned],
        "nearest": least(names, -matching),
        "probability": 1 - (1 - matching.max() ** 3) ** 2,
    }


def condensed(x, y):
    X = x[:, None]
    kept = [v for v in hart(X, y, range(len(x)), as_metric("euclidean")) if v.moved]
    first = [0, *(visit.row for visit in kept if visit.pass_number == 1)]
    voters = LinearSearch(X).query(X, 4)[1][:, 1:]
    disagree = np.mean(y[voters] != y[:, None], axis=1) > 0.5
    return {
        "after the first pass": letters(first),
        "kept later": letters(visit.row for visit in kept if visit.pass_number > 1),
        "removed": letters(np.flatnonzero(disagree)),
    }


def condensing(p):
    x, y = floats(p.x), np.array(p.y)
    # Bending the line either way breaks each tie either way.
    one, other = (condensed(x + bend * x**2, y) for bend in (1e-4, -1e-4))
    assert one == other
    return one
