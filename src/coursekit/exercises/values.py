"""Judge an answer that is a dictionary of values, part by part."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from coursekit.exercises.comparing import plain, same, unfinished, untouched
from coursekit.exercises.wording import (
    CORRECT,
    NOT_ATTEMPTED,
    difference,
    not_right,
    still_to_do,
    text,
    wrong_form,
)

NOT_A_FRACTION = "Give a fraction between 0 and 1, not a percentage or a count."
HOW_TO_REVEAL = "To see the right value, add reveal=True to the call of check."

Parts = Callable[[], Mapping[str, Any]]


@dataclass
class Values:
    """Work out named values. A slip returns the parts that its mistake may change.

    The parts named in `fractions` lie between 0 and 1.
    """

    expected: Parts
    slips: Mapping[str, Parts] = field(default_factory=dict)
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
            return not_right(f"Pass a dictionary with the keys {list(expected)}.")
        left = []
        wrong = {}
        for name, value in expected.items():
            if unfinished(answer[name]) and not reveal:
                left.append(name)
            elif not same(answer[name], value, self.tolerance):
                wrong[name] = answer[name]
        if not wrong:
            return f"right so far. {still_to_do(left)}" if left else CORRECT
        lines = []
        for name in wrong:
            lines += self._about_part(name, wrong, reveal)
        if left:
            lines.append(still_to_do(left))
        if not reveal:
            lines.append(HOW_TO_REVEAL)
        return not_right(*lines)
