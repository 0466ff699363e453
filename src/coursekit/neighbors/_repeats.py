"""Tell rows that were entered again from rows that are equal by chance.

A copy gives away the target of a row that is left out, so the narrowest width wins.
But where x and y both take few values, equal rows are separate observations, and
their number is the very thing to learn from.
"""

import math

import numpy as np

from coursekit._base.types import Array, Indices

DIGITS = 6  # targets that agree this far, in units of their range, differ by rounding
BEYOND_CHANCE = 4  # times as many repeated rows as chance would give
FEW = 20  # values of y, as in classes or small counts


def ranks(table: Array) -> Indices:
    """Number the different rows of a table in sorted order. Equal rows share a rank."""
    order = np.lexsort(table.T[::-1])
    ordered = table[order]
    is_new = (ordered[1:] != ordered[:-1]).any(axis=1)
    numbers = np.zeros(len(table), np.intp)
    numbers[order[1:]] = is_new.cumsum()
    return numbers


def _equal_pairs(values: Array | Indices) -> float:
    counts = np.unique(values, return_counts=True)[1]
    return float(counts @ (counts - 1.0) / 2)


def _meetings(X: Array, place: Indices) -> float:
    """Return how many pairs of these different rows meet at one x, or could."""
    pairs = math.comb(len(X), 2)
    # If x decides y, different rows never meet. Features with few values show it then.
    by_features = pairs * math.prod(_equal_pairs(x) / pairs for x in X.T)
    return max(_equal_pairs(place), by_features)


def _near_misses(Y: Array, place: Indices, target: Indices) -> int:
    """Count the sorted rows that would equal the next, but for y's smallest step."""
    values = Y[np.unique(target, return_index=True)[1]]
    if len(values) == 1:
        return 0
    step = np.abs(np.diff(values, axis=0)).max(axis=1).min()
    close = np.abs(np.diff(Y, axis=0)).max(axis=1) < 1.5 * step
    return int(np.count_nonzero(close & (np.diff(place) == 0)))


def _chance_explains(X: Array, Y: Array, counts: Indices) -> bool:
    """Tell whether chance could repeat these sorted, different rows `counts` times."""
    place, target = ranks(X), ranks(Y)
    agree = _equal_pairs(target)
    odds = agree / (math.comb(len(Y), 2) - agree + 1)  # that two rows have the same y
    few_targets = agree > 0 and target.max() < FEW
    every_x_recurs = np.mean(np.bincount(place, counts) == 1) < 0.1
    if few_targets and every_x_recurs:
        # With a few doses, y can be nearly certain at each, yet differ at the next.
        odds = max(odds, 2)
    # Chance makes rows equal about as often as it makes them nearly equal.
    expected = max(_meetings(X, place) * odds, _near_misses(Y, place, target))
    return bool(np.count_nonzero(counts > 1) <= BEYOND_CHANCE * expected)


def originals(X: Array, y: Array) -> tuple[Indices, Indices]:
    """Return the rows that are no copies, and each row's position among those."""
    everything = np.arange(len(X))
    place = ranks(X)
    if place.max() + 1 == len(X):
        return everything, everything
    Y = y.reshape(len(y), -1)
    Y = np.round((Y - Y.min()) / (np.ptp(Y) or 1), DIGITS)
    group = ranks(np.column_stack([place, Y]))
    _, first, counts = np.unique(group, return_index=True, return_counts=True)
    if len(first) == 1:
        return everything, everything  # leaving out the copies would leave nothing

    real = counts // np.gcd.reduce(counts)  # the whole table may have been repeated
    if not _chance_explains(X[first], Y[first], real):
        real = np.ones_like(real)

    order = np.argsort(group, kind="stable")
    earlier_equals = np.empty_like(order)
    earlier_equals[order] = everything - np.repeat(counts.cumsum() - counts, counts)
    is_original = earlier_equals < real[group]
    kept = np.flatnonzero(is_original)
    return kept, kept.searchsorted(np.where(is_original, everything, first[group]))
