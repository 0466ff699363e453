"""Homework: what the tool writes, and the marks that nbgrader's commands then give."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from coursekit.exercises.checking import verdicts
from tools.exercises import exercises
from tools.homework.__main__ import main
from tools.homework.assignment import assignment
from tools.notebooks import ONE_THREAD, read

SOLUTION = re.compile(r"### BEGIN SOLUTION.*### END SOLUTION", re.DOTALL)


def sources(notebook):
    return {cell.id: cell.source for cell in notebook.cells}


def cells_of(number):
    """Return the statement, the set-up, the answer and the test."""
    return [cell.source for cell in assignment("a", [number]).cells[1:]]


@pytest.fixture
def write(tmp_path, monkeypatch):
    # The wheel takes seconds.
    monkeypatch.setattr("tools.homework.__main__.kit_files", lambda extras: {})
    return lambda *words: main(["--output", str(tmp_path), *words])


def test_no_statement_has_an_answer_or_a_link_into_the_book():
    cells = assignment("a", list(exercises())).cells[1::4]
    for cell, exercise in zip(cells, exercises().values(), strict=True):
        folds = re.findall(r"<summary>(\w+)", cell.source)
        assert folds == ["Hint"] * exercise.statement.count("<summary>Hint")
        assert not re.search(r"\]\((#|[\w./-]+\.(ipynb|md))", cell.source)
        assert not re.search(r'(?i)the solution|class="solutions"', cell.source)


@pytest.mark.parametrize(
    "words, cause",
    [
        (["1.1", "1.9", "--name", "a"], "no exercise '1.9'. That page has 1.1 1.2"),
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
def test_a_refusal_names_its_cause(words, cause, write, tmp_path, capsys):
    with pytest.raises(SystemExit):
        write(*words)
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_assignments_share_a_course_and_its_edits_stay(write, tmp_path, monkeypatch):
    write("1.1", "--name", "week1")
    first, config = tmp_path / "source/week1/week1.ipynb", "nbgrader_config.py"
    before = first.read_bytes()
    (tmp_path / config).write_text("mine")
    monkeypatch.setattr("builtins.input", lambda question: "n")
    write("5.3", "1.4", "--name", "week2")
    write("1.1", "--name", "week1")
    assert first.read_bytes() == before
    assert (tmp_path / config).read_text("utf-8") == "mine"
    second = sources(read(tmp_path / "source/week2/week2.ipynb"))
    assert [name for name in second if "test" in name] == ["test-5-3", "test-1-4"]
    assert "worth 4 points" in second["top"]


@pytest.mark.slow
@pytest.mark.parametrize("number", exercises())
def test_the_solution_passes_and_the_starter_fails(number):
    _, setup, answer, test = cells_of(number)
    starter = SOLUTION.sub("", answer)
    assert starter == exercises()[number].starter

    def run(code):
        verdicts.clear()
        # Without the call of `check`, so that the test must find the answer by name.
        unchecked = code.rpartition("\ncheck(")[0]
        exec("\n".join([setup.replace("%reset -f", ""), unchecked, test]), {})

    run(answer)
    with pytest.raises(AssertionError, match="not attempted yet"):
        run(starter)


NUMBERS = ["1.1", "1.3", "5.3", "9.4"]  # worth 1, 1, 1 and 3 points
AVERAGE = """
def knn_average(X, y, q, k):
    {}
    return y[np.argsort(np.linalg.norm(X - q, axis=1))[:k]].mean()
"""
CHECK = 'check("1.1", knn_average)'
VOTE = """{
    "uniform winner": "blue", "weighted winner": "red", "weighted share of red": 0.63
}"""
# Only the cells that never end get little time, so a busy computer changes no mark.
IMPATIENT = """
def seconds(cell):
    marked = cell.id == "test-1-1" and seconds.looping
    seconds.looping = "while True" in cell.source
    return 2 if marked or seconds.looping else None

c.Execute.timeout_func = seconds
"""
# nbgrader takes seconds to import, so one process runs several of its commands.
NBGRADER = """
import sys
from nbgrader.apps import NbGraderApp

for command in sys.argv[1:]:
    NbGraderApp.launch_instance(command.split())
    NbGraderApp.instance().reset()
"""


def submissions(solved):
    """Return what each student wrote in the answer cells."""
    right = {name: code for name, code in solved.items() if name.startswith("answer")}
    by_hand = right["answer-5-3"].rpartition("\ncheck(")[0]
    return {
        "right": right,
        "empty": {},
        "wrong": right
        | {
            "answer-1-1": AVERAGE.format("k += 1") + CHECK,
            # Right for 5.3, but it stands under 1.3.
            "answer-1-3": f"{exercises()['5.3'].setup}\n{by_hand}\n1 / 0",
            "answer-5-3": "",
        },
        "endless": right
        | {
            "answer-1-1": AVERAGE.format("while True: pass") + CHECK,
            "answer-1-3": "while True: pass",
        },
        "untidy": right
        | {
            "answer-1-1": AVERAGE.format("np.mean([])"),  # a warning, and no `check`
            "answer-1-3": f'check("1.3", {VOTE})\nlen = range = np = None',
        },
    }


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Take an assignment through all of nbgrader's steps."""
    folder = tmp_path_factory.mktemp("course")
    # nbgrader runs alembic by name.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def nbgrader(*commands):
        done = subprocess.run(
            [sys.executable, "-c", NBGRADER, *commands],
            cwd=folder,
            env=os.environ | ONE_THREAD | {"PATH": path, "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr

    main([*NUMBERS, "--name", "week1", "--output", str(folder)])
    with open(folder / "nbgrader_config.py", "a", encoding="utf-8") as config:
        config.write(IMPATIENT)
    nbgrader("generate_assignment week1")
    solved = sources(read(folder / "source/week1/week1.ipynb"))
    for student, answers in submissions(solved).items():
        notebook = read(folder / "release/week1/week1.ipynb")
        for cell in notebook.cells:
            cell.source = answers.get(cell.id, cell.source)
        if student == "untidy":  # copied and pasted an answer cell
            copy = nbformat.from_dict({**notebook.cells[-2], "id": "copy"})
            notebook.cells.insert(-1, copy)
        (folder / "submitted" / student / "week1").mkdir(parents=True)
        nbformat.write(notebook, folder / "submitted" / student / "week1/week1.ipynb")
    nbgrader("autograde week1", "generate_feedback week1 --student wrong", "export")
    return folder


@pytest.mark.slow
def test_students_get_the_starters_and_the_kit(course):
    release = course / "release/week1"
    notebook = read(release / "week1.ipynb")
    answers = [c.source for c in notebook.cells if c.id.startswith("answer")]
    assert answers == [exercises()[number].starter for number in NUMBERS]
    assert not any("solution" in cell.source.lower() for cell in notebook.cells)
    wheel = (release / "requirements.txt").read_text("utf-8").split()[0]
    assert (release / wheel).is_file()
    assert "week1.ipynb" in (release / "README.md").read_text("utf-8")


@pytest.mark.slow
def test_the_exported_scores(course):
    with open(course / "grades.csv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    scores = {row["student_id"]: float(row["score"]) for row in rows}
    assert scores == {"right": 6, "empty": 0, "wrong": 3, "endless": 4, "untidy": 6}
    assert {float(row["max_score"]) for row in rows} == {6}


@pytest.mark.slow
def test_the_feedback_gives_the_verdict(course):
    feedback = (course / "feedback/wrong/week1/week1.html").read_text("utf-8")
    assert re.search(r"AssertionError\S*: not right yet.\s+input:", feedback)
