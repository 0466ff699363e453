"""Listed and private exercises are found, and a malformed one says what to mend."""

import shutil

import nbformat
import pytest

from tests.tools.exercises.editions import NOTEBOOK, PAGE, edit, write_edition
from tools.exercises import exercises, exercises_in, listed_exercises
from tools.notebooks import NotebookFault, read

CHECK = 'check("H.1", farthest)'


@pytest.fixture
def root(tmp_path):
    return write_edition(tmp_path)


def test_a_private_exercise_is_found_but_not_listed(root):
    assert list(listed_exercises(root)) == ["Z.1", "Z.2"]
    assert list(exercises(root)) == ["H.1", "H.2", "Z.1", "Z.2"]
    assert exercises(root)["H.2"].statement.startswith("Two predictions by hand\n")


def test_a_copy_of_a_page_replaces_none_of_its_exercises(root):
    shutil.copy(root / PAGE, root / "book/page-Copy1.ipynb")
    assert listed_exercises(root)["Z.1"].path == root / PAGE
    with pytest.raises(
        NotebookFault, match=r"Copy1.ipynb and .*page.ipynb have .* Z.1"
    ):
        exercises(root)


@pytest.mark.parametrize(
    ("cell", "old", "new", "advice"),
    [
        ("statement-1", "### H.1", "## H.1", "the heading `### H.1 Title`"),
        ("statement-1", "*Easy", "*Simple", "write the level of H.1"),
        ("setup-1", "setup", None, "`setup` just above the starter of H.1"),
        ("setup-2", "H.2", "H.1", "the line `# Set-up for H.2`"),
        ("setup-1", "import numpy as np", "%time 1", "line 2 of .* begin with %"),
        ("starter-1", "q):", "q)", "line 1 of .*`def farthest.*expected ':'"),
        ("starter-1", "exercise", None, "`# Set-up for H.1` is part of no exercise"),
        ("starter-1", CHECK, "", "in one call such as"),
        ("starter-1", '"H.1"', "1.5", "in one call such as"),
        ("starter-1", CHECK, f"{CHECK}\nprint(1)", "in one call such as"),
        ("starter-1", "farthest)", "farthest, reveal=True)", "pass only that name"),
        ("starter-2", ", predictions", ", {}", "give the answer a name"),
        ("solution-1", "solution", None, "just below the starter of H.1"),
        ("solution-2", '"H.2"', '"H.1"', r'End it in check\("H.2"'),
    ],
)
def test_a_malformed_exercise_says_what_to_mend(root, cell, old, new, advice):
    edit(root / NOTEBOOK, cell, old, new)
    with pytest.raises(NotebookFault, match=f"^In my-exercises.ipynb, .*{advice}"):
        exercises_in(root / NOTEBOOK)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (lambda cells: cells[:-1], "just below the starter of H.2"),
        (lambda cells: cells + cells[1:5], "renumber one of the two exercises H.1"),
        (lambda cells: cells + cells[4:5], "`# Solution to H.1` is part of no"),
    ],
)
def test_missing_and_repeated_cells_are_refused(root, change, advice):
    notebook = read(root / NOTEBOOK)
    cells = change(notebook.cells)
    notebook.cells = [{**cell, "id": f"cell-{i}"} for i, cell in enumerate(cells)]
    nbformat.write(nbformat.from_dict(notebook), root / NOTEBOOK)
    with pytest.raises(NotebookFault, match=advice):
        exercises_in(root / NOTEBOOK)


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"<<<<<<< HEAD", b"\xff"])
def test_a_damaged_private_notebook_is_named_and_spoils_no_page(root, content):
    (root / NOTEBOOK).write_bytes(content)
    assert list(listed_exercises(root)) == ["Z.1", "Z.2"]
    with pytest.raises(NotebookFault, match="my-exercises.ipynb cannot be read"):
        exercises(root)
