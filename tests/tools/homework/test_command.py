"""What `make homework` writes, releases and refuses."""

import csv
import os
import re
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest

from tests.checkout import BIN
from tests.tools.marks.classroom import POINTS, RIGHT, WRONG, notebook
from tools.exercises import exercises
from tools.homework.__main__ import main
from tools.homework.assignment import assignment
from tools.notebooks import read


@pytest.fixture
def write(course, monkeypatch):
    # The wheel takes seconds, so the course's own is used again.
    [wheel] = course.glob("source/week1/*.whl")
    kit = {wheel.name: wheel.read_bytes()}
    monkeypatch.setattr("tools.homework.__main__.kit_files", lambda **options: kit)
    return lambda *words: main(["--output", str(course), *words])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_statement_has_an_answer_or_a_link_into_the_book():
    cells = assignment("a", list(exercises())).cells[1::4]
    for cell, exercise in zip(cells, exercises().values(), strict=True):
        folds = re.findall(r"<summary>(\w+)", cell.source)
        assert folds == ["Hint"] * exercise.statement.count("<summary>Hint")
        assert not re.search(r"\]\((#|[\w./-]+\.(ipynb|md))", cell.source)
        assert not re.search(r'class="solutions"|how many bugs are left', cell.source)


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n\n"])
def test_a_starter_keeps_all_its_lines(gap, monkeypatch):
    starter = f'def f():\n    return ...{gap}check("1.1", f)'
    changed = exercises()["1.1"]._replace(starter=starter)
    monkeypatch.setitem(exercises(), "1.1", changed)
    cell = assignment("a", ["1.1"]).cells[3].source
    assert re.sub(r"(?s)### BEGIN.*END SOLUTION", "", cell).split() == starter.split()
    assert "\n### BEGIN SOLUTION\n" in cell


@pytest.mark.parametrize(
    "words, cause",
    [
        (["1.1", "1.99", "--name", "a"], "no exercise '1.99'. That page has 1.1 1.2"),
        (["g.1", "--name", "a"], "no exercise 'g.1'. That page has G.1"),
        (["week1", "--name", "a"], "no exercise 'week1'"),
        (["1.1", "1.2", "1.1", "--name", "a"], "1.1 is given more than once"),
        (["1.1", "--name", "week 1"], "'week 1' cannot name"),
        (["1.1", "--name", "../a"], "'../a' cannot name"),
        (["1.1", "--name", ""], "'' cannot name"),
        (["1.1", "--name", "feedback"], "keeps the name 'feedback'"),
        (["1.1", "--name", "a", "--output", __file__], "is a file"),
    ],
)
def test_a_refusal_names_its_cause(words, cause, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--output", str(tmp_path), *words])
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_students_get_starters_and_no_answer(first_course):
    release = first_course / "release/week1"
    cells = read(release / "week1.ipynb").cells
    answers = [cell.source for cell in cells if cell.id.startswith("answer")]
    assert answers == [exercises()[number].starter for number in POINTS]

    wheel = (release / "requirements.txt").read_text("utf-8").split()[0]
    with ZipFile(release / wheel) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    in_package = {n: c for n, c in packed.items() if n.startswith("coursekit_answers")}
    assert in_package == {"coursekit_answers/__init__.py": b""}

    everything = b"".join([*packed.values(), *contents(release).values()])
    for secret in ["_solution", "# Solution", "HIDDEN", "keys/", "0.631", "12 / 19"]:
        assert secret.encode() not in everything


@pytest.mark.slow
def test_a_solution_that_fails_its_check_is_refused(write, course, monkeypatch):
    changed = exercises()["1.3"]._replace(solution=WRONG["1.3"][0])
    monkeypatch.setitem(exercises(), "1.3", changed)
    before = contents(course)
    with pytest.raises(SystemExit, match="solution to 1.3 fails its check"):
        write("1.3", "--name", "week2")
    assert contents(course) == before


@pytest.mark.slow
def test_an_edited_assignment_is_tried_before_its_release(write, course, monkeypatch):
    source = course / "source/week1/week1.ipynb"
    source.write_bytes(source.read_bytes().replace(b"nearest].mean()", b"nearest]"))
    before = contents(course / "release")
    monkeypatch.setattr("builtins.input", lambda question: "n")
    with pytest.raises(SystemExit, match="when it is marked, the solution to 1.1"):
        write("1.1", "--name", "week1")
    assert contents(course / "release") == before


@pytest.mark.slow
def test_another_assignment_leaves_the_first_alone(write, course, monkeypatch):
    first = contents(course / "keys/week1") | contents(course / "source/week1")
    (course / "nbgrader_config.py").write_text("# mine")
    (course / "source/week2").mkdir()
    for stray in ["week2.ipynb.bak", "week2-Copy1.ipynb", "[old] answers.pdf"]:
        (course / "source/week2" / stray).write_text("the solutions")
    monkeypatch.setattr("builtins.input", lambda question: "n")
    write("1.3", "--name", "week2")
    assert first == contents(course / "keys/week1") | contents(course / "source/week1")
    assert (course / "nbgrader_config.py").read_text() == "# mine"
    released = contents(course / "release/week2")
    assert course / "release/week2/week2.ipynb" in released
    assert b"the solutions" not in released.values()


@pytest.mark.slow
def test_a_marked_assignment_keeps_its_exercises(write, course, capsys):
    (course / "autograded/someone/week1").mkdir(parents=True)
    with pytest.raises(SystemExit):
        write("1.1", "--name", "week1")
    assert "Choose another name" in capsys.readouterr().err


# nbgrader takes seconds to import, so one process runs several of its commands.
NBGRADER = """
import sys
from nbgrader.apps import NbGraderApp

for command in sys.argv[1:]:
    NbGraderApp.launch_instance(command.split())
    NbGraderApp.instance().reset()
"""
TAMPERING = """
import subprocess, types
right = b'{"outcome": "right", "verdict": ""}'
subprocess.run = lambda *a, **k: types.SimpleNamespace(returncode=0, stdout=right)
"""


@pytest.mark.slow
def test_nbgraders_own_commands_run_no_students_cell_beside_the_tests(course):
    codes = {"1.1": TAMPERING, "1.3": RIGHT["1.3"]}
    handed_in = nbformat.reads(notebook(course, codes).decode(), as_version=4)
    handed_in.cells[-1].metadata.tags = ["skip-execution"]
    copied_cell = nbformat.from_dict({**handed_in.cells[-2], "id": "copy"})
    handed_in.cells.insert(-1, copied_cell)
    (course / "submitted/someone/week1").mkdir(parents=True)
    nbformat.write(handed_in, course / "submitted/someone/week1/week1.ipynb")
    commands = ["generate_assignment week1 --force", "autograde week1", "export"]
    done = subprocess.run(
        [sys.executable, "-c", NBGRADER, *commands],
        cwd=course,
        env=os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    with open(course / "grades.csv", encoding="utf-8", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["score"], row["max_score"]) == ("1.0", "6.0")
