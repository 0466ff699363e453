"""Draw a set of versions from a secret.

Instructors keep their secrets, so a secret must give the same versions forever.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from tools.sheets.problem import Kind, Problem, Version, draw
from tools.sheets.problems import name_of
from tools.sheets.secret import kinds_for

PATIENCE = 100  # repeats in a row after which a problem's answers count as used up
POOL = 12  # problems from which each version takes the one least like the earlier ones


def _letters(source: str) -> str:
    """Return a label that matches a sheet to its key, too short to reveal `source`."""
    return "".join(Random(f"label {source}").choices("BCDFGHJKLMNPQRSTVWXZ", k=3))


def different(kind: Kind, secret: str) -> Iterator[Problem]:
    """Yield problems of one kind, repeating no answers until they are used up."""
    seen: set[str] = set()
    repeats = 0
    for attempt in itertools.count():
        problem = draw(kind, f"{secret} {attempt}")
        answers = repr(problem.values)
        if answers in seen:
            repeats += 1
            if repeats < PATIENCE:
                continue
            seen.clear()
        repeats = 0
        seen.add(answers)
        yield problem


def varied(problems: Iterator[Problem]) -> Iterator[Problem]:
    """Reorder problems, so that the first few have few single answers in common."""
    pool = list(itertools.islice(problems, POOL - 1))
    used: Counter[tuple[int, str]] = Counter()

    def answers(problem: Problem) -> list[tuple[int, str]]:
        return [(place, repr(value)) for place, value in enumerate(problem.values)]

    def times_used(problem: Problem) -> int:
        return sum(used[answer] for answer in answers(problem))

    for problem in problems:
        pool.append(problem)
        chosen = min(pool, key=times_used)
        pool.remove(chosen)
        used.update(answers(chosen))
        yield chosen


def draw_versions(
    secret: str, count: int, chosen: Sequence[int | str]
) -> list[Version]:
    """Return versions 1 to `count`. Asking for more leaves these as they are."""
    letters = _letters(f"{secret} {list(chosen)}")
    kinds = kinds_for(secret)
    sources = [varied(different(kinds[name_of(item)], secret)) for item in chosen]
    versions = []
    for number in range(1, count + 1):
        problems = [next(source) for source in sources]
        versions.append(Version(f"{letters}-{number:02}", problems))
    return versions
