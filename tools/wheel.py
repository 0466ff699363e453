"""Build the kit as a wheel, for readers who do not have the repository."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.exercises import ANSWERS, published_answers
from tools.notebooks import ROOT

BUILD = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
KIT = "src/coursekit"
PACKAGES = [KIT, ANSWERS]
PROJECT = ["pyproject.toml", "README.md", "LICENSE"]
# Hidden files, caches, and what editors and file managers call their copies.
STRAY = re.compile(
    r"^[.#]|^__pycache__$|~$|\.(bak|old|orig|tmp)\b|[ -]copy|\(\d+\)| \d+(\.|$)",
    re.IGNORECASE,
)


def packed_files(root: Path, answers: bool) -> list[Path]:
    """Return the files from which the wheel is built."""
    files = [root / name for name in PROJECT]
    for path in sorted((root / KIT).rglob("*")):
        is_stray = any(STRAY.search(part) for part in path.relative_to(root).parts)
        if path.is_file() and not is_stray:
            files.append(path)
    if answers:
        files += published_answers(root)
    return files


def build_wheel(root: Path = ROOT, answers: bool = True) -> tuple[str, bytes]:
    """Return the wheel's file name and content. The same kit gives the same bytes.

    It holds the answers of the pages in _toc.yml, or none at all.
    """
    with TemporaryDirectory() as name:
        # From a copy, since setuptools would also pack what an earlier build left.
        copy = Path(name)
        (copy / ANSWERS).mkdir(parents=True)
        (copy / ANSWERS / "__init__.py").touch()  # the checker imports the package
        for file in packed_files(root, answers):
            target = copy / file.relative_to(root)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)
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
