"""Run a command that starts a server and opens the reader's browser."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

PATIENCE = 120  # seconds
# Stands in for the reader's browser, and writes down the address that it is given.
BROWSER = "import pathlib, sys; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])"


@contextlib.contextmanager
def launched(command, folder, variables):
    """Yield the address that the command opens, and afterwards end the command."""
    with TemporaryDirectory() as private:
        opened = Path(private, "opened.txt")
        opened.touch()
        opener = shlex.join([sys.executable, "-c", BROWSER, str(opened), "%s"])
        log = Path(private, "log.txt")
        with log.open("w") as output:
            server = subprocess.Popen(
                command,
                cwd=folder,
                env=os.environ | variables | {"BROWSER": opener},
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while not opened.read_text():
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield opened.read_text()
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGTERM)  # it may be a child of make
            server.wait(60)
