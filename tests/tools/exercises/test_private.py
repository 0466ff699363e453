"""An instructor's own exercises, by the commands, in a copy of the checkout."""

import io
import sys
import zipfile

import pytest

from tests.checkout import copy_checkout, run_in
from tests.tools.exercises.editions import (
    NOTEBOOK,
    PAGE,
    PRIVATE,
    PUBLIC,
    TEMPLATE,
    append,
    edit,
    write_edition,
)
from tools.wheel import PROJECT

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(tmp_path):
    copy_checkout(write_edition(tmp_path), "src/coursekit", "tools", *PROJECT)
    for name in ["__init__.py", "py.typed"]:
        copy_checkout(tmp_path, f"src/coursekit_answers/{name}")
    return tmp_path


def run(copy, tool, *arguments):
    return run_in(copy, sys.executable, "-m", f"tools.{tool}", *arguments)


def test_the_template_is_written_once_and_passes_as_it_is(copy):
    (copy / NOTEBOOK).unlink()
    append(copy / PRIVATE, "# mine")
    assert run(copy, "exercises")[0] == 0
    assert "# mine" in (copy / PRIVATE).read_text("utf-8")
    status, log = run(copy, "refresh", NOTEBOOK)
    assert status == 0, log
    template = (TEMPLATE / "my-exercises.ipynb").read_text("utf-8")
    assert (copy / NOTEBOOK).read_text("utf-8") == template


def test_handouts_hold_nothing_private_and_no_solution_that_fails(copy):
    edit(copy / NOTEBOOK, "starter-1", "q):", "q")
    append(copy / PRIVATE, "def half(")
    status, log = run(copy, "handouts")
    assert status == 0, log
    folder = copy / "handouts/notebooks"
    assert [path.name for path in folder.glob("book/*")] == ["page.ipynb"]
    assert f" {PAGE}\n" in (folder / "README.md").read_text("utf-8")
    [wheel] = folder.glob("*.whl")
    packed = zipfile.ZipFile(io.BytesIO(wheel.read_bytes())).namelist()
    assert [f"src/{name}" for name in packed if "selftest" in name] == [PUBLIC]

    edit(copy / PAGE, "solution-2", "17", "18")
    status, log = run(copy, "handouts")
    assert status == 1 and "The solution to Z.2 fails its check" in log
    assert "Traceback" not in log
