"""Compare a reader's value with ours, whatever holds it."""

import math
import sys
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np


def _key(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(_key(item) for item in value)
    return value.item() if isinstance(value, np.generic) else value


def plain(value: object) -> Any:
    """Turn arrays, tuples and generators into lists, and NumPy scalars into numbers."""
    if isinstance(value, Mapping):
        return {_key(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return {_key(item) for item in value}
    if hasattr(value, "__array__"):
        return np.asarray(value).tolist()
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [plain(item) for item in value]
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        return math.inf if value > 0 else -math.inf  # too large to compare or print
    return value


def _leaves(value: object) -> list[object]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | set | tuple) and value:
        leaves = []
        for item in value:
            leaves += _leaves(item)
        return leaves
    return [value]


def untouched(value: object) -> bool:
    """Say whether a plain value holds nothing but the starter's `...`."""
    return all(leaf is ... for leaf in _leaves(value))


def unfinished(value: object) -> bool:
    """Say whether a plain value still holds a `...` anywhere."""
    return any(leaf is ... for leaf in _leaves(value))


def same(got: object, expected: object, tolerance: float) -> bool:
    """Compare values whatever holds them. An expected set accepts any order."""
    got, expected = plain(got), plain(expected)
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(same(got[key], expected[key], tolerance) for key in got)
        )
    if isinstance(expected, set):
        return (
            isinstance(got, list | set)
            and len(got) == len(expected)
            and all(any(same(a, b, tolerance) for a in got) for b in expected)
        )
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(same(a, b, tolerance) for a, b in zip(got, expected))
        )
    if isinstance(got, list) and len(got) == 1:  # a number left in its array
        return same(got[0], expected, tolerance)
    if isinstance(expected, Real) and isinstance(got, Real):
        if math.isnan(expected):  # a slip's result may hold NaN
            return math.isnan(got)
        return math.isclose(got, expected, rel_tol=1e-9, abs_tol=tolerance)
    if isinstance(expected, str) and isinstance(got, str):
        return got.strip().casefold() == expected.casefold()
    return bool(got == expected)
