"""Make a reader's Python, which has some packages and lacks all the others."""

import shutil
import subprocess
import sys
import venv
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def with_dependencies(names):
    """Return the installed packages of these names, and all that they need."""
    found = set()
    waiting = [Requirement(name) for name in names]
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        for extra in ["", *wanted.extras]:
            if (name, extra) in found:
                continue
            found.add((name, extra))
            for line in distribution(name).requires or []:
                needed = Requirement(line)
                if needed.marker is None or needed.marker.evaluate({"extra": extra}):
                    waiting.append(needed)
    return [distribution(name) for name in {name for name, _ in found}]


def python_with(folder, *names):
    """Make a virtual environment with these packages, and return its Python.

    They are copied from this one, already compiled: pip would take ten times as long.
    """
    venv.create(folder, symlinks=True)
    for package in with_dependencies(["pip", *names]):
        for file in package.files:
            source = Path(file.locate()).resolve()
            place = source.relative_to(Path(sys.prefix).resolve())
            if place.parts[0] != "bin" and source.exists():  # scripts name their Python
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(source, folder / place)
    return folder / "bin/python"


def pip(python, *arguments):
    return subprocess.check_output([python, "-m", "pip", *arguments], text=True)
