"""Build the kit as a wheel, for readers who do not have the repository."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.notebooks import ROOT

BUILD = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
PACKAGES = ["src/coursekit", "src/coursekit_answers"]
PROJECT = ["pyproject.toml", "README.md", "LICENSE"]


def build_wheel(root: Path = ROOT) -> tuple[str, bytes]:
    """Return the wheel's file name and content. The same kit gives the same bytes."""
    with TemporaryDirectory() as name:
        # From a copy, since setuptools would also pack what an earlier build left.
        copy = Path(name)
        leftovers = shutil.ignore_patterns("__pycache__", ".*")
        for package in PACKAGES:
            shutil.copytree(root / package, copy / package, ignore=leftovers)
        for file in PROJECT:
            shutil.copy(root / file, copy)
        variables = {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(
            BUILD,
            cwd=copy,
            env=os.environ | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode != 0:
            raise RuntimeError(f"The kit's wheel failed:\n{done.stdout}")
        [wheel] = copy.glob("dist/*.whl")
        return wheel.name, wheel.read_bytes()


def extra_packages(extra: str, root: Path = ROOT) -> list[str]:
    """Return what one of the extras in pyproject.toml installs besides the kit."""
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["optional-dependencies"][extra])
