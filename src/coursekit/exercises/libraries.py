"""Tell a library's code from the reader's own."""

import sys
from functools import cache
from pathlib import Path
from types import FrameType

_KNOWN = {*sys.stdlib_module_names, "coursekit", "coursekit_answers", "numpy"}
_INSTALLED = {"site-packages", "dist-packages"}


@cache
def is_library(module: str | None) -> bool:
    """Say whether the module of this name is Python's, ours or an installed one."""
    package = str(module).partition(".")[0]
    if package == "__main__":  # a notebook, though an installed program runs it
        return False
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return package in _KNOWN or not _INSTALLED.isdisjoint(Path(file).parts)


def in_library(frame: FrameType) -> bool:
    """Say whether a running function is a library's."""
    return is_library(frame.f_globals.get("__name__"))
