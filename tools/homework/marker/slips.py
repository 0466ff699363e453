"""Say in a few words why an answer failed, in a form that many students can share."""

import re

from coursekit.exercises.kinds import Exercise, Repair
from coursekit.exercises.values import NOT_A_FRACTION
from coursekit.exercises.wording import not_right

# What to say where the exercise has no slip of its own that fits. The first match wins.
GENERAL = {
    r"(The code (ended|was stopped).*)": r"\1",
    r"raised ForbiddenCall: (`.*?` is not allowed)": r"\1.",
    r"Still to do": "A `...` is left in the answer.",
    r"raised (\w+)": r"The code raises \1.",
    r"The result is right, but you changed": "The function changes its arguments.",
    r"(Bugs left: \d+ of \d+\.)": r"\1",
    r"part: +(.*)": r"A wrong value for “\1”.",
    r"input: +(.{1,100})\n +expected: (.{1,60})\n": r"`\1` should give `\2`.",
    r"input: ": "Wrong for a larger input.",
}


def slips_in(verdict: str, exercise: Exercise) -> list[str]:
    """Return the slips that a verdict names, or else one general description."""
    known = [*getattr(exercise, "slips", {}), NOT_A_FRACTION]
    if isinstance(exercise, Repair):
        known += exercise.bugs.values()
    if named := [words for words in known if words in verdict]:
        return named
    for pattern, words in GENERAL.items():
        if found := re.search(pattern, verdict):
            return [found.expand(words)]
    # A goal's complaint ends with its advice, after the numbers of this one answer.
    complaint = verdict.removeprefix(not_right()).strip().partition("\n")[0]
    return [complaint.rpartition(". ")[2]]
