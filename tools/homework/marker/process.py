"""Start the student's process, and stop it if it takes too much time or memory."""

import os
import site
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import psutil

from .channel import Broken, Channel
from .values import Function

START = (
    "import sys; sys.path[:0] = sys.argv[1:2]; sys.path += sys.argv[2:]; "
    "from marker.student import main; main()"
)
ENDED = "The code ended Python, or gave a result of over 50 MB."


class Stopped(Exception):
    """The student's code did not come to its end. The message says why."""


def _start(folder: str) -> psutil.Popen:
    own_packages = Path(__file__).parents[1]
    # Without -S, an editable install would bring the book's own answers along.
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", START]
    homes = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "IPYTHONDIR", "MPLCONFIGDIR"]
    variables = dict.fromkeys(homes, folder) | {
        "MPLBACKEND": "agg",
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),  # Windows needs it
    }
    return psutil.Popen(
        [*command, own_packages, *site.getsitepackages()],
        cwd=folder,
        env=variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        bufsize=-1,
    )


def _watch(
    process: psutil.Popen, seconds: float, gigabytes: float, reasons: list[str]
) -> None:
    deadline = time.monotonic() + seconds
    with suppress(psutil.Error):
        while process.is_running() and not reasons:
            time.sleep(0.1)
            # On Windows, an environment's python.exe starts the real one.
            family = [process, *process.children(recursive=True)]
            memory = sum(member.memory_info().rss for member in family)
            if memory > gigabytes * 2**30:
                reasons.append(f"The code was stopped at {gigabytes:g} GB of memory.")
            elif time.monotonic() > deadline:
                reasons.append(f"The code was stopped after {seconds:g} seconds.")
        process.kill()


@contextmanager
def students_process(seconds: float, gigabytes: float) -> Iterator[Function]:
    """Yield `student.begin`, less its first argument. It may raise `Stopped`."""
    reasons: list[str] = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        process = _start(folder)
        channel = Channel(process.stdout, process.stdin)
        try:
            channel.serve()  # it returns once the process is ready
        except Broken:
            raise RuntimeError("The student's Python did not start.") from None
        watch = partial(_watch, process, seconds, gigabytes, reasons)
        Thread(target=watch, daemon=True).start()
        try:
            yield channel.borrow(0, "begin")
        except Broken:
            raise Stopped(reasons[0] if reasons else ENDED) from None
        finally:
            with suppress(psutil.Error):
                process.kill()
            process.wait()
