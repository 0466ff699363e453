"""The `check` of a homework, which holds no answers: it can only try an answer out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from inspect import Parameter, Signature
from numbers import Real
from typing import Any

from coursekit.exercises.comparing import plain, unfinished, untouched
from coursekit.exercises.functions import Function
from coursekit.exercises.values import NOT_A_FRACTION
from coursekit.exercises.wording import (
    CORRECT,
    NOT_ATTEMPTED,
    not_right,
    still_to_do,
    text,
    wrong_form,
)

NO_EXAMPLES = (
    "there is no example to try it on. Test it yourself, against the statement."
)


@dataclass
class Example:
    """Arguments by name, and the right results: usually one, but more after a tie."""

    arguments: Mapping[str, Any]
    results: Sequence[Any]

    def __str__(self) -> str:
        given = [f"{name}={text(value)}" for name, value in self.arguments.items()]
        return f"{', '.join(given)} gives {text(self.results[0])}"

    def __call__(self, *case: Any) -> Any:
        return self.results[0]

    @property
    def __signature__(self) -> Signature:
        kind = Parameter.POSITIONAL_OR_KEYWORD
        return Signature([Parameter(name, kind) for name in self.arguments])


@dataclass
class Examples:
    """A few inputs for an answer that is a function. The options are `Function`'s."""

    examples: Sequence[Example]
    tolerance: float
    may_change: Collection[str] = ()
    forbidden: Collection[str] = ()

    def _try(self, answer: object, example: Example) -> str:
        exercise = Function(
            reference=example,
            cases=lambda: [tuple(example.arguments.values())],
            tolerance=self.tolerance,
            others=lambda *case: example.results,
            may_change=self.may_change,
            forbidden=self.forbidden,
        )
        return exercise.verdict(answer)

    def remark(self, answer: object) -> str:
        listed = [f"\n  {example}" for example in self.examples]
        for example in self.examples:
            verdict = self._try(answer, example)
            if verdict == NOT_ATTEMPTED:
                return "".join([f"{verdict} Examples:", *listed])
            if verdict != CORRECT:
                return verdict
        passed = "right on these examples. It is marked on more inputs."
        return "".join([passed, *listed])


@dataclass
class Form:
    """The parts of an answer that is values, each with a blank of its kind."""

    blanks: Mapping[str, Any]
    tolerance: float
    fractions: Collection[str] = ()

    def _complaint(self, name: str, value: object) -> str:
        if name in self.fractions and isinstance(value, Real) and float(value) > 1:
            return NOT_A_FRACTION
        return wrong_form(value, self.blanks[name])

    def remark(self, answer: object) -> str:
        answer = plain(answer)
        if untouched(answer):
            return NOT_ATTEMPTED
        if not isinstance(answer, dict) or answer.keys() != self.blanks.keys():
            return not_right(f"Pass a dictionary with the keys {list(self.blanks)}.")
        if left := [name for name in answer if unfinished(answer[name])]:
            return f"not finished. {still_to_do(left)}"
        for name, value in answer.items():
            if complaint := self._complaint(name, value):
                return not_right(f"part:     {name}", complaint)
        return (
            "it has the right form. Its values are checked only when it is marked.\n"
            f"  A number may then be off by {self.tolerance:g}."
        )


class NoExamples:
    """For an answer of which any example would be the answer."""

    def remark(self, answer: object) -> str:
        return NOT_ATTEMPTED if untouched(plain(answer)) else NO_EXAMPLES


Trial = Examples | Form | NoExamples


def checker(trials: Mapping[str, Trial]) -> Callable[..., None]:
    """Return a `check` for the exercises with these numbers."""

    def check(exercise: str, answer: Any, *, reveal: bool = False) -> None:
        """Try `answer` on the examples of an exercise, and print what happened."""
        if exercise not in trials:
            raise ValueError(f"This homework has the exercises {list(trials)}.")
        print(f"Exercise {exercise}: {trials[exercise].remark(answer)}")
        if reveal:
            print("A homework holds no answers, so there is nothing to reveal.")

    return check
