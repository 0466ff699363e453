"""What a problem is, and how one is drawn until its numbers suit pencil and paper.

Problems are solved here as a student would, without the kit. The tests compare the two.
"""

import contextlib
import functools
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from tools.sheets.answers import Answer
from tools.sheets.markup import Number, Value

Given = dict[str, object]


@dataclass
class Part:
    """One question, the steps that answer it (Markdown), and its results by name.

    A sheet leaves room for `lines` lines of handwriting under the question.
    `section` is the heading, in the problem's chapter, of the section that teaches it.
    It stands `alone` if it needs only the statement, and nothing of an earlier part.
    """

    question: str
    working: str
    answers: dict[str, Answer[Any]]
    marks: int
    lines: int
    section: str
    alone: bool = False


@dataclass
class Problem:
    """A problem's text (Markdown), and in `given` the numbers that the text states.

    It is `fair` if these numbers take the amount of work that is set for its kind.
    """

    title: str
    chapter: int
    given: Given
    statement: str
    parts: list[Part]
    fair: bool = True

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def answers(self) -> list[Answer[Any]]:
        return [answer for part in self.parts for answer in part.answers.values()]

    @property
    def values(self) -> list[Value]:
        return [answer.value for answer in self.answers]


@dataclass
class Version:
    """One sheet's problems, and the label that matches the sheet to its key."""

    label: str
    problems: list[Problem]

    @property
    def marks(self) -> int:
        return sum(problem.marks for problem in self.problems)


Kind = Callable[[Random], Problem]
Drawn = TypeVar("Drawn")


class Unsuitable(Exception):
    """These numbers give a tie, a doubtful rounding or a dull problem."""


def require(condition: bool) -> None:
    if not condition:
        raise Unsuitable


def only_fair(kind: Kind) -> Kind:
    """Return the same kind of problem, with equal work in all its versions."""

    @functools.wraps(kind)
    def attempt(rng: Random) -> Problem:
        problem = kind(rng)
        require(problem.fair)
        return problem

    return attempt


def rounded(value: Number, digits: int) -> float:
    """Round, refusing a value so near halfway that students could go either way."""
    dropped = value * 10**digits % 1
    require(abs(dropped - 0.5) > 0.05)
    if isinstance(value, Fraction):
        return float(round(value, digits))
    return round(float(value), digits)


def agreed(by_hand: Number, exact: Number, digits: int) -> float:
    """Round a result that must not depend on whether the steps to it were rounded."""
    require(rounded(by_hand, digits) == rounded(exact, digits))
    return rounded(exact, digits)


def draw(attempt: Callable[[Random], Drawn], seed: int | str) -> Drawn:
    """Return the first suitable problem of one kind that the seed leads to.

    The function's name, its calls to `rng` and what it requires all decide which
    problem that is. Changing any of them changes sheets that instructors have printed.
    """
    rng = Random(f"{attempt.__name__} {seed}")
    while True:
        with contextlib.suppress(Unsuitable):
            return attempt(rng)
