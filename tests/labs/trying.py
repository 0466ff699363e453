"""Change a lab as its text tells the reader to, and run it.

chapterNN.py lists in `TRIES` each change that the text asks for, with what it says
will happen.
"""

import contextlib
import functools
import importlib.util
import io
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from coursekit._base.pictures import screen
from tools.contents import chapter_number

SEED = re.compile(r"^seed = (\d+)", re.MULTILINE)
SEEDS = (0, 1, 2)


class Try(NamedTuple):
    number: int  # in the text, which may ask for several runs
    edits: dict[str, str]  # each piece of the lab, and what the reader puts there
    claim: Callable  # asserts the outcome, given the lab's names after and before


def tries_of(lab):
    name = f"tests.labs.chapter{chapter_number(lab.path.stem):02}"
    if not importlib.util.find_spec(name):
        return []
    return importlib.import_module(name).TRIES


def edited(code, edits):
    for old, new in edits.items():
        assert code.count(old) == 1, f"`{old}` must stand once in the lab."
        code = code.replace(old, new)
    return code


def with_seed(code, seed):
    """Shift the lab's seed, so that a reader's other seed stays another one."""
    return SEED.sub(lambda line: f"seed = {int(line[1]) + seed}", code)


@functools.lru_cache(maxsize=16)
def run(code):
    """Return a lab's names, with its `printed` text and the pictures `drawn`."""
    names = {"__name__": "__main__"}
    drawn = []
    token = screen.set(drawn.append)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(code, names)
    finally:
        screen.reset(token)
    return SimpleNamespace(**names | {"printed": output.getvalue(), "drawn": drawn})
