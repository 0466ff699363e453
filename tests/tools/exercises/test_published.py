"""The answers of the listed pages go out, and no others."""

import pytest

from tests.tools.exercises.editions import (
    NOTEBOOK,
    PRIVATE,
    PUBLIC,
    append,
    write_edition,
)
from tools.exercises import ANSWERS, published_answers
from tools.notebooks import NotebookFault
from tools.wheel import KIT, PROJECT, packed_files

ALWAYS = {"__init__.py", "py.typed"}


@pytest.fixture
def root(tmp_path):
    return write_edition(tmp_path)


def published(root):
    return {path.name for path in published_answers(root)} - ALWAYS


def test_private_and_stray_files_stay_even_if_half_written(root):
    for name in ["selftest_z.py.bak", "selftest_z copy.py", "selftest_z_old.py"]:
        append(root / ANSWERS / name, "EXERCISES = {}")
    append(root / PRIVATE, "def half(")
    append(root / NOTEBOOK, "{")
    assert published(root) == {"selftest_z.py"}


@pytest.mark.parametrize(
    "statement",
    [
        "import coursekit_answers._first",
        "from coursekit_answers import _first",
        "from coursekit_answers._first import name",
        "from . import _first",
        "from ._first import name",
    ],
)
def test_helpers_go_along_only_if_a_published_file_imports_them(root, statement):
    append(root / PUBLIC, f"def later():\n    {statement}")
    append(root / ANSWERS / "_first.py", "def later():\n    from . import _second")
    append(root / ANSWERS / "_second.py", "def later():\n    from . import _first")
    append(root / PRIVATE, "from . import _third")
    append(root / ANSWERS / "_third.py", "")
    assert published(root) == {"selftest_z.py", "_first.py", "_second.py"}


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('EXERCISES["Z.3"] = EXERCISES["Z.1"]', "selftest_z.py .* answer to Z.3"),
        ("def later():\n    from . import selftest_h", "selftest_h.py .* H.1, H.2"),
        ("def half(", r"(?s)Mend .*selftest_z.py.*line \d+.*SyntaxError"),
        ('EXERCISES["Z.2"] = 17', "write the entry Z.2 of EXERCISES as"),
    ],
)
def test_a_file_that_would_leak_or_fail_is_refused(root, code, advice):
    append(root / PUBLIC, code)
    with pytest.raises(NotebookFault, match=advice):
        published_answers(root)


def test_no_stray_file_of_the_kit_is_packed(root):
    ours = ["search.py", "copying.py", "data/co2.csv", "data/our class.csv"]
    strays = ["search.py.bak", "search.py~", "search copy.py", "search-Copy1.py"]
    strays += ["search (1).py", "search 2.py", "data/co2.old.csv", "data/.DS_Store"]
    strays += ["data/co2.csv.bak", "data copy/co2.csv", "__pycache__/search.pyc"]
    for name in ours + strays:
        (root / KIT / name).parent.mkdir(parents=True, exist_ok=True)
        (root / KIT / name).touch()
    expected = [root / name for name in PROJECT] + [root / KIT / name for name in ours]
    assert set(packed_files(root, answers=False)) == set(expected)
