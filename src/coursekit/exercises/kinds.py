"""The kinds of exercise, and how each judges an answer.

A slip is a likely mistake: code that makes it, keyed by the words that name it.
"""

import copy
import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from coursekit.exercises.comparing import plain, same, unfinished, untouched
from coursekit.exercises.forbidding import Watched
from coursekit.exercises.wording import difference, raised, text, wrong_form

CORRECT = "correct."
NOT_ATTEMPTED = "not attempted yet."
NOT_A_FRACTION = "Give a fraction between 0 and 1, not a percentage or a count."
HOW_TO_REVEAL = "To see the right value, add reveal=True to the call of check."

Case = tuple[Any, ...]
Parts = Callable[[], Mapping[str, Any]]


def _wrong(*lines: str) -> str:
    said = [line for line in lines if line]
    return "\n  ".join(["not right yet.", *said])


def _still_to_do(parts: Iterable[object]) -> str:
    names = ", ".join(str(part) for part in parts)
    return f"Still to do: {names}."


def _alike(a: object, b: object, tolerance: float) -> bool:
    """Compare as text too, because NaN and errors do not equal themselves."""
    return same(a, b, tolerance) or repr(plain(a)) == repr(plain(b))


class Outcome(NamedTuple):
    value: object  # what a function returned, or the error that it raised
    changed: list[str]  # the arguments that it changed, and should not have


@dataclass
class Function:
    """Write a function. It must agree with `reference` on `cases`, smallest first.

    Where the statement leaves a choice, as with ties, `others` gives a case's other
    right results. An answer may change only the arguments named in `may_change`,
    and may call no library's function, class or method named in `forbidden`.
    """

    reference: Callable[..., Any]
    cases: Callable[[], Iterable[Case]]
    slips: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    tolerance: float = 1e-6
    others: Callable[..., Iterable[Any]] = lambda *case: ()
    may_change: Collection[str] = ()
    forbidden: Collection[str] = field(default=(), kw_only=True)

    def _named(self, case: Case) -> dict[str, Any]:
        return dict(zip(inspect.signature(self.reference).parameters, case))

    def _run(self, function: Callable[..., Any], case: Case) -> Outcome:
        given = copy.deepcopy(case)
        try:
            with np.errstate(all="ignore"):
                value = plain(function(*given))
        except Exception as error:
            return Outcome(error, [])
        changed = []
        for (name, before), after in zip(self._named(case).items(), given):
            # Finite differences put a number back only to within rounding.
            if name not in self.may_change and not _alike(after, before, 1e-12):
                changed.append(name)
        return Outcome(value, changed)

    def _right_results(self, case: Case) -> list[Any]:
        expected = self.reference(*copy.deepcopy(case))
        return [expected, *self.others(*copy.deepcopy(case))]

    def _among(self, value: object, results: list[Any]) -> bool:
        return any(same(value, result, self.tolerance) for result in results)

    def _failed(self, values: list[Any], right: list[list[Any]]) -> set[int]:
        """Return the numbers of the cases in which a value is wrong."""
        return {i for i, value in enumerate(values) if not self._among(value, right[i])}

    def _slip(self, cases: list[Case], got: list[Any], right: list[list[Any]]) -> str:
        """Name the slip that gives the first wrong result, and most of the others.

        Not all of them: an answer may also underflow, or break a tie its own way.
        """
        failed = self._failed(got, right)
        best = ""
        best_share = 0.5
        for words, slip in self.slips.items():
            made = [self._run(slip, case).value for case in cases]
            # A case that both get right says nothing about the mistake.
            telling = failed | self._failed(made, right)
            agreeing = [i for i in telling if _alike(got[i], made[i], self.tolerance)]
            share = len(agreeing) / len(telling)
            if min(failed) in agreeing and share > best_share:
                best, best_share = words, share
        return best

    def _input(self, case: Case) -> str:
        named = self._named(case).items()
        return "input:    " + ", ".join(f"{name}={text(v)}" for name, v in named)

    def _mismatch(self, got: object, results: list[Any]) -> list[str]:
        expected = results[0]
        wanted = text(expected)
        if not all(same(other, expected, self.tolerance) for other in results):
            wanted += " (one of the right results)"
        yours = raised(got) if isinstance(got, Exception) else [text(got)]
        lines = [f"expected: {wanted}", f"yours:    {yours[0]}", *yours[1:]]
        lines.append(difference(got, expected, self.tolerance))
        if got is None:
            lines.append("Is a `return` missing?")
        if unfinished(got):
            lines.append("Still to do: a `...` is left in your result.")
        return lines

    def verdict(self, answer: object, reveal: bool = False) -> str:
        if answer is ...:
            return NOT_ATTEMPTED
        if not callable(answer):
            return _wrong("Pass the function itself, without calling it.")
        cases = list(self.cases())
        watched = Watched(answer, self.forbidden)
        run = watched if self.forbidden else answer  # watching takes time
        outcomes = [self._run(run, case) for case in cases]
        if watched.used:
            return _wrong(
                f"`{watched.used}` is not allowed in this exercise. "
                "Write that step yourself."
            )
        got = [outcome.value for outcome in outcomes]
        if untouched(got):
            return NOT_ATTEMPTED
        right = [self._right_results(case) for case in cases]
        for case, value, results in zip(cases, got, right):
            if not self._among(value, results):
                slip = self._slip(cases, got, right)
                return _wrong(self._input(case), *self._mismatch(value, results), slip)
        for case, outcome in zip(cases, outcomes):
            if outcome.changed:
                changed = ", ".join(outcome.changed)
                return _wrong(
                    self._input(case),
                    f"The result is right, but you changed {changed}.",
                    "Leave the arguments as they were: make new arrays, or .copy().",
                )
        return CORRECT


