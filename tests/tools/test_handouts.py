"""The instructors' command, on the real book and on a small one."""

import io
import re
import shutil
import subprocess
import sys
from unittest import mock

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.contents import listed_notebooks
from tools.exercises import tagged
from tools.folders import save
from tools.handouts import main, pages
from tools.notebooks import ROOT, all_notebooks, execute, read, tidy
from tools.questions import questions
from tools.unsolved import without_answers, without_dead_links

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def handouts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handouts")
    with mock.patch("tools.handouts.verify"):  # nbval runs the book's solutions
        main(["--output", str(folder)])
    return folder


def code(notebook, solutions):
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [cell.source for cell in cells if tagged(cell, "solution") == solutions]


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


def test_a_second_run_keeps_an_edit_until_told_otherwise(
    handouts, tmp_path, monkeypatch
):
    assert [path.name for path in handouts.iterdir()] == ["notebooks"]
    shutil.copytree(handouts, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("tools.handouts._files", lambda: {"book/intro.ipynb": written})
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
    for path in listed_notebooks():
        copy = handouts / "notebooks" / path.relative_to(ROOT)
        notebook = read(copy)
        nbformat.validate(notebook)
        assert code(notebook, solutions=False) == code(read(path), solutions=False)
        assert code(notebook, solutions=True) == []
        assert not re.search(r"Exercise \S+: correct", copy.read_text("utf-8"))


def test_the_questions_stay_and_it_is_said_where_their_answers_are(handouts):
    for path in listed_notebooks():
        copy = read(handouts / "notebooks" / path.relative_to(ROOT))
        text = "\n".join(cell.source for cell in copy.cells)
        asked = questions(path)
        assert text.count("The answers are on the book's site") == bool(asked)
        for choice in [choice for question in asked for choice in question.choices]:
            assert choice.text in text and choice.reason not in text


def test_no_link_dangles(handouts):
    links = []
    for path in [*handouts.rglob("*.ipynb"), *handouts.rglob("*.md")]:
        targets = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", path.read_text("utf-8"))
        links += [path.parent / target for target in targets]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_only_dead_links_become_words(tmp_path):
    alive = [tmp_path.resolve() / "here.md"]
    kept = "[a](here.md#B) [c](#D) [e](https://example.org) `f[0](x)` $g[h](x)$"
    assert without_dead_links(kept, tmp_path, alive) == kept
    dead = "[the `kit`](../src/kit.py), ![a plot](gone.png)"
    assert without_dead_links(dead, tmp_path, alive) == "the `kit`, a plot"


def test_a_copy_runs_and_prints_what_it_has_saved(tmp_path):
    write(tmp_path, {"_toc.yml": "root: book/a", "book/data.csv": "42"})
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


def test_only_listed_pages_and_the_files_that_they_use_are_given(tmp_path):
    prose = (
        '![a](a%20b.png "A title") <img src="pictures/c.png"> [data](d.csv) '
        "[notes](notes.md#Top) [key](quiz-answers.md) [plan](instructors.md) "
        '[code](../src/key.py) [left out](later.ipynb#Top "A title")'
        "<details><summary>Answer</summary>"
        "![](worked.png) ![](attachment:e.png)</details>"
    )
    cells = [
        new_markdown_cell(prose, attachments={"e.png": {"image/png": "c2VjcmV0"}}),
        new_code_cell(f"import helpers\nload('f.npz', 'later.ipynb', '{'x' * 300}.y')"),
        new_code_cell("load('key.npz')", metadata={"tags": ["solution"]}),
    ]
    contents = "root: book/a\nentries: [file: book/notes, file: book/instructors]"
    used = ["a b.png", "pictures/c.png", "d.csv", "f.npz", "helpers.py"]
    others = ["a.ipynb.bak", "quiz-answers.md", "later.ipynb", "worked.png", "key.npz"]
    write(tmp_path, {f"book/{name}": "" for name in used + others})
    write(
        tmp_path,
        {
            "_toc.yml": contents,
            "book/a.ipynb": nbformat.writes(new_notebook(cells=cells)),
            "book/notes.md": "Why?\n<details><summary>Answer</summary>So.</details>",
            "book/instructors.md": "![](key.npz)",
            "src/key.py": "",
        },
    )
    given = pages(tmp_path)
    assert set(given) == {f"book/{name}" for name in ["a.ipynb", "notes.md", *used]}
    assert given["book/notes.md"] == b"Why?"
    first = nbformat.reads(given["book/a.ipynb"].decode(), 4).cells[0]
    assert first.source == prose.partition("[key]")[0] + "key plan code left out"
    assert not first.attachments


@pytest.mark.parametrize(
    "fold",
    [
        "<details open>\n<summary class='a'> <b>answer</b></summary>42</details>",
        "<details><summary>**Solution**</summary>42</details>",
        "<details><summary>Answer</summary><details>4</details>2</details>",
    ],
)
def test_a_folded_answer_goes_however_it_is_written(fold):
    hint = "<details><summary>Hint</summary>Answer it by hand.</details>"
    assert without_answers(f"Why?\n{fold}\n{hint}") == f"Why?\n{hint}"
    assert without_answers(f"Why?\n{fold.removesuffix('</details>')}") == "Why?"
