"""Shorten the reader's own names, and keep them different."""

from os.path import commonprefix

from ..state import LONGEST_NAME

START = 14  # characters that stay before a cut in the middle
CONTEXT = 8  # characters that stay before the first difference


def short(text: str, longest: int = LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else text[: longest - 1] + "…"


def quoted(text: str) -> str:
    return f"“{short(text)}”"


def distinct(names: list[str]) -> list[str]:
    """Return short names, each with the place at which it differs from the others."""
    found: list[str] = []
    for i, name in enumerate(names):
        others = names[:i] + names[i + 1 :]
        alike = max((len(commonprefix([name, other])) for other in others), default=0)
        if len(name) > LONGEST_NAME and alike > LONGEST_NAME - CONTEXT:
            name = f"{name[:START]}…{name[alike - CONTEXT :]}"
        name = short(name)
        while name in found:
            name = f"{short(name, LONGEST_NAME - 4)} ({i + 1})"
            i += 1
        found.append(name)
    return found
