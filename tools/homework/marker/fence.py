"""Keep a student's Python away from the answers, the marks and the other hand-ins.

This is an audit hook and no sandbox: code that calls the system directly gets past it.
"""

import os
import sys
from pathlib import Path
from typing import Any

REFUSED = {
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.kill",
    "os.killpg",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "socket.connect",
    "socket.sendto",
    "sqlite3.connect",
    "subprocess.Popen",
}
# How many of each event's first arguments are paths that it changes.
CHANGING = {
    "os.chmod": 1,
    "os.link": 2,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.symlink": 2,
    "os.truncate": 1,
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


def put_up_fence() -> None:
    """From now on, allow only the working folder, and reading Python's packages."""
    own = [Path.cwd().resolve(), Path(os.devnull).resolve()]
    packages = [Path(entry).resolve() for entry in sys.path]

    def allow(name: Any, folders: list[Path]) -> None:
        if isinstance(name, int):  # a file that is open already
            return
        path = Path(os.fsdecode(name)).resolve()
        is_inside = any(path.is_relative_to(folder) for folder in folders)
        if not is_inside or "coursekit_answers" in path.parts:
            raise PermissionError(f"An answer that is being marked cannot use {name}.")

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in REFUSED:
            raise PermissionError(f"An answer that is being marked cannot use {event}.")
        if event == "open":
            name, _, flags = arguments
            allow(name, own if flags & WRITING else own + packages)
        for name in arguments[: CHANGING.get(event, 0)]:
            allow(name, own)

    sys.addaudithook(audit)
