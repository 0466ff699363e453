"""Put values and errors into the words of a verdict."""

import sys
import traceback
from numbers import Real
from typing import Any

from coursekit.exercises.comparing import plain, same

_LIBRARIES = {*sys.stdlib_module_names, "coursekit", "coursekit_answers", "numpy"}
TOO_DEEP = (
    "A function calls itself too many times. Does it have a case that stops, and does "
    "every call come closer to that case?"
)


def text(value: Any) -> str:
    value = plain(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k!r}: {text(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        more = [f"… {len(value)} in all"] if len(value) > 12 else []
        return "[" + ", ".join([*map(text, value[:12]), *more]) + "]"
    if isinstance(value, set):
        return "{" + ", ".join(sorted(map(text, value))) + "}"
    if value is ...:
        return "..."
    if callable(value):
        return str(getattr(value, "__name__", value))
    return f"{value:.8g}" if isinstance(value, float) else repr(value)


def difference(got: Any, expected: Any, tolerance: float, place: str = "") -> str:
    """Point into lists that differ only in the part that `text` leaves out."""
    got, expected = plain(got), plain(expected)
    if text(got) != text(expected):
        found = f"At {place}, expected {text(expected)} but yours is {text(got)}."
        return found if place else ""
    if isinstance(got, list) and isinstance(expected, list):
        for i, (a, b) in enumerate(zip(got, expected)):
            if not same(a, b, tolerance):
                return difference(a, b, tolerance, f"{place}[{i}]")
    return ""


def _form(value: Any) -> str:
    if isinstance(value, bool):
        return "True or False"
    if isinstance(value, list | set):
        return "a list"
    forms = {Real: "a number", str: "text in quotes", dict: "a dictionary"}
    return next((form for kind, form in forms.items() if isinstance(value, kind)), "")


def wrong_form(got: Any, expected: Any) -> str:
    """Say what form to give, if the reader's value has another."""
    given, wanted = _form(plain(got)), _form(plain(expected))
    if not wanted or given == wanted:
        return ""
    return f"Give {wanted} here, not {given}." if given else f"Give {wanted} here."


def readers_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Return the steps of a traceback that lie in the reader's own code."""
    modules = [
        str(frame.f_globals.get("__name__")).partition(".")[0]
        for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    # The first module that is not ours is the reader's. It may call other libraries.
    reader = next((name for name in modules if name not in _LIBRARIES), None)
    steps = traceback.extract_tb(error.__traceback__)
    return [step for step, name in zip(steps, modules) if name == reader]


def raised(error: BaseException) -> list[str]:
    """Return lines that give an error's text, and where the reader's code met it."""
    lines = [f"raised {type(error).__name__}: {error}".removesuffix(": ")]
    for step in readers_frames(error)[-1:]:
        lines.append(f"at line {step.lineno}: {step.line}".removesuffix(": "))
    if isinstance(error, RecursionError):
        lines.append(TOO_DEEP)
    if "ellipsis" in str(error):
        lines.append("Still to do: a `...` is left in your answer.")
    return lines
