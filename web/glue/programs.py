"""Run another program, and read what it prints in the same way in every locale."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path


def run(
    command: Sequence[str | Path], folder: Path
) -> subprocess.CompletedProcess[str]:
    """Run `command` in `folder`, and return its status and its output."""
    return subprocess.run(
        command,
        cwd=folder,
        # Node and git write UTF-8 anyway, but pip would follow the locale.
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",  # the messages of Windows itself are in its code page
    )
