"""Saving a notebook changes only what its author changed."""

import difflib

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from coursekit.exercises import find
from tools.notebooks import NotebookFault, read
from tools.refresh import refresh

# The three nearest points of 1.3 are at 1 (red), 3 and 4 (blue).
RIGHT = {
    "uniform winner": "blue",
    "weighted winner": "red",
    "weighted share of red": 1 / (1 + 1 / 3 + 1 / 4),
}
OTHER_NUMBERS = RIGHT | {"weighted share of red": 0.9}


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


def exercise(number, starter, solution):
    def cell(source, tag):
        return new_code_cell(source, metadata={"tags": [tag]})

    check = f'check("{number}", answer)'
    return [
        new_markdown_cell(f"### {number} A vote\n\n*Easy, about 5 minutes.*"),
        cell(f"# Set-up for {number}\nfrom coursekit.exercises import check", "setup"),
        cell(f"answer = {starter}\n{check}", "exercise"),
        cell(f"answer = {solution}\n{check}", "solution"),
    ]


@pytest.mark.parametrize(
    ("cells", "advice"),
    [
        (exercise("1.99", "...", "1"), 'Add "1.99" to EXERCISES in .*/chapter01.py'),
        (exercise("Y.1", "...", "1"), 'Add "Y.1" to EXERCISES in .*/selftest_y.py'),
        (exercise("1.3", "...", OTHER_NUMBERS), "(?s)1.3 fails its check.*yours: +0.9"),
        (exercise("1.3", "...", "..."), "The solution to 1.3 fails its check"),
        (exercise("1.3", RIGHT, RIGHT), "The starter of 1.3 passes its check"),
        (
            [new_code_cell(f"above = {RIGHT}"), *exercise("1.3", "...", "above")],
            "(?s)only the names of its set-up.*'above' is not defined",
        ),
    ],
)
def test_a_faulty_exercise_is_refused_and_not_saved(cells, advice, tmp_path):
    path = tmp_path / "page.ipynb"
    nbformat.write(new_notebook(cells=cells), path)
    before = path.read_bytes()
    with pytest.raises(NotebookFault, match=advice):
        refresh(path)
    assert path.read_bytes() == before


def test_a_value_for_which_0_would_pass_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(find("1.3"), "tolerance", 0.7)
    path = tmp_path / "page.ipynb"
    nbformat.write(new_notebook(cells=exercise("1.3", "...", RIGHT)), path)
    with pytest.raises(NotebookFault, match="0 would pass.*tolerance=0.006"):
        refresh(path)
