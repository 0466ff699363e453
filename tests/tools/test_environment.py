"""`make` finds a suitable Python or says what to install, and the pins install."""

import os
import re
import shutil
import subprocess

import pytest

from tests.checkout import BIN, copy_checkout, run_in
from tools.notebooks import ROOT

SCRIPT = (ROOT / "tools/environment.sh").read_text("utf-8")
VERSIONS = re.search(r'VERSIONS="(.+)"', SCRIPT)[1].split()
PLATFORMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
# Answers what the script asks of a Python, and notes each call of pip.
STAND_IN = """\
#!/bin/sh
case "$*" in
    *version_info*) echo {version} ;;
    *ensurepip*) {ensurepip} ;;
    "-m venv --clear .venv")
        rm -rf .venv && mkdir -p .venv/bin && touch .venv/pyvenv.cfg
        cp "$0" .venv/bin/python && cp "$0" .venv/bin/pip ;;
    "-m pip install"*) echo {version} >> installs ;;
    *) exit 1 ;;
esac
"""


class Machine:
    """A checkout on a computer that has only the Pythons that a test installs."""

    def __init__(self, folder):
        (folder / "tools").mkdir()
        files = ["Makefile", "pyproject.toml", "requirements.txt"]
        self.root = copy_checkout(folder, *files, "tools/environment.sh")
        self.programs = folder / "programs"
        self.programs.mkdir()
        for name in ["make", "sh", "rm", "mkdir", "cp", "touch"]:
            (self.programs / name).symlink_to(shutil.which(name))

    def install(self, name, version, ensurepip="true", folder=None):
        path = (folder or self.programs) / name
        path.write_text(STAND_IN.format(version=version, ensurepip=ensurepip))
        path.chmod(0o755)

    def make(self, *arguments):
        """Return what make complains of, or None if it succeeds."""
        done = subprocess.run(
            ["make", ".venv/installed", *arguments],
            cwd=self.root,
            env={"PATH": str(self.programs)},
            capture_output=True,
            text=True,
        )
        if done.returncode == 0:
            return None
        [complaint, _from_make] = done.stderr.splitlines()
        return complaint

    def installs(self):
        return (self.root / "installs").read_text().split()


@pytest.fixture
def machine(tmp_path):
    if os.name != "posix":
        pytest.skip("On Windows the README gives commands without make.")
    return Machine(tmp_path)


@pytest.mark.parametrize("default", ["3.9", "3.15"])
def test_one_line_says_what_to_install_and_a_retry_finds_it(machine, default):
    machine.install("python3", default)
    assert "needs Python 3.11 to 3.14" in machine.make()
    machine.install("python3.12", "3.12")
    assert machine.make() is None
    assert machine.make() is None
    assert machine.installs() == ["3.12"]


def test_an_environment_with_an_unsuitable_python_is_replaced(machine):
    machine.install("python3", "3.12")
    machine.make()
    machine.install("python", "3.9", folder=machine.root / ".venv/bin")
    assert machine.make() is None
    assert machine.installs() == ["3.12", "3.12"]


def test_a_named_python_is_obeyed_or_refused(machine):
    machine.install("python3", "3.11")
    machine.install("newer", "3.13")
    machine.install("older", "3.9")
    for arguments in [(), ("PYTHON=newer",), ("PYTHON=newer",), ()]:
        assert machine.make(*arguments) is None
    for name in ["older", "missing"]:
        assert f"PYTHON={name} is not Python 3.11" in machine.make(f"PYTHON={name}")
    assert machine.installs() == ["3.11", "3.13"]


def test_debians_missing_package_is_named(machine):
    machine.install("python3", "3.11", ensurepip="false")
    assert "python3.11-venv" in machine.make()


def pins():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    return [line for line in lines if "==" in line]


@pytest.mark.slow
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_pin_has_a_wheel(platform, tmp_path):
    (tmp_path / "pins.txt").write_text("\n".join(pins()))
    for version in VERSIONS:
        status, log = run_in(
            tmp_path,
            *[BIN / "uv", "pip", "compile", "pins.txt", "--only-binary=:all:"],
            *[f"--python-platform={platform}", f"--python-version={version}"],
            *[f"--python={BIN / 'python'}", "--no-deps", "--quiet"],
        )
        assert status == 0, f"Python {version}. Cap it in pyproject.toml:\n{log}"


def test_binders_own_notebook_is_replaced_by_one_that_suits_our_jupyterlab():
    names = {pin.partition("==")[0] for pin in pins()}
    assert {"jupyterlab", "notebook"} <= names
