"""Run a reader's code as the site does: after its set-up, and with nothing else."""

import ast
import io
import itertools
import json
import linecache
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TypeAlias

import numpy as np

from coursekit._base.limits import check_size
from coursekit._base.pictures import Picture, screen
from coursekit.exercises.checking import verdicts
from coursekit.exercises.keyboard import retyping
from coursekit.exercises.wording import CORRECT, TOO_DEEP, readers_frames

MOST_STEPS = 8  # of a traceback
ADVICE = {
    ModuleNotFoundError: "On the site, Python has only NumPy and the kit. For other "
    "packages, run the chapter in Jupyter.",
    NameError: "A box does not know the names from the rest of its page.",
    RecursionError: TOO_DEEP,
    EOFError: "There is no keyboard input here. Write the value in your code.",
}
# Errors that come from a wish to draw: an unknown name, or a call as for Matplotlib.
WISH_TO_DRAW = re.compile(
    r"(named?|module) '(matplotlib|pylab|plt|seaborn|plotly|draw)\b"
    r"|'coursekit\.(draw|notebook)\b"
    r"|%matplotlib"
    r"|TypeError: (curves|points|pictures|bars)\(\)"
)
HOW_TO_DRAW = """\
The site has no Matplotlib. To draw, write `from coursekit import draw`. Then each of \
these calls shows a picture by itself, and help(draw.curves) lists its options:
    draw.curves(x, y)
    draw.curves(x, {"one name": y1, "another": y2})
    draw.points(X, y, model=model)
    draw.pictures(images)
    draw.bars(names, values)"""

Send: TypeAlias = Callable[[str], object]


class Output(io.TextIOBase):
    """Pass text on at once, since Stop may end Python at any moment."""

    def __init__(self, send: Send) -> None:
        self.send = send
        self.line_is_open = False

    def write(self, text: str) -> int:
        if text:
            self.send(text)
            self.line_is_open = not text.endswith("\n")
        return len(text)

    def say(self, text: str) -> None:
        """Write on a line of its own."""
        if self.line_is_open:
            text = "\n" + text
        self.write(text + "\n")


@contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """Undo a slip such as `np.random.seed = 0`, which would spoil every later run."""
    ours = [name for name in sys.modules if name.startswith(("numpy", "coursekit"))]
    before = {name: dict(vars(sys.modules[name])) for name in ours}
    with np.errstate(), np.printoptions():
        try:
            yield
        finally:
            for name in ours:
                vars(sys.modules[name]).update(before[name])


@contextmanager
def _sending_pictures(show: Send) -> Iterator[None]:
    counts = itertools.count(1)

    def receive(picture: Picture) -> None:
        check_size(next(counts), "pictures in one run")
        show(json.dumps(picture))

    token = screen.set(receive)
    try:
        yield
    finally:
        screen.reset(token)


def _execute(source: str, name: str, namespace: dict[str, Any]) -> None:
    """Run code as Jupyter runs a cell, which shows the value of its last line."""
    # A traceback reads its lines from this cache.
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    tree = ast.parse(source, name)
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, name, "exec"), namespace)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), name, "eval"), namespace)
        if value is not None:
            print(repr(value))


def _report(error: BaseException, code: str) -> str:
    steps = traceback.StackSummary.from_list(readers_frames(error)).format()
    lines = []
    if steps:
        lines = ["Traceback (most recent call last):\n", *steps[-MOST_STEPS:]]
    if isinstance(error, ModuleNotFoundError):
        error.__notes__ = []  # Pyodide's say how to install what the site lacks
    message = "".join(traceback.format_exception_only(error))
    lines.append(message)
    if isinstance(error, SyntaxError):
        lines.append(retyping(code))
    if WISH_TO_DRAW.search(message):
        lines.append(HOW_TO_DRAW)
    else:
        lines.append(ADVICE.get(type(error), ""))
    return "".join(lines).rstrip()


def _run(setup: str, code: str, name: str, output: Output, show: Send) -> bool:
    """Run a set-up and then `code`, and say if they came to their end."""
    namespace = {"__name__": "__main__"}
    try:
        with (
            _leaving_no_trace(),
            _sending_pictures(show),
            redirect_stdout(output),
            redirect_stderr(output),
        ):
            _execute(setup, "the set-up", namespace)
            _execute(code, name, namespace)
    except BaseException as error:  # exit() too must leave Python running
        output.say(_report(error, code))
        return False
    return True


def run_answer(
    number: str, setup: str, code: str, send: Send, show: Send = lambda picture: None
) -> bool:
    """Run `code`, and say if it solved the exercise.

    `send` gets what it prints, and `show` each picture that it draws, as JSON.
    """
    output = Output(send)
    verdicts.clear()
    ended = _run(setup, code, "your answer", output, show)
    if ended and number not in verdicts:
        output.say(f'There is no verdict, because check("{number}", …) did not run.')
    return verdicts.get(number) == CORRECT


def run_lab(code: str, send: Send, show: Send) -> bool:
    """Run a lab as `run_answer` runs an answer, and say if it came to its end."""
    return _run("", code, "the lab", Output(send), show)
