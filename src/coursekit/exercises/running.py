"""Run a reader's answer as the site does: after its set-up, and with nothing else."""

import ast
import io
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

from coursekit.exercises.checking import verdicts
from coursekit.exercises.keyboard import retyping
from coursekit.exercises.wording import CORRECT, TOO_DEEP, readers_frames

MOST_STEPS = 8  # of a traceback
ADVICE = {
    ModuleNotFoundError: "On the site, Python has only NumPy and the kit, and draws "
    "no plots. For other packages, run the chapter in Jupyter.",
    RecursionError: TOO_DEEP,
    EOFError: "There is no keyboard input here. Write the value in your code.",
}


class Output(io.TextIOBase):
    """Pass text on at once, since Stop may end Python at any moment."""

    def __init__(self, send: Callable[[str], object]) -> None:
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
    lines += traceback.format_exception_only(error)
    if isinstance(error, SyntaxError):
        lines.append(retyping(code))
    lines.append(ADVICE.get(type(error), ""))
    return "".join(lines).rstrip()


def run_answer(number: str, setup: str, code: str, send: Callable[[str], Any]) -> bool:
    """Run `code`, pass what it prints to `send`, and say if it solved the exercise."""
    output = Output(send)
    namespace = {"__name__": "__main__"}
    verdicts.clear()
    try:
        with _leaving_no_trace(), redirect_stdout(output), redirect_stderr(output):
            _execute(setup, "the set-up", namespace)
            _execute(code, "your answer", namespace)
        if number not in verdicts:
            output.say(
                f'There is no verdict, because check("{number}", …) did not run.'
            )
    except BaseException as error:  # exit() too must leave Python running
        output.say(_report(error, code))
    return verdicts.get(number) == CORRECT
