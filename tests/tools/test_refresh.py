"""Saving a notebook changes only what its author changed."""

import difflib

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.notebooks import NotebookFault, read
from tools.refresh import refresh


@pytest.mark.slow
def test_an_inserted_cell_changes_no_line_of_the_others(tmp_path):
    path = tmp_path / "page.ipynb"
    cells = [new_code_cell(source) for source in ["x = 1", "x + 1", "print(x)"]]
    nbformat.write(new_notebook(cells=cells), path)
    refresh(path)
    before = path.read_text("utf-8")
    notebook = read(path)
    assert [cell.id for cell in notebook.cells] == [cell.id for cell in cells]
    notebook.cells.insert(1, new_code_cell("y = 2"))
    nbformat.write(notebook, path)
    refresh(path)
    changes = difflib.ndiff(before.splitlines(), path.read_text("utf-8").splitlines())
    marks = [line[0] for line in changes]
    assert (marks.count("-"), marks.count("+")) == (0, 10)


@pytest.mark.parametrize(
    ("starter", "advice"),
    [
        ("mine = ...", "the cell that begins `mine = ...` has the tag `exercise`"),
        ('check("1.99", ...)', "Add 1.99 to EXERCISES in src/coursekit_answers/chap"),
    ],
)
def test_an_exercise_that_cannot_be_checked_is_refused(starter, advice, tmp_path):
    cells = [new_code_cell(starter, metadata={"tags": ["exercise"]}), new_code_cell()]
    nbformat.write(new_notebook(cells=cells), tmp_path / "page.ipynb")
    with pytest.raises(NotebookFault, match=advice):
        refresh(tmp_path / "page.ipynb")
