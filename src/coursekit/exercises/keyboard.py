"""Say what to type for characters from a Chinese keyboard, or pasted from the text.

Python's own parser finds them, so those in strings and comments are left alone.
"""

import ast
import builtins
import re
import unicodedata
import warnings
from typing import Any

MOST_FOUND = 12
QUOTES = {"”": '"', "“": '"', "＂": '"', "’": "'", "‘": "'", "＇": "'"}
# Unicode itself knows the plain forms of full-width characters and of spaces.
TO_TYPE = QUOTES | {
    "。": ".",
    "、": ",",
    "【": "[",
    "】": "]",
    "《": "<",
    "》": ">",
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "*",
    "·": "*",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}


def _to_type(character: str) -> str:
    """Return what a character stands for, or nothing if that is not known."""
    if character in TO_TYPE:
        return TO_TYPE[character]
    plain = unicodedata.normalize("NFKC", character)
    if not plain.isascii() or not plain.isprintable():
        return ""
    is_power = unicodedata.decomposition(character).startswith("<super>")
    return f"**{plain}" if is_power else plain


def _error(lines: list[str]) -> tuple[int, str]:
    """Return the index of the first line that Python cannot read, and why not."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return (error.lineno or 1) - 1, error.msg
    return 0, ""


def _retyped(lines: list[str], i: int, character: str) -> list[str]:
    line = lines[i].replace(character, _to_type(character))
    return [*lines[:i], line, *lines[i + 1 :]]


def _first_foreign(lines: list[str]) -> tuple[int, str] | None:
    i, message = _error(lines)
    named = re.search(r"invalid .*character .*U\+([0-9A-F]+)", message)
    if named:
        return i, chr(int(named[1], 16))
    if message.startswith("unterminated"):  # a curled quote may be meant to end it
        for quote in QUOTES:
            if _error(_retyped(lines, i, quote)) != (i, message):
                return i, quote
    return None


def _advice(character: str) -> str:
    plain = _to_type(character)
    if character.isprintable():
        shown = character
    else:
        name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
        shown = f"the invisible character ({name})"
    if plain == " ":
        return f"replace {shown} with an ordinary space"
    return f"replace {shown} with {plain}" if plain else f"remove {shown}"


def retyping(code: str) -> str:
    """Return a line of advice for each character of `code` that Python cannot read."""
    lines = re.split(r"\r\n?|\n", code)
    advice = []
    for _ in range(MOST_FOUND):
        found = _first_foreign(lines)
        if not found:
            break
        i, character = found
        advice.append(f"Line {i + 1}: {_advice(character)}")
        lines = _retyped(lines, i, character)
    if not advice:
        return ""
    heading = "Python needs the characters of an English keyboard."
    return "\n  ".join([heading, *advice])


def _after_cell(result: Any) -> None:
    if result and isinstance(result.error_before_exec, SyntaxError):
        advice = retyping(result.info.raw_cell)
        if advice:
            print(advice)


def advise_in_jupyter() -> None:
    """Give the advice under a cell that Python cannot read, where no check can run."""
    get_ipython = getattr(builtins, "get_ipython", None)
    if get_ipython:
        get_ipython().events.register("post_run_cell", _after_cell)
