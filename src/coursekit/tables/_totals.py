"""Refuse rows that hold the sums or the means of other rows."""

import math
import re
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from coursekit._base.types import Array

from ._layout import Rows
from .options import Options

Texts: TypeAlias = list[tuple[str, ...]]  # the rows
Marks: TypeAlias = NDArray[np.bool_]  # one for each row

TOTAL = re.compile(
    r"(?i)\b((grand |sub-?)?totals?|sum|mean|average|avg|summe|gesamt)\b"
    "|[合总總小共][计計]|平均值?|均值"
)
STATISTIC = re.compile(r"(?i)min(imum)?|max(imum)?|median|count|n|sd|std\.?( ?dev)?")
MOST_COLUMNS = 12  # more would add time, and no certainty


def _labeled_footer(texts: Texts) -> list[int]:
    """Return the last rows, if they begin with words like Total that no others do."""
    labels = {}
    for i in reversed(range(len(texts))[-10:]):
        label = next(text for text in texts[i] if text)
        word = label.rstrip(": ")
        is_statistic = TOTAL.fullmatch(word) or STATISTIC.fullmatch(word)
        if not is_statistic or sum(label in row for row in texts) > 1:
            break
        labels[i] = word
    return list(labels) if any(map(TOTAL.fullmatch, labels.values())) else []


def _running_sums(column: Array) -> Marks:
    """Mark each value that is the sum of those since the last such value."""
    marked = np.zeros(len(column), bool)
    total, count = 0.0, 0
    for i, value in enumerate(column.tolist()):
        if count > 1 and total and math.isclose(value, total):
            marked[i] = True
            total, count = 0.0, 0
        elif not math.isnan(value):
            total, count = total + value, count + 1
    return marked


def _suspects(numbers: list[Array], texts: Texts) -> Iterator[tuple[Marks, float]]:
    """Yield sets of rows, each with the chance below which a fit is no coincidence."""
    unlikely = 1e-4 / max(1, len(numbers))
    yield np.arange(len(texts)) == len(texts) - 1, unlikely
    for marked in map(_running_sums, numbers):
        if marked[-2:].any():
            yield marked, unlikely
    for i, last in enumerate(texts[-1][:MOST_COLUMNS]):
        column = [row[i] for row in texts]
        if i == 0 or last == "":  # a label in any language, or none
            yield np.array([text == last for text in column]), unlikely
        labels = set(filter(TOTAL.search, set(column)))
        if labels:
            marked = np.array([text in labels for text in column])
            yield marked, 0.1 if last in labels else 1e-3


def _fits_its_run(column: Array, marked: Marks, digit: Array) -> Marks:
    """Say for each marked row whether it sums up the rows since the one before it."""
    is_data = ~marked & ~np.isnan(column)
    runs = np.cumsum(marked)[is_data]
    data = column[is_data]

    def add_up(terms: Array) -> Array:
        return np.bincount(runs, terms, minlength=marked.sum() + 1).astype(float)

    counts = add_up(np.ones(len(data)))
    sums = add_up(data)
    means = sums / counts
    spreads = np.sqrt(add_up((data - means[runs]) ** 2) / (counts - 1))
    values = column[marked]
    # The last run has no marked row after it.
    fits = np.abs(values - sums[:-1]) < 0.6 * digit * np.sqrt(counts[:-1])
    fits |= np.abs(values - means[:-1]) < 0.6 * digit
    # In a sorted column, any row is like those above it.
    return fits & (spreads[:-1] > digit)


@np.errstate(all="ignore")  # a gap or an empty run gives NaN, which fits nothing
def _chances(column: Array, marked: Marks) -> dict[int, float]:
    """If most marked rows add up, give for each the chance that data would do so."""
    values = column[marked]
    count = np.sum(~np.isnan(values))
    data = np.sort(column[~marked & ~np.isnan(column)])
    if not count or len(data) < 2 * count or data[0] == data[-1]:
        return {}
    digit = np.ones(len(values))  # the last one shown: 0.01 for 39.25
    for places in range(6):
        digit[values.round(places) != values] = 0.1 ** (places + 1)
    fits = _fits_its_run(column, marked, digit)
    fits |= np.abs(values - data.sum()) < 0.6 * digit * len(data) ** 0.5
    fits |= np.abs(values - data.mean()) < 0.6 * digit
    # Few values fall within one digit, and fewer still far out in a tail.
    spread = data.std(ddof=1)
    z = (values - data.mean()) / spread
    copies = data.searchsorted(values, "right") - data.searchsorted(values, "left")
    chances = digit / spread / (1 + z**2) + copies / len(data)
    fits &= chances < 0.2
    _, firsts = np.unique(values, return_index=True)
    is_first = np.isin(np.arange(len(values)), firsts)
    fits &= (values != 0) & is_first  # zeros and repeats are no evidence
    if fits.sum() <= count / 2:
        return {}
    return dict(zip(np.flatnonzero(marked)[fits].tolist(), chances[fits].tolist()))


def _total_rows(numbers: list[Array], texts: Texts) -> Iterator[int]:
    """Yield the positions of the rows that sum up those above them."""
    yield from _labeled_footer(texts)
    for marked, bound in _suspects(numbers, texts):
        found = [_chances(column, marked) for column in numbers]
        if math.prod(math.prod(chances.values()) for chances in found) < bound:
            yield from set().union(*found)


def refuse_totals(numbers: list[Array], data: Rows, options: Options) -> None:
    found: set[int] = set()
    for step in 1, -1:  # totals may stand below their rows, or above them
        order = list(data)[::step]
        columns = [column[::step] for column in numbers[:MOST_COLUMNS]]
        rows = _total_rows(columns, [data[line] for line in order])
        found.update(order[row] for row in rows)
    lines = sorted(found - set(options.keep_lines))
    if lines:
        fields = [text for text in data[lines[0]] if text]
        raise options.skip_or_keep(
            f"Line {lines[0]}, {fields[:8]}, looks like the sums or the means of other "
            f"rows (such lines: {len(lines)}).",
            lines,
        )
