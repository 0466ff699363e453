"""The instructors' command, on the real book and on a small one."""

import io
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.exercises import tagged
from tools.folders import save
from tools.handouts import main, pages
from tools.notebooks import ROOT, all_notebooks, execute, read, tidy
from tools.unsolved import without_dead_links

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def handouts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handouts")
    command = [sys.executable, "-m", "tools.handouts", "--output", folder]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return folder


def code(notebook, solutions):
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [cell.source for cell in cells if tagged(cell, "solution") == solutions]


def test_a_second_run_keeps_an_edit_until_told_otherwise(
    handouts, tmp_path, monkeypatch
):
    assert [path.name for path in handouts.iterdir()] == ["notebooks"]
    shutil.copytree(handouts, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("tools.handouts.kit_files", lambda extras: {})  # takes seconds
    intro = tmp_path / "notebooks/book/intro.ipynb"
    written = intro.read_bytes()
    intro.write_bytes(b"mine")
    main(["--output", str(tmp_path)])
    assert intro.read_bytes() == b"mine"
    main(["--output", str(tmp_path), "--overwrite"])
    assert intro.read_bytes() == written


def test_the_folder_installs_by_itself(handouts):
    folder = handouts / "notebooks"
    readme = (folder / "README.md").read_text("utf-8")
    [line] = set(re.findall(r"pip (install .*)", readme))
    plan = [*line.split(), "--dry-run", "--no-deps", "--ignore-installed"]
    said = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-m", "pip", *plan], cwd=folder, encoding="utf-8"
    )
    for name in "neighbors.and.neurons", "jupyterlab", "pandas", "clevercsv":
        assert re.search(rf"Would install.* {name}-\d", said, re.IGNORECASE)


def test_nothing_says_that_a_solution_is_there(handouts):
    said = re.compile(r"is a solution|our answer is|open our answer", re.IGNORECASE)
    for path in all_notebooks(handouts / "notebooks"):
        assert not said.search(path.read_text("utf-8")), path.name


def test_every_notebook_loses_its_solutions_and_no_other_code(handouts):
    for path in all_notebooks():
        copy = handouts / "notebooks" / path.relative_to(ROOT)
        notebook = read(copy)
        nbformat.validate(notebook)
        assert code(notebook, solutions=False) == code(read(path), solutions=False)
        assert code(notebook, solutions=True) == []
        assert not re.search(r"Exercise \S+: correct", copy.read_text("utf-8"))


def test_no_link_dangles(handouts):
    links = []
    for path in [*handouts.rglob("*.ipynb"), *handouts.rglob("*.md")]:
        targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", path.read_text("utf-8"))
        links += [path.parent / target for target in targets]
    assert len(links) > 50
    assert [link for link in links if not link.exists()] == []


def test_only_dead_links_become_words(tmp_path):
    alive = [tmp_path.resolve() / "here.md"]
    kept = "[a](here.md#B) [c](#D) [e](https://example.org) `f[0](x)` $g[h](x)$"
    assert without_dead_links(kept, tmp_path, alive) == kept
    dead = "[the `kit`](../src/kit.py), ![a plot](gone.png)"
    assert without_dead_links(dead, tmp_path, alive) == "the `kit`, a plot"


def test_a_copy_runs_and_prints_what_it_has_saved(tmp_path):
    (tmp_path / "book").mkdir()
    (tmp_path / "book/data.csv").write_text("42")
    question = "Why? <details><summary>Hint</summary>Think.</details>"
    remark = '<span class="solutions">Ours is below.</span>'
    answer = "<details><summary>Answer</summary>So.</details>"
    cells = [
        new_markdown_cell(f"{question} {remark}\n{answer}"),
        new_code_cell("mine = ...", metadata={"tags": ["exercise"]}),
        new_code_cell("print('spoiler')", metadata={"tags": ["solution", "hide-cell"]}),
        new_code_cell("int(open('data.csv', 'rb').read())"),
    ]
    original, copy = tmp_path / "book/a.ipynb", tmp_path / "copy/book/a.ipynb"
    nbformat.write(tidy(new_notebook(cells=cells)), original)
    nbformat.write(tidy(execute(original)), original)
    save(pages(tmp_path), tmp_path / "copy")
    assert read(copy).cells[0].source == question
    assert "spoiler" in original.read_text("utf-8")
    assert "spoiler" not in copy.read_text("utf-8")
    assert tidy(execute(copy)) == read(copy)
