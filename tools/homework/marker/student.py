"""The process in which a student's cells run, as they would in Jupyter."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from coursekit import exercises
from coursekit.exercises import checking
from coursekit.exercises.forbidding import forbidden_call
from coursekit.exercises.watching import Watched
from coursekit.exercises.wording import raised

from .channel import Channel
from .fence import put_up_fence


class ForbiddenCall(Exception):
    """The answer used something that the statement forbids."""


class Shell(InteractiveShell):
    """Passes over `!pip install` and `%matplotlib`, which would stop their cell."""

    def system(self, cmd: str) -> None:
        pass

    def enable_gui(self, gui: object = None) -> None:
        pass

    def ask_exit(self) -> None:
        raise SystemExit  # `exit()` ends only its cell


class Submission:
    """Takes an exercise's place in `check`, and passes each answer to the judge."""

    def __init__(self, forbidden: list[str], submit: Callable[[Any], None]) -> None:
        self.forbidden = forbidden
        self.submit = submit
        self.count = 0

    def _watch(self, answer: Callable[..., Any], *arguments: Any) -> Any:
        watched = Watched(answer, partial(forbidden_call, self.forbidden))
        result = watched(*arguments)
        if watched.found:
            raise ForbiddenCall(watched.found)
        return result

    def verdict(self, answer: Any, reveal: bool = False) -> str:
        self.count += 1
        if self.forbidden and callable(answer):
            answer = partial(self._watch, answer)
        self.submit(answer)
        return "received."


def _error_in(shell: InteractiveShell, cell: str) -> str:
    result = shell.run_cell(cell)
    error = result.error_before_exec or result.error_in_exec
    return "\n  ".join(raised(error)) if error else ""


def run(
    shell: Shell, task: dict[str, Any], cells: list[str], submit: Callable[[Any], None]
) -> list[str]:
    """Run the set-up and the cells, submit their answer, and return their errors."""
    submission = Submission(task["forbidden"], submit)
    elsewhere = Submission([], lambda answer: None)
    vars(checking)["find"] = lambda n: submission if n == task["number"] else elsewhere
    sys.modules["examples"] = exercises  # the homework imports `check` from there
    if error := _error_in(shell, task["setup"]):
        raise RuntimeError(f"The set-up {error}")
    errors = []
    for cell in cells:
        checks = submission.count
        before = shell.user_ns.get(task["name"], ...)
        shown_before = repr(before)
        errors.append(_error_in(shell, cell))
        # A cell that changes the starter's variable need not call `check`.
        after = shell.user_ns.get(task["name"], ...)
        is_changed = after is not before or repr(after) != shown_before
        if is_changed and submission.count == checks:
            submission.verdict(after)
    return [error for error in errors if error]


def main() -> None:
    # The pipes get other numbers, so that `print` and `input` do not reach them.
    channel = Channel(open(os.dup(0), "rb"), open(os.dup(1), "wb"))  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    channel.lend(partial(run, shell))
    put_up_fence()
    channel.say_ready()
    channel.serve()
