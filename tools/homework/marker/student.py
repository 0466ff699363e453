"""The process in which a student's cells run, as they would in Jupyter."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from coursekit import exercises
from coursekit._base.pictures import screen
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

    def _watch(self, answer: Callable[..., Any], *arguments: Any) -> Any:
        watched = Watched(answer, partial(forbidden_call, self.forbidden))
        result = watched(*arguments)
        if watched.found:
            raise ForbiddenCall(watched.found)
        return result

    def verdict(self, answer: Any, reveal: bool = False) -> str:
        if self.forbidden and callable(answer):
            answer = partial(self._watch, answer)
        self.submit(answer)
        return "received."


def _run(shell: InteractiveShell, cell: str) -> str:
    result = shell.run_cell(cell)
    error = result.error_before_exec or result.error_in_exec
    return "\n  ".join(raised(error)) if error else ""


def begin(
    shell: Shell, number: str, forbidden: list[str], submit: Callable[[Any], None]
) -> Callable[[str], str]:
    """Lead `check` to `submit`. Return a function that runs a cell, for its error."""
    submission = Submission(forbidden, submit)
    elsewhere = Submission([], lambda answer: None)
    vars(checking)["find"] = lambda asked: submission if asked == number else elsewhere
    sys.modules["examples"] = exercises  # the homework imports `check` from there
    return partial(_run, shell)


def main() -> None:
    # The pipes get other numbers, so that `print` and `input` do not reach them.
    channel = Channel(open(os.dup(0), "rb"), open(os.dup(1), "wb"))  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    screen.set(lambda picture: None)  # nobody looks, and Matplotlib is slow to start
    channel.lend(partial(begin, shell))
    put_up_fence()
    channel.say_ready()
    channel.serve()
