"""Call functions that stay in another process, through a pair of pipes."""

import json
from typing import IO, Any

import numpy as np

from coursekit.exercises.wording import raised

from .values import Function, decode, encode

LONGEST_MESSAGE = 50_000_000  # bytes


class Broken(BaseException):
    """The other process has ended, or sent nonsense. No `except Exception` hides it."""


def _error(name: str, words: str, shown: str) -> Exception:
    """Imitate the other process's error. A slip is recognized by its `repr`."""
    kind = type(name, (Exception,), {"__repr__": lambda self: shown})
    return kind(words)


def _overwrite(ours: Any, theirs: Any) -> None:
    """Change an argument as the other process changed its copy."""
    if isinstance(ours, np.ndarray):
        ours.resize(theirs.shape, refcheck=False)
        ours[...] = theirs
    elif isinstance(ours, list):
        ours[:] = theirs
    elif isinstance(ours, dict | set):
        ours.clear()
        ours.update(theirs)
    elif isinstance(ours, tuple):
        for item, changed in zip(ours, theirs):
            _overwrite(item, changed)


class Channel:
    """One end. Functions among the arguments and results can be called in turn."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self.incoming = incoming
        self.outgoing = outgoing
        self.lent: list[Function] = []

    def lend(self, function: Function) -> int:
        self.lent.append(function)
        return len(self.lent) - 1

    def borrow(self, number: int, name: str) -> Function:
        def function(*arguments: Any) -> Any:
            self._send("call", number, encode(arguments, self.lend))
            result = self.serve(arguments)
            if isinstance(result, Exception):
                raise result
            return result

        function.__name__ = name
        return function

    def say_ready(self) -> None:
        """End the other side's first `serve`."""
        self._send("return", encode(None), [])

    def _send(self, *message: object) -> None:
        try:
            self.outgoing.write(json.dumps(message).encode() + b"\n")
            self.outgoing.flush()
        except OSError:
            raise Broken from None

    def _answer(self, function: Function, arguments: tuple[Any, ...]) -> None:
        before = [encode(argument) for argument in arguments]
        try:
            result = encode(function(*arguments), self.lend)
        except (Exception, SystemExit) as error:
            first, *rest = raised(error)
            words = "\n  ".join([first.partition(": ")[2], *rest])
            self._send("raise", type(error).__name__, words, repr(error))
            return
        after = [encode(argument) for argument in arguments]
        changes = [(i, after[i]) for i in range(len(after)) if after[i] != before[i]]
        self._send("return", result, changes)

    def serve(self, arguments: tuple[Any, ...] = ()) -> Any:
        """Answer calls until ours, with `arguments`, gives its value or error."""
        while True:
            try:
                match json.loads(self.incoming.readline(LONGEST_MESSAGE)):
                    case ["call", number, given]:
                        self._answer(self.lent[number], decode(given, self.borrow))
                    case ["raise", name, str(words), str(shown)]:
                        return _error(name, words, shown)
                    case ["return", result, changes]:
                        for i, changed in changes:
                            _overwrite(arguments[i], decode(changed))
                        return decode(result, self.borrow)
                    case _:
                        raise Broken
            except Exception as error:
                raise Broken from error
