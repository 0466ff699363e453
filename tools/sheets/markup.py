"""Write numbers, paragraphs and tables as Markdown."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

Exact: TypeAlias = int | Fraction
Number: TypeAlias = int | float | Fraction
Value: TypeAlias = Number | str | Sequence["Value"]
Row: TypeAlias = Sequence[Value]


def show(value: Value, digits: int | None = None) -> str:
    """Write a number, a point (a tuple) or a list.

    Floats get `digits` decimals. Whole numbers and fractions are written exactly.
    """
    if isinstance(value, str):
        return value
    if isinstance(value, Sequence):
        items = ", ".join(show(item, digits) for item in value)
        return f"({items})" if isinstance(value, tuple) else items
    if isinstance(value, float) and digits is not None:
        text = f"{value:z.{digits}f}"
    else:
        text = f"{float(value):z.12g}"
    return text.replace("-", "−")


def term(value: Number, digits: int | None = None) -> str:
    """Write a number inside a sum or product, where a negative one needs brackets."""
    text = show(value, digits)
    return f"({text})" if value < 0 else text


def added(values: Iterable[Number], digits: int | None = None) -> str:
    """Write out a sum."""
    return " + ".join(term(value, digits) for value in values)


def products(a: Iterable[Number], b: Iterable[Number]) -> str:
    """Write out a dot product, in TeX."""
    return " + ".join(rf"{term(a_j)} \times {term(b_j)}" for a_j, b_j in zip(a, b))


def squares(values: Iterable[Number]) -> str:
    """Write out a sum of squares, in TeX."""
    return " + ".join(f"{term(value)}^2" for value in values)


def table(head: Row, *body: Row, digits: int | None = None) -> str:
    """Write a table. Its first row and first column are set as headings."""
    rule = ["-"] * len(head)
    lines = []
    for row in [head, rule, *body]:
        cells = " | ".join(show(cell, digits) for cell in row)
        lines.append(f"| {cells} |")
    return "\n".join(lines)


def blocks(*texts: str) -> str:
    """Join paragraphs, tables and drawings."""
    return "\n\n".join(texts)
