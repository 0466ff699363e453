"""Watch the calls that a reader's code makes, as it runs."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any

from coursekit.exercises.comparing import plain
from coursekit.exercises.libraries import in_library


@dataclass
class Watched:
    """An answer that keeps, in `found`, the first text that `look` returns.

    `look` gets the events of `sys.setprofile`, except those inside a library.
    """

    answer: Callable[..., Any]
    look: Callable[[FrameType, str, Any], str]
    found: str = ""

    def __call__(self, *arguments: Any) -> Any:
        before = sys.getprofile()
        sys.setprofile(self._notice)
        try:
            return plain(self.answer(*arguments))  # a generator runs only when read
        finally:
            # Python 3.11's cProfile is not callable, and cannot be put back.
            sys.setprofile(before if callable(before) else None)

    def _notice(self, frame: FrameType, event: str, value: Any) -> None:
        if self.found:
            return
        at_the_border = event in ("call", "return") and _is_readers(frame.f_back)
        if at_the_border or _is_readers(frame):
            self.found = self.look(frame, event, value)


def _is_readers(frame: FrameType | None) -> bool:
    """Count our own call too, since the answer may be a library's function."""
    if frame is None:
        return False
    return frame.f_code is Watched.__call__.__code__ or not in_library(frame)
