"""Check options, once, at the door."""

import math
from collections.abc import Collection
from numbers import Integral, Real


def check_option(name: str, value: object, options: Collection[str]) -> None:
    """Refuse a value that is not one of the named options."""
    if not isinstance(value, str) or value not in options:
        choices = ", ".join(map(repr, options))
        raise ValueError(f"{name}={value!r} is unknown. Choose from {choices}.")


def check_count(name: str, value: object, least: int = 1) -> int:
    """Return `value` as an int, refusing fractions and anything below `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name}={value!r} must be an integer, {least} or more.")
    return int(value)


def check_positive(name: str, value: object, *, or_zero: bool = False) -> float:
    """Return `value` as a float, refusing anything but a finite number above zero."""
    number = float(value) if isinstance(value, Real) else math.nan
    large_enough = number >= 0 if or_zero else number > 0
    if not (large_enough and math.isfinite(number)):
        bound = "0 or more" if or_zero else "above 0"
        raise ValueError(f"{name}={value!r} must be a finite number, {bound}.")
    return number


def check_fraction(name: str, value: object) -> float:
    """Return `value` as a float, refusing anything outside 0 ≤ value < 1."""
    number = check_positive(name, value, or_zero=True)
    if number >= 1:
        raise ValueError(f"{name}={value} must be below 1.")
    return number


def check_share(name: str, share: object, n: int) -> int:
    """Return a share of n rows as a count, rounded up, refusing none and all."""
    count = math.ceil(round(n * check_positive(name, share), 9))
    if not 0 < count < n:
        raise ValueError(
            f"{name}={share} of {n} rows leaves one part empty. "
            "Pass a share between 0 and 1, or more rows."
        )
    return count


def check_k(k: object, n: int) -> int:
    """Return the number of neighbors as an int between 1 and `n`."""
    count = check_count("k", k)
    if count > n:
        raise ValueError(
            f"k={k} needs at least {k} training points, but there are only {n}. "
            "Lower k or add data."
        )
    return count