@dataclass
class Repair(Function):
    """Correct a function with planted bugs. The verdict counts those that are left.

    `reference` takes `bugs`, the names of those to leave in. Here `bugs` maps each
    name to a question that points to it, which is asked once it is the last one.
    """

    bugs: Mapping[str, str] = field(default_factory=dict)

    def _slip(self, cases: list[Case], got: list[Any], right: list[list[Any]]) -> str:
        for count in range(1, len(self.bugs) + 1):
            for left in combinations(self.bugs, count):
                faulty = partial(self.reference, bugs=left)
                made = (self._run(faulty, case).value for case in cases)
                if all(_alike(a, b, self.tolerance) for a, b in zip(got, made)):
                    words = f"Bugs left: {count} of {len(self.bugs)}."
                    if count == 1:
                        words += f" {self.bugs[left[0]]}"
                    return words
        return "You may have corrected only part of a bug, or added a new one."


@dataclass
class Values:
    """Work out named values. A slip returns the parts that its mistake may change.

    The parts named in `fractions` lie between 0 and 1.
    """

    expected: Parts
    slips: Mapping[str, Parts]
    tolerance: float = 0.0051  # two decimal places, rounded either way
    fractions: Collection[str] = ()
    _worked: dict[Parts, Mapping[str, Any]] = field(default_factory=dict, repr=False)

    def _work_out(self, parts: Parts) -> Mapping[str, Any]:
        # Some take seconds in a browser, and a reader checks many times.
        if parts not in self._worked:
            self._worked[parts] = parts()
        return self._worked[parts]

    def _explained(self, slip: Parts, wrong: Mapping[str, Any]) -> list[str]:
        """Return the names of the wrong parts that this slip would give."""
        made = self._work_out(slip)
        both = [name for name in made if name in wrong]
        return [name for name in both if same(wrong[name], made[name], self.tolerance)]

    def _advice(self, name: str, wrong: Mapping[str, Any], expected: object) -> str:
        """Of the slips that give this part, name the one that explains most parts."""
        got = wrong[name]
        too_large = name in self.fractions and isinstance(got, Real) and float(got) > 1
        if too_large and same(got / 100, expected, self.tolerance):
            return NOT_A_FRACTION
        parts = {words: self._explained(s, wrong) for words, s in self.slips.items()}
        fitting = [words for words in parts if name in parts[words]]
        if fitting:
            return max(fitting, key=lambda words: len(parts[words]))
        return NOT_A_FRACTION if too_large else wrong_form(got, expected)

    def _about_part(self, name: str, wrong: dict[str, Any], reveal: bool) -> list[str]:
        got = wrong[name]
        expected = self._work_out(self.expected)[name]
        lines = [f"part:     {name}"]
        if reveal:
            lines.append(f"expected: {text(expected)}")
        lines.append(f"yours:    {text(got)}")
        if reveal:
            lines.append(difference(got, expected, self.tolerance))
        if not unfinished(got):
            lines.append(self._advice(name, wrong, expected))
        return lines

    def verdict(self, answer: object, reveal: bool = False) -> str:
        answer = plain(answer)
        if untouched(answer) and not reveal:
            return NOT_ATTEMPTED
        expected = self._work_out(self.expected)
        if not isinstance(answer, dict) or answer.keys() != expected.keys():
            return _wrong(f"Pass a dictionary with the keys {list(expected)}.")
        left = []
        wrong = {}
        for name, value in expected.items():
            if unfinished(answer[name]) and not reveal:
                left.append(name)
            elif not same(answer[name], value, self.tolerance):
                wrong[name] = answer[name]
        if not wrong:
            return f"right so far. {_still_to_do(left)}" if left else CORRECT
        lines = []
        for name in wrong:
            lines += self._about_part(name, wrong, reveal)
        if left:
            lines.append(_still_to_do(left))
        if not reveal:
            lines.append(HOW_TO_REVEAL)
        return _wrong(*lines)


@dataclass
class Goal:
    """Find anything that meets a goal. `judge` returns its complaint, or None."""

    judge: Callable[[Any], str | None]

    def verdict(self, answer: object, reveal: bool = False) -> str:
        if isinstance(answer, Iterator):  # it could be read only once, and not copied
            answer = list(answer)
        parts = plain(copy.deepcopy(answer))
        if untouched(parts):
            return NOT_ATTEMPTED
        if unfinished(parts):
            if isinstance(parts, dict):
                left = [name for name in parts if unfinished(parts[name])]
            else:
                left = ["replace every `...`"]
            return f"not finished. {_still_to_do(left)}"
        try:
            complaint = self.judge(copy.deepcopy(answer))
        except Exception as error:
            first, *rest = raised(error)
            return _wrong(f"Trying {text(answer)} {first}", *rest)
        return _wrong(complaint) if complaint else CORRECT


Exercise = Function | Values | Goal
