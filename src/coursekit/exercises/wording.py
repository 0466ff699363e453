"""Put values and errors into the words of a verdict."""

import traceback
from collections.abc import Iterable
from numbers import Real

from coursekit.exercises.comparing import plain, same
from coursekit.exercises.libraries import in_library

CORRECT = "correct."
NOT_ATTEMPTED = "not attempted yet."
MOST_ITEMS = 12  # shown of a list
TOO_DEEP = (
    "A function calls itself too many times. Does it have a case that stops, and does "
    "every call come closer to that case?"
)


def not_right(*lines: str) -> str:
    said = [line for line in lines if line]
    return "\n  ".join(["not right yet.", *said])


def still_to_do(parts: Iterable[object]) -> str:
    names = ", ".join(str(part) for part in parts)
    return f"Still to do: {names}."


def text(value: object) -> str:
    value = plain(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k!r}: {text(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        items = [text(item) for item in value[:MOST_ITEMS]]
        if len(value) > MOST_ITEMS:
            items.append(f"… {len(value)} in all")
        return "[" + ", ".join(items) + "]"
    if isinstance(value, set):
        return "{" + ", ".join(sorted(text(item) for item in value)) + "}"
    if value is ...:
        return "..."
    if callable(value):
        return str(getattr(value, "__name__", value))
    return f"{value:.8g}" if isinstance(value, float) else repr(value)


def difference(got: object, expected: object, tolerance: float, place: str = "") -> str:
    """Point into lists that differ only in the part that `text` leaves out."""
    got, expected = plain(got), plain(expected)
    if text(got) != text(expected):
        if not place:
            return ""
        return f"At {place}, expected {text(expected)} but yours is {text(got)}."
    if isinstance(got, list) and isinstance(expected, list):
        for i, (a, b) in enumerate(zip(got, expected)):
            if not same(a, b, tolerance):
                return difference(a, b, tolerance, f"{place}[{i}]")
    return ""


def _form(value: object) -> str:
    if isinstance(value, bool):
        return "True or False"
    if isinstance(value, list | set):
        return "a list"
    if isinstance(value, Real):
        return "a number"
    if isinstance(value, str):
        return "text in quotes"
    if isinstance(value, dict):
        return "a dictionary"
    return ""


def wrong_form(got: object, expected: object) -> str:
    """Say what form to give, if the reader's value has another."""
    given = _form(plain(got))
    wanted = _form(plain(expected))
    if not wanted or given == wanted:
        return ""
    return f"Give {wanted} here, not {given}." if given else f"Give {wanted} here."


def readers_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Return the steps of a traceback that lie in the reader's own code."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    steps = traceback.extract_tb(error.__traceback__)
    return [step for step, frame in zip(steps, frames) if not in_library(frame)]


def raised(error: BaseException) -> list[str]:
    """Return lines that give an error's text, and where the reader's code met it."""
    lines = [f"raised {type(error).__name__}: {error}".removesuffix(": ")]
    steps = readers_frames(error)
    if steps:
        last = steps[-1]
        lines.append(f"at line {last.lineno}: {last.line}".removesuffix(": "))
    if isinstance(error, RecursionError):
        lines.append(TOO_DEEP)
    if "ellipsis" in str(error):
        lines.append("Still to do: a `...` is left in your answer.")
    return lines
