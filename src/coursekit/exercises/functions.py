"""Judge an answer that is a function, by running it beside ours."""

import copy
import inspect
import warnings
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from coursekit.exercises.comparing import plain, same, unfinished, untouched
from coursekit.exercises.forbidding import forbidden_call
from coursekit.exercises.precision import too_few_digits
from coursekit.exercises.watching import Watched
from coursekit.exercises.wording import (
    CORRECT,
    NOT_ATTEMPTED,
    difference,
    not_right,
    raised,
    text,
)

Case = tuple[Any, ...]


def _alike(a: object, b: object, tolerance: float) -> bool:
    """Compare as text too, because errors do not equal themselves."""
    return same(a, b, tolerance) or repr(plain(a)) == repr(plain(b))


def _errors(*values: object) -> bool:
    return all(isinstance(value, Exception) for value in values)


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
        """Name the slip that gives the first wrong result, and two thirds of them.

        Not all of them: an answer may also underflow, or break a tie its own way.
        """
        failed = self._failed(got, right)
        explained = {}
        for words, slip in self.slips.items():
            made = [self._run(slip, case).value for case in cases]
            # An answer that is right where the slip is wrong does not make that slip.
            if not self._failed(made, right) <= failed:
                continue
            agreeing = [i for i in failed if _alike(got[i], made[i], self.tolerance)]
            # One mistake can raise errors with different words, so those do not count.
            differing = [
                i for i in failed if i not in agreeing and not _errors(got[i], made[i])
            ]
            if min(failed) in agreeing and len(agreeing) >= 2 * len(differing):
                explained[words] = len(agreeing)
        return max(explained, key=lambda words: explained[words], default="")

    def _integers(self, answer: Callable[..., Any], case: Case) -> str:
        """Name an array of integers, if the answer is right when it holds floats."""
        named = self._named(case)
        for name, value in named.items():
            if not isinstance(value, np.ndarray) or value.dtype.kind != "i":
                continue
            with_floats = tuple((named | {name: value.astype(float)}).values())
            got = self._run(answer, with_floats).value
            if self._among(got, self._right_results(case)):
                return (
                    f"`{name}` holds integers here, and an array made like it cannot "
                    "hold fractions. With floats your result is right."
                )
        return ""

    def _precision(self, answer: Callable[..., Any], case: Case) -> str:
        watched = Watched(answer, too_few_digits)
        self._run(watched, case)
        return watched.found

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
            return not_right("Pass the function itself, without calling it.")
        cases = list(self.cases())
        watched = Watched(answer, partial(forbidden_call, self.forbidden))
        run = watched if self.forbidden else answer  # watching takes time
        outcomes = [self._run(run, case) for case in cases]
        if watched.found:
            return not_right(watched.found)
        got = [outcome.value for outcome in outcomes]
        if untouched(got):
            return NOT_ATTEMPTED
        right = [self._right_results(case) for case in cases]
        for case, value, results in zip(cases, got, right):
            if not self._among(value, results):
                lines = [self._input(case), *self._mismatch(value, results)]
                with warnings.catch_warnings(action="ignore"):  # a slip's, not theirs
                    slip = self._slip(cases, got, right)
                lines.append(slip or self._integers(answer, case))
                if not isinstance(value, Exception):
                    lines.append(self._precision(answer, case))
                return not_right(*lines)
        for case, outcome in zip(cases, outcomes):
            if outcome.changed:
                changed = ", ".join(outcome.changed)
                return not_right(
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
        named = super()._slip(cases, got, right)
        return named or "You may have corrected only part of a bug, or added a new one."
