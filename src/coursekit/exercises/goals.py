"""Judge an answer by whether it meets a goal."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from coursekit.exercises.comparing import plain, unfinished, untouched
from coursekit.exercises.wording import (
    CORRECT,
    NOT_ATTEMPTED,
    not_right,
    raised,
    still_to_do,
    text,
)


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
            return f"not finished. {still_to_do(left)}"
        try:
            complaint = self.judge(copy.deepcopy(answer))
        except Exception as error:
            first, *rest = raised(error)
            return not_right(f"Trying {text(answer)} {first}", *rest)
        return not_right(complaint) if complaint else CORRECT
