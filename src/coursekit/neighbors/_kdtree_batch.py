"""The k-d tree as flat arrays, searched by many queries at once.

Node i of a level has children 2i and 2i + 1 on the next. Each box hugs its points.
The search keeps a list of pairs (query, node) and moves it down a level at a time.
Its own distances, here called *rough*, only rule points out; the metric ranks the rest.
"""

import numpy as np

from coursekit._base.blocks import blocks
from coursekit._base.types import Array, Indices
from coursekit.neighbors._copies import features_in_use
from coursekit.neighbors._select import measure_all, measure_candidates
from coursekit.neighbors.metrics import Euclidean, Manhattan, Metric, ScaledEuclidean

QUERIES = 2048  # queries that start together
PLACES = 2**19  # with more pairs than would fill this many leaf places, they split up
CHUNK = 2**15  # numbers in one temporary array
CROWD = 8  # a query with more nodes than this looks for a smaller radius
PROBES = 8  # points of a node that tell whether a feature varies in it


def leaf_rows(X: Array, leaf_size: int) -> Indices:
    """Return the rows of each leaf, left to right. Row n stands for an empty place."""
    n, d = X.shape
    columns = np.empty((d, n + 2))
    columns[:, :n] = X.T
    columns[:, n:] = [np.inf, -np.inf]  # empty place n sorts last, and n + 1 first
    rows = np.arange(n)[None]
    features = np.zeros(1, np.intp)  # whose turn it is, in each node
    while rows.shape[1] > leaf_size:
        if rows.shape[1] % 2:  # add an empty place, so that each half has at most one
            added = np.full(len(rows), n)
            added[np.flatnonzero(rows == n) // rows.shape[1]] = n + 1  # it has one
            rows = np.column_stack([rows, added])
        half = rows.shape[1] // 2
        order = _values_to_split(columns, rows, features).argpartition(half, axis=1)
        order += np.arange(0, rows.size, 2 * half)[:, None]
        rows[:, -1] = np.minimum(rows[:, -1], n)
        rows = rows.take(order).reshape(-1, half)
        features = (features.repeat(2) + 1) % d
    return rows


def _values_to_split(columns: Array, rows: Indices, features: Indices) -> Array:
    """Return each node's values of its feature, first moving on from constant ones.

    Halves that are split by a constant share one box, so a search must enter both.
    """
    d, length = columns.shape
    probes = rows[:, :: max(1, rows.shape[1] // PROBES)]
    nodes = np.arange(len(rows))
    for _ in range(d):
        seen = np.sort(columns.take(probes + length * features[nodes, None]), axis=1)
        constant = np.flatnonzero(seen[:, 1] == seen[:, -2])  # the ends may be empty
        if not len(constant):
            break
        nodes, probes = nodes[constant], probes[constant]
        features[nodes] = (features[nodes] + 1) % d
    values = columns[features[0]].take(rows)  # as a rule, a whole level shares it
    others = np.flatnonzero(features != features[0])
    values[others] = columns[features[others, None], rows[others]]
    return values


class FlatTree:
    """The leaves of a tree over X, and the boxes of all its levels."""

    def __init__(self, X: Array, metric: Metric, leaf_size: int) -> None:
        self.points = X
        self.metric = metric
        self.rows = leaf_rows(features_in_use(X, metric), leaf_size)
        self.depth = len(self.rows).bit_length() - 1
        self.leaves = X.take(self.rows, axis=0, mode="clip")
        leaf, place = np.divmod(np.flatnonzero(self.rows == len(X)), self.rows.shape[1])
        self.leaves[leaf, place] = np.nan  # NaN is never within a radius
        self.sizes = self.rows.shape[1] - np.bincount(leaf, minlength=len(self.rows))
        places = np.arange(self.rows.size).reshape(self.rows.shape)
        by_place = self.leaves.reshape(-1, X.shape[1]).take(places.T, axis=0)
        self.low, self.high = [np.fmin.reduce(by_place)], [np.fmax.reduce(by_place)]
        for _ in range(self.depth):
            self.low.insert(0, np.fmin(self.low[0][::2], self.low[0][1::2]))
            self.high.insert(0, np.fmax(self.high[0][::2], self.high[0][1::2]))

    def nearest(self, Q: Array, k: int) -> tuple[Array, Indices, int]:
        """Return what `linear_search` would, and the number of distances computed."""
        distances = np.empty((len(Q), k))
        indices = np.empty((len(Q), k), np.intp)
        count = 0
        size = max(self.leaves[0].size, 4 * k, PLACES // QUERIES)
        for block in blocks(len(Q), size, PLACES):
            batch = Batch(self, Q[block], k, distances[block], indices[block])
            queries = np.arange(len(Q[block]))
            roots = np.zeros_like(queries)
            batch.dive(queries, roots, level=0)
            batch.descend(queries, roots, gaps=np.zeros(len(queries)), top=0)
            count += batch.n_distances
        return distances, indices, count


def rough_lengths(v: Array, metric: Metric) -> Array:
    """Return numbers that grow with the lengths of the rows of v, spoiling v."""
    ones = np.ones(v.shape[1])  # a product sums short rows faster than `sum` does
    if type(metric) is ScaledEuclidean:
        v *= metric.scales / max(1, metric.scales.max())  # no square can overflow
    if type(metric) in (Euclidean, ScaledEuclidean):
        return np.square(v, out=v) @ ones
    if type(metric) is Manhattan:
        return np.abs(v, out=v) @ ones
    return metric.between(np.asfortranarray(v), np.zeros(v.shape[1]))


def widen(radius: Array) -> Array:
    """Allow for rounding and underflow, by which rough and true ranks can differ."""
    return radius * (1 + 1e-9) + 1e-300


def runs(queries: Indices) -> tuple[Indices, Indices]:
    """Return where each run of equal values starts, and its length."""
    starts = np.flatnonzero(np.diff(queries, prepend=-1))
    return starts, np.diff(starts, append=len(queries))


class Batch:
    """A search in progress, which writes its answers to `distances` and `indices`.

    Pairs are kept in order of query. At least k points lie within each `radius`.
    """

    def __init__(
        self, tree: FlatTree, Q: Array, k: int, distances: Array, indices: Indices
    ) -> None:
        self.tree = tree
        self.Q = Q
        self.k = k
        self.distances, self.indices = distances, indices
        self.n_distances = 0
        self.radius = np.full(len(Q), np.inf)
        # Copies spare NumPy from broadcasting along a short axis, which is slow.
        self.per_child = np.tile(Q, 2)
        self.per_place = np.tile(Q, tree.rows.shape[1])
        # Dives end on the lowest level whose nodes hold 2k points.
        self.floor = min(tree.depth, (len(tree.points) // (4 * k)).bit_length())

    def child_gaps(self, queries: Indices, nodes: Indices, level: int) -> Array:
        """Return the rough distances to the boxes of both children, side by side."""
        d = self.Q.shape[1]
        low = self.tree.low[level + 1].reshape(-1, 2 * d)
        high = self.tree.high[level + 1].reshape(-1, 2 * d)
        gaps = np.empty((len(nodes), 2))
        for block in blocks(len(nodes), 2 * d, CHUNK):
            q = self.per_child.take(queries[block], axis=0)
            v = low.take(nodes[block], axis=0)
            np.maximum(v, q, out=v)
            np.minimum(v, high.take(nodes[block], axis=0), out=v)
            v -= q
            gaps[block] = self.lengths(v)
        return gaps.ravel()

    def lengths(self, v: Array) -> Array:
        each = rough_lengths(v.reshape(-1, self.Q.shape[1]), self.tree.metric)
        return each.reshape(len(v), -1)

    def measure(self, queries: Indices, leaves: Indices) -> Array:
        """Return the rough distances to the points of each pair's leaf, in a row."""
        points = self.tree.leaves.reshape(len(self.tree.leaves), -1)
        D = np.empty((len(leaves), self.tree.rows.shape[1]))
        for block in blocks(len(leaves), points.shape[1], CHUNK):
            v = points.take(leaves[block], axis=0)
            v -= self.per_place.take(queries[block], axis=0)
            D[block] = self.lengths(v)
        self.n_distances += int(self.tree.sizes.take(leaves).sum())
        return D

    def dive(self, queries: Indices, nodes: Indices, level: int) -> None:
        """Follow the nearer child down from each node, and take a radius from there."""
        for above in range(level, self.floor):
            gaps = self.child_gaps(queries, nodes, above)
            right_is_nearer = gaps[1::2] < gaps[::2]
            nodes = 2 * nodes + right_is_nearer
        span = 2 ** (self.tree.depth - self.floor)
        leaves = (span * nodes[:, None] + np.arange(span)).ravel()
        D = self.measure(queries.repeat(span), leaves).reshape(len(queries), -1)
        D.partition(self.k - 1, axis=1)
        self.radius[queries] = np.minimum(self.radius[queries], widen(D[:, self.k - 1]))

    def descend(self, queries: Indices, nodes: Indices, gaps: Array, top: int) -> None:
        """Go down from level `top`, dropping the nodes that lie beyond the radius."""
        most = PLACES // self.tree.rows.shape[1]
        for level in range(top, self.tree.depth):
            if len(queries) > most and queries[0] < queries[-1]:
                cut = queries.searchsorted((queries[0] + queries[-1]) // 2, "right")
                self.descend(queries[:cut], nodes[:cut], gaps[:cut], level)
                self.descend(queries[cut:], nodes[cut:], gaps[cut:], level)
                return
            if level < self.floor and level % 3 == 2:
                self.dive_again(queries, nodes, gaps, level)
            gaps = self.child_gaps(queries, nodes, level)
            near = np.flatnonzero(gaps <= self.radius.take(queries).repeat(2))
            # Gap i is that of pair i >> 1, and of its child on side i & 1.
            queries = queries.take(near >> 1)
            gaps = gaps.take(near)
            nodes = 2 * nodes.take(near >> 1) + (near & 1)
        stuck = self.tied_with_most(queries, gaps)
        if len(stuck):
            free = ~np.isin(queries, stuck)
            queries, nodes, gaps = queries[free], nodes[free], gaps[free]
        if len(queries):
            self.finish(queries, nodes, gaps)
        self.measure_everything(stuck)  # last, as `finish` writes over their places

    def tied_with_most(self, queries: Indices, gaps: Array) -> Indices:
        """Return the queries that have nearly all leaves at their very radius.

        Such leaves can never be dropped, so the tree would only add to the work.
        """
        many = max(0.9 * len(self.tree.rows), CROWD)
        if np.bincount(queries).max() <= many:
            return queries[:0]
        tied = widen(gaps) >= self.radius.take(queries)
        return np.flatnonzero(np.bincount(queries[tied]) > many)

    def measure_everything(self, queries: Indices) -> None:
        """Answer some queries with a linear search."""
        X = self.tree.points
        found = measure_all(X, self.Q[queries], self.k, self.tree.metric)
        self.distances[queries], self.indices[queries] = found
        self.n_distances += len(queries) * len(X)

    def dive_again(
        self, queries: Indices, nodes: Indices, gaps: Array, level: int
    ) -> None:
        """Dive from the nearest node of each query that has gathered a crowd."""
        starts, counts = runs(queries)
        if counts.max() > CROWD:
            least = np.where(counts > CROWD, np.minimum.reduceat(gaps, starts), -1)
            nearest = np.flatnonzero(gaps == least.repeat(counts))
            firsts, _ = runs(queries[nearest])  # of equally near nodes
            nearest = nearest[firsts]
            self.dive(queries[nearest], nodes[nearest], level)

    def sort_keys(self, queries: Indices, values: Array) -> Array:
        """Pack each query and a value within its radius into one sortable number."""
        return 2 * queries + values / self.radius.take(queries)

    def finish(self, queries: Indices, leaves: Indices, gaps: Array) -> None:
        """Measure the leaves in rounds, nearest first, shrinking the radius between."""
        starts, counts = runs(queries)
        first, last = queries[0], queries[-1] + 1
        order = self.sort_keys(queries, gaps).argsort()
        rank = np.arange(len(queries)) - starts.repeat(counts)
        width = self.tree.rows.shape[1]
        # The points found within a radius: whose they are, their rows and how far.
        asked = np.empty(0, np.intp)
        rows = np.empty(0, np.intp)
        rough = np.empty(0)
        done = 0
        goal = 8 + 2 * self.k // width
        while done < counts.max():
            pairs = order[(done <= rank) & (rank < goal)]
            pairs = pairs[gaps[pairs] <= self.radius[queries[pairs]]]
            q, leaf = queries[pairs], leaves[pairs]
            D = self.measure(q, leaf)
            hits = np.flatnonzero(self.radius[q, None] >= D)
            pair = hits // width
            places = hits + (leaf.take(pair) - pair) * width
            asked = np.concatenate([asked, q.take(pair)])
            rows = np.concatenate([rows, self.tree.rows.take(places)])
            rough = np.concatenate([rough, D.take(hits)])
            self.shrink(asked, rough)
            near = np.flatnonzero(rough <= self.radius.take(asked))
            asked = asked.take(near)
            rows = rows.take(near)
            rough = rough.take(near)
            done = goal
            goal *= 4
        X, Q = self.tree.points, self.Q[first:last]
        found = measure_candidates(X, Q, self.k, self.tree.metric, asked - first, rows)
        self.distances[first:last], self.indices[first:last] = found

    def shrink(self, queries: Indices, rough: Array) -> None:
        """Cut each radius to the k-th nearest point found, if there are as many."""
        keys = np.sort(self.sort_keys(queries, rough))
        counts = np.bincount(queries)
        full = np.flatnonzero(counts >= self.k)
        starts = counts.cumsum() - counts
        kth = keys[starts[full] + self.k - 1] - 2 * full  # as a share of the radius
        radius = self.radius[full]  # the keys have lost digits, so round kth up
        self.radius[full] = np.minimum(radius, widen(radius * (kth + 1e-11)))
