"""A copy of the checkout that a test may change, and commands run in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.notebooks import ROOT

BIN = Path(sys.executable).parent


def copy_checkout(target, *parts):
    for part in parts:
        if (ROOT / part).is_dir():
            skipped = shutil.ignore_patterns("__pycache__", "*.egg-info", ".*")
            shutil.copytree(ROOT / part, target / part, ignore=skipped)
        else:
            shutil.copy(ROOT / part, target / part)
    return target


def run_in(copy, *command):
    """Run a command with the copy's own kit. Return its exit status and its output."""
    inherited = {n: v for n, v in os.environ.items() if not n.startswith("PYTEST_")}
    done = subprocess.run(
        command,
        cwd=copy,
        env=inherited | {"PYTHONPATH": str(copy / "src"), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return done.returncode, done.stdout


def make_in(copy, *arguments):
    """Run make with this environment, in place of a new one."""
    installed = ["-o", ".venv/installed", "-o", ".venv/installed-dev", f"BIN={BIN}"]
    return run_in(copy, "make", *installed, *arguments)
