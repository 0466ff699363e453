"""Refuse rows that hold the sums or the means of other rows."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ._options import Options

if TYPE_CHECKING:
    from pandas import DataFrame, Series

TOTAL = re.compile(
    r"(?i)\b((grand |sub-?)?totals?|sum|mean|average|avg|summe|gesamt)\b"
    "|[合总總小共][计計]|平均值?|均值"
)
STATISTIC = re.compile(r"(?i)min(imum)?|max(imum)?|median|count|n|sd|std\.?( ?dev)?")
MOST_COLUMNS = 12  # more would add time, and no certainty


def _labeled_footer(texts: DataFrame) -> list[int]:
    """Return the last lines, if they begin with words like Total that no others do."""
    labels = {}
    for line, row in texts[::-1].head(10).iterrows():
        label = next(text for text in row if text)
        word = label.rstrip(": ")
        is_statistic = TOTAL.fullmatch(word) or STATISTIC.fullmatch(word)
        if not is_statistic or texts.eq(label).any(axis=1).sum() > 1:
            break
        labels[line] = word
    return list(labels) if any(map(TOTAL.fullmatch, labels.values())) else []


def _running_sums(column: Series) -> Series:
    """Mark each value that is the sum of those since the last such value."""
    lines = []
    total, count = 0.0, 0
    for line, value in column.dropna().items():
        if count > 1 and total and math.isclose(value, total):
            lines.append(line)
            total, count = 0.0, 0
        else:
            total, count = total + value, count + 1
    return column.index.to_series().isin(lines)


def _suspects(numbers: DataFrame, texts: DataFrame) -> Iterator[tuple[Series, float]]:
    """Yield sets of rows, each with the chance below which a fit is no coincidence."""
    unlikely = 1e-4 / max(1, numbers.shape[1])
    yield texts.index.to_series() == texts.index[-1], unlikely
    for _, column in numbers.items():
        marked = _running_sums(column)
        if marked.tail(2).any():
            yield marked, unlikely
    for i, (_, column) in enumerate(texts.iloc[:, :MOST_COLUMNS].items()):
        last = column.iloc[-1]
        if i == 0 or last == "":  # a label in any language, or none
            yield column == last, unlikely
        labels = list(filter(TOTAL.search, column.unique()))
        if labels:
            yield column.isin(labels), 0.1 if last in labels else 1e-3


def _chances(column: Series, marked: Series) -> dict[int, float]:
    """If most marked rows add up, give for each the chance that data would do so."""
    values = column[marked].dropna()
    data = column[~marked].dropna()
    if len(data) < 2 * len(values) or data.nunique() < 2:
        return {}
    digit = values * 0 + 1  # the last one shown: 0.01 for 39.25
    for places in range(6):
        digit[values.round(places) != values] = 0.1 ** (places + 1)
    # A marked row sums up the rows since the one before it, or the whole column.
    ends = marked.index.to_series().where(marked).bfill()
    runs = data.groupby(ends).agg(["sum", "mean", "std", "count"])
    runs = runs.reindex(values.index)
    fits = (values - runs["sum"]).abs() < 0.6 * digit * runs["count"] ** 0.5
    fits |= (values - runs["mean"]).abs() < 0.6 * digit
    fits &= runs["std"] > digit  # in a sorted column, any row is like those above it
    fits |= (values - data.sum()).abs() < 0.6 * digit * len(data) ** 0.5
    fits |= (values - data.mean()).abs() < 0.6 * digit
    # Few values fall within one digit, and fewer still far out in a tail.
    z = (values - data.mean()) / data.std()
    chances = digit / data.std() / (1 + z**2)
    chances += values.map(data.value_counts(normalize=True)).fillna(0)
    fits &= chances < 0.2
    fits &= (values != 0) & ~values.duplicated()  # these are no evidence
    return chances[fits].to_dict() if fits.mean() > 0.5 else {}


def _total_lines(numbers: DataFrame, texts: DataFrame) -> Iterator[int]:
    """Yield the lines that sum up the rows above them."""
    yield from _labeled_footer(texts)
    for marked, bound in _suspects(numbers, texts):
        found = [_chances(column, marked) for _, column in numbers.items()]
        if math.prod(math.prod(chances.values()) for chances in found) < bound:
            yield from set().union(*found)


def refuse_totals(numbers: DataFrame, texts: DataFrame, options: Options) -> None:
    numbers = numbers.iloc[:, :MOST_COLUMNS]
    below = _total_lines(numbers, texts)
    above = _total_lines(numbers[::-1], texts[::-1])
    lines = sorted({int(line) for line in [*below, *above]} - set(options.keep_lines))
    if lines:
        fields = [text for text in texts.loc[lines[0]] if text]
        raise ValueError(
            f"Line {lines[0]}, {fields[:8]}, looks like the sums or the means of other "
            f"rows (such lines: {len(lines)}). {options.skip_or_keep(lines)}"
        )
