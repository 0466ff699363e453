"""Notice when an answer calls a library's function or class that it may not use.

Only real calls count, so an alias hides nothing, and a name that is only written does
no harm. Python reports no use of an operator or of a NumPy ufunc, such as `np.exp`.
"""

from collections.abc import Collection
from types import FrameType
from typing import Any

from coursekit.exercises.libraries import in_library, is_library


def _library_names(things: Collection[object]) -> list[str]:
    names = []
    for thing in things:
        if callable(thing) and is_library(getattr(thing, "__module__", None)):
            names.append(getattr(thing, "__name__", ""))
    return names


def _names_entered(frame: FrameType) -> list[str]:
    """Return the names by which a reader may know a library's function."""
    variables = frame.f_locals
    names = [frame.f_code.co_name]
    if "self" in variables:
        # A method goes by its class too, or by the library's class that it extends.
        names += _library_names(type(variables["self"]).__mro__)[:1]
    # A decorator's wrapper has a name of its own, and holds the real function.
    held = [variables.get(name) for name in frame.f_code.co_freevars]
    return names + _library_names(held)


def _refusal(name: str, caller: FrameType | None) -> str:
    """Name the caller too, which may be a function that the set-up wrote."""
    words = f"`{name}` is not allowed in this exercise"
    if caller and not in_library(caller) and caller.f_code.co_name.isidentifier():
        words += f", and `{caller.f_code.co_name}` calls it"
    return f"{words}. Write that step yourself."


def forbidden_call(
    forbidden: Collection[str], frame: FrameType, event: str, value: Any
) -> str:
    """Return a refusal, if an event of a `Watched` answer calls a forbidden name."""
    if event == "c_call" and value.__name__ in forbidden:
        return _refusal(value.__name__, frame)
    if event == "call" and in_library(frame):
        for name in _names_entered(frame):
            if name in forbidden:
                return _refusal(name, frame.f_back)
    return ""
