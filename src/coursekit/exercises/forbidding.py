"""Notice when an answer calls a library's function or class that it may not use.

The calls are watched as they happen, so an alias hides nothing, and a name that is
only written does no harm. Python reports no call of an operator or of a NumPy ufunc.
"""

import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass
from types import FrameType
from typing import Any

from coursekit.exercises.comparing import plain
from coursekit.exercises.libraries import in_library, is_library


def _names_entered(frame: FrameType) -> list[str]:
    """Return the names by which a reader may know a library's function."""
    code = frame.f_code
    variables = frame.f_locals
    # A decorator's wrapper has a name of its own, and holds the real function.
    owners = [variables.get(name) for name in code.co_freevars]
    if "self" in variables:
        owners += type(variables["self"]).__mro__
    names = [code.co_name]
    for owner in owners:
        if callable(owner) and is_library(getattr(owner, "__module__", None)):
            names.append(getattr(owner, "__name__", ""))
    return names


@dataclass
class Watched:
    """An answer that keeps, in `used`, the first forbidden name that it calls."""

    answer: Callable[..., Any]
    forbidden: Collection[str]
    used: str = ""

    def __call__(self, *arguments: Any) -> Any:
        before = sys.getprofile()
        sys.setprofile(self._notice)
        try:
            return plain(self.answer(*arguments))  # a generator runs only when read
        finally:
            sys.setprofile(before)

    def _notice(self, frame: FrameType, event: str, builtin: Any) -> None:
        if self.used:
            return
        if event == "c_call" and self._is_readers(frame):
            names = [builtin.__name__]
        elif event == "call" and self._is_readers(frame.f_back) and in_library(frame):
            names = _names_entered(frame)
        else:
            return
        self.used = next((name for name in names if name in self.forbidden), "")

    def _is_readers(self, caller: FrameType | None) -> bool:
        """Count our own call too, since the answer may be the library's function."""
        if caller is None:
            return False
        return caller.f_code is Watched.__call__.__code__ or not in_library(caller)
