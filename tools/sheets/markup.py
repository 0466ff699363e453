"""Write numbers, paragraphs and tables as Markdown."""

from collections.abc import Iterable
from typing import Any


def show(value: Any, digits: int | None = None) -> str:
    """Write a number, a point (a tuple) or a list.

    Floats get `digits` decimals. Whole numbers and fractions are written exactly.
    """
    if isinstance(value, tuple | list):
        items = ", ".join(show(item, digits) for item in value)
        return f"({items})" if isinstance(value, tuple) else items
    if isinstance(value, str):
        return value
    fixed = isinstance(value, float) and digits is not None
    return format(float(value), f"z.{digits}f" if fixed else "z.12g").replace("-", "−")


def term(value: Any, digits: int | None = None) -> str:
    """Write a number inside a sum or product, where a negative one needs brackets."""
    return f"({show(value, digits)})" if value < 0 else show(value, digits)


def added(values: Iterable[Any], digits: int | None = None) -> str:
    """Write out a sum."""
    return " + ".join(term(value, digits) for value in values)


def products(a: Iterable[Any], b: Iterable[Any]) -> str:
    """Write out a dot product, in TeX."""
    return " + ".join(rf"{term(a_j)} \times {term(b_j)}" for a_j, b_j in zip(a, b))


def squares(values: Iterable[Any]) -> str:
    """Write out a sum of squares, in TeX."""
    return " + ".join(f"{term(value)}^2" for value in values)


def table(*rows: Iterable[Any], digits: int | None = None) -> str:
    """Write a table. Its first row and first column are set as headings."""
    head, *body = ([show(cell, digits) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(r)} |" for r in [head, ["-"] * len(head), *body])


def blocks(*texts: str) -> str:
    """Join paragraphs, tables and drawings."""
    return "\n\n".join(texts)
