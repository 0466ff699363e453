"""`make marks`, from a folder of hand-ins to the marks, through nbgrader."""

import pytest

from tests.tools.marks import classroom
from tests.tools.marks.classroom import POINTS, RIGHT, put, rows_of, saved_answers
from tools.marks.__main__ import main

pytestmark = pytest.mark.slow


def marks(course, folder, name="week1"):
    main(["--course", str(course), "--name", name, "--from", str(folder)])
    return rows_of(course)


def test_a_class_is_marked_and_a_second_run_takes_a_resubmission(
    course, tmp_path, monkeypatch
):
    folder = tmp_path / "class"
    habits = ["zipped", "both forms", "damaged"]
    expected = classroom.write_class(course, folder, habits)
    classroom.compare(marks(course, folder), expected)
    feedback = course / "marks/week1/feedback"
    assert {page.stem for page in feedback.iterdir()} == expected.keys()
    assert "is damaged" in (feedback / "003 damaged.html").read_text("utf-8")

    unchanged = course / "autograded/001 zipped/week1/week1.ipynb"
    marked_at = unchanged.stat().st_mtime_ns
    assert expected["002 both forms"] != POINTS
    put(tmp_path / "late/002 both forms.json", saved_answers(RIGHT))
    expected["002 both forms"] = POINTS
    workbook = course / "marks/week1/marks.xlsx"
    workbook.write_bytes(b"edited")
    monkeypatch.setattr("builtins.input", lambda question: "n")
    classroom.compare(marks(course, tmp_path / "late"), expected)
    assert workbook.read_bytes() == b"edited"
    assert workbook.with_name("marks-new.xlsx").exists()
    assert unchanged.stat().st_mtime_ns == marked_at


def test_a_fault_of_the_key_gives_a_blank_and_not_a_zero(course, tmp_path):
    (course / "keys/week1/answers/coursekit_answers/chapter10.py").write_text("1 / 0")
    codes = {number: RIGHT[number] for number in ("1.3", "10.4")}
    put(tmp_path / "class/学生 [1]*.json", saved_answers(codes))
    row = marks(course, tmp_path / "class")["学生 [1]*"]
    assert (row["exercise 1.3"], row["exercise 10.4"], row["total"]) == ("1", "", "")
    assert "ZeroDivisionError" in row["remarks"]


def test_a_refusal_names_its_cause(course, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(SystemExit, match="no assignment 'week2'.*It has: week1"):
        marks(course, tmp_path / "empty", name="week2")
    for folder, cause in [
        (tmp_path / "empty", "is empty"),
        (tmp_path / "missing", "is not a folder"),
        (tmp_path, "holds the course itself"),
    ]:
        with pytest.raises(SystemExit, match=cause):
            marks(course, folder)
