"""Build the kit as a wheel, for readers who do not have the repository."""

import os
import shutil
import tomllib
from pathlib import Path
from subprocess import PIPE, STDOUT, run
from sys import executable
from tempfile import TemporaryDirectory

from tools.notebooks import ROOT

BUILD = [executable, "-m", "build", "--wheel", "--no-isolation"]
PACKAGES = ["src/coursekit", "src/coursekit_answers"]
PROJECT = ["pyproject.toml", "README.md", "LICENSE"]
INSTRUCTIONS = """\
# Neighbors and Neurons

You need Python 3.11 or later. Open a terminal in this folder, and run three lines.
Next time, run only the last one.

On Linux or macOS:

    python3 -m venv .venv
    .venv/bin/pip install -r requirements.txt
    .venv/bin/jupyter lab --notebook-dir=. {notebook}

On Windows, with this folder at a short path such as `C:\\course`:

    py -m venv .venv
    .venv\\Scripts\\pip install -r requirements.txt
    .venv\\Scripts\\jupyter lab --notebook-dir=. {notebook}
"""


def build_wheel(root: Path = ROOT) -> tuple[str, bytes]:
    """Return the wheel's file name and content. The same kit gives the same bytes."""
    with TemporaryDirectory() as name:
        # From a copy, since setuptools would also pack what an earlier build left.
        copy, leftovers = Path(name), shutil.ignore_patterns("__pycache__", ".*")
        for package in PACKAGES:
            shutil.copytree(root / package, copy / package, ignore=leftovers)
        for file in PROJECT:
            shutil.copy(root / file, copy)
        undated = os.environ | {"SOURCE_DATE_EPOCH": "1000000000"}
        done = run(BUILD, cwd=copy, env=undated, stdout=PIPE, stderr=STDOUT)
        if done.returncode:
            raise RuntimeError(f"The kit's wheel failed:\n{done.stdout.decode()}")
        [wheel] = copy.glob("dist/*.whl")
        return wheel.name, wheel.read_bytes()


def table_packages(root: Path = ROOT) -> list[str]:
    """Return what chapter 18 needs besides the kit."""
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    return project["optional-dependencies"]["tables"]


def kit_files(extras: bool, root: Path = ROOT) -> dict[str, bytes]:
    """Return the wheel, and a requirements.txt that installs it with JupyterLab."""
    name, wheel = build_wheel(root)
    needed = [f"./{name}", "jupyterlab", *(table_packages(root) if extras else [])]
    return {name: wheel, "requirements.txt": "\n".join([*needed, ""]).encode()}


def instructions(notebook: str) -> dict[str, bytes]:
    """Return a README that says how to install `kit_files` and open a notebook."""
    return {"README.md": INSTRUCTIONS.format(notebook=notebook).encode()}
