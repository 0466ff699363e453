"""The types of answer. Each says what a key prints, and what the practice page accepts.

`label` is the Markdown beside an answer's fields, if its name does not say enough.
`slips` maps a piece of advice to the value that a likely mistake gives. A slip that
happens to give the right value, or another slip's, is not named.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from tools.sheets.markup import Number, Value, show

Held = TypeVar("Held", bound=Value)
Option = TypeVar("Option")
Corner = tuple[int, int]
Slips = dict[str, Value]


@dataclass
class Answer(Generic[Held]):
    value: Held
    label: str = field(default="", kw_only=True)
    slips: Mapping[str, Held] = field(default_factory=dict, kw_only=True)

    @property
    def shown(self) -> str:
        return show(self.value)


@dataclass
class Numbers(Answer[Value]):
    """One number, or a list or point of them, or a list of points: a field for each.

    Without `digits` they are exact. With it, the value is rounded to that many
    decimals, and whatever rounds to it is right. `items` names the members of a list
    or point, in Markdown.
    """

    digits: int | None = None
    items: Sequence[str] = ()

    @property
    def shown(self) -> str:
        return show(self.value, self.digits)


@dataclass
class Choice(Answer[str | int]):
    """One of the `options`. A sheet lists them if `listed`."""

    options: Sequence[str | int]
    listed: bool = False


@dataclass
class Selection(Answer[Sequence[str | int]]):
    """One or more of the `options`, in any order. A sheet lists them if `listed`."""

    options: Sequence[str | int]
    listed: bool = False


@dataclass
class Names(Answer[Sequence[str]]):
    """Names typed into one field, in order. Each is one or more of the `letters`.

    The letters of one name may come in any order.
    """

    letters: str


class Condition(NamedTuple):
    """The dot product of `factors` and the weights stands in this relation to 0."""

    factors: Sequence[Number]
    relation: Literal[">", ">=", "<", "<="]
    advice: str  # if it does not


@dataclass
class Weights(Answer[Sequence[Number]]):
    """Any numbers that meet all the `conditions`. The value is one such answer."""

    items: Sequence[str]
    conditions: Sequence[Condition]

    @property
    def shown(self) -> str:
        return f"for example {show(self.value)}"


@dataclass
class Line(Answer[Sequence[Corner]]):
    """A line with corners, drawn in either direction on the squared paper `picture`.

    The value lists its two ends and the corners between them.
    """

    picture: str


def other(options: Sequence[Option], right: Option) -> Option:
    """Return the wrong one of two options."""
    [wrong] = [option for option in options if option != right]
    return wrong
