"""Call npm and pip, which a machine may lack, or which may have no network."""

from collections.abc import Sequence
from pathlib import Path

from web.glue import programs

QUOTED = 300  # characters from the end of a program's complaint


class Unavailable(Exception):
    """Something that Python in the page needs cannot be had on this machine."""


def call(name: str, command: Sequence[str | Path], folder: Path) -> None:
    done = programs.run(command, folder)
    if done.returncode:
        complaint = " ".join(done.stderr.split())
        raise Unavailable(f"{name} failed: {complaint[-QUOTED:]}")
