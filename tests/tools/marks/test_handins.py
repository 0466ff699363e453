"""From a folder of files to the code that is marked."""

import json

import pytest

from tests.released.records import recorded
from tests.tools.marks.classroom import put, saved_answers
from tools.marks.collection import collect, identifier
from tools.marks.finding import files_of, students
from tools.marks.handins import handin_from

TASKS = {
    number: {"setup": f"# Set-up for {number}\nx = 0", "starter": "answer = ..."}
    for number in ("1.1", "1.3")
}


def cell(source, name=None, **metadata):
    if name:
        metadata["nbgrader"] = {"grade_id": name}
    return {"cell_type": "code", "source": source, "metadata": metadata}


def notebook(*cells):
    return json.dumps({"cells": list(cells)}).encode()


def with_answer(code, number="1.1"):
    return notebook(cell(f"# Set-up for {number}\nx = 0"), cell(code))


def handins(folder):
    found = students(folder).items()
    return [handin_from(name, files_of(entries), TASKS) for name, entries in found]


@pytest.fixture
def one(tmp_path):
    def one(files, **ages):
        for name, content in files.items():
            put(tmp_path / "s" / name, content, hours_ago=ages.get(name, 0))
        [handin] = handins(tmp_path)
        return handin

    return one


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_released_format_of_saved_answers_is_read(encoding, one):
    stored = recorded("answers.json")
    content = json.dumps(stored, ensure_ascii=False).encode(encoding)
    assert one({"x": content}).answers == {"1.1": [stored["answers"]["1.1"]["code"]]}


def test_cells_belong_to_the_exercise_above_them(one):
    content = notebook(
        cell("before = 1"),
        cell("# Set-up for 1.1\nx = 0", "setup-1-1"),
        cell(["a = 1\r\n", "b = 2"]),
        cell("c = 3", "answer-1-1"),
        cell("tampered = 1", "test-1-1"),
        cell("d = 4", "answer-1-3"),  # its set-up was deleted
        cell("e = 5", "answer-1-1"),  # a pasted copy
        cell("ours = 1", tags=["solution"]),
    )
    expected = {"1.1": ["a = 1\nb = 2", "c = 3"], "1.3": ["d = 4", "e = 5"]}
    assert one({"a.ipynb": content}).answers == expected


@pytest.mark.parametrize(
    "name, content, reason",
    [
        ("a.ipynb", b" \n", "is empty"),
        ("a.ipynb", b"<html>Sign in</html>", "is damaged"),
        ("a", with_answer("a = 1")[:-5], "is damaged"),
        ("a.ipynb", b'{"cells": [3]}', "is damaged"),
        ("a.ipynb", b"[" * 100_000, "is damaged"),
        ("a.json", saved_answers({"1.1": 5}), "is damaged"),
        ("a.json", saved_answers({}).replace(b": 1,", b": 2,"), "a later edition"),
        ("a.ipynb", with_answer("a = 1", "5.1"), "with other exercises (5.1)"),
        ("a.ipynb", notebook(cell("a = 1")), "without the homework's cells"),
        ("a.py", b"a = 1", "neither a notebook nor"),
        ("a.zip", b"PK", "cannot be opened"),
        (".DS_Store", b"", "There is no file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_marked_has_a_reason(name, content, reason, one):
    assert reason in one({name: content}).reason


def test_each_exercise_comes_from_its_newest_attempt(one):
    files = {
        "old": saved_answers({"1.1": "old = 1", "1.3": "old = 3"}),
        "new": notebook(
            cell("new = 1", "answer-1-1"), cell("answer = ...\n", "answer-1-3")
        ),
        "newest.ipynb": b"{",
    }
    handin = one(files, old=2, new=1)
    assert handin.answers == {"1.1": ["new = 1"], "1.3": ["old = 3"]}
    assert "s/newest.ipynb is damaged." in handin.notes


def test_of_files_with_one_time_only_a_numbered_copy_is_known_to_be_newer(one):
    files = {f"a{n}.ipynb": with_answer(f"x = '{n}'") for n in ["", " (2)", " (10)"]}
    assert one(files).answers == {"1.1": ["x = ' (10)'"]}
    assert "Remove the older one" in one({"b.ipynb": with_answer("x = 1")}).reason


def test_a_link_is_not_followed(tmp_path):
    put(tmp_path / "solutions.ipynb", with_answer("a = 1"))
    (tmp_path / "class").mkdir()
    (tmp_path / "class/s.ipynb").symlink_to(tmp_path / "solutions.ipynb")
    assert "only a link" in handins(tmp_path / "class")[0].reason


def test_a_whole_class_in_one_folder_is_not_one_student(one):
    files = {f"{i}/a.ipynb": with_answer(f"a = {i}") for i in range(20)}
    assert "a whole class" in one(files).reason


def test_no_two_names_are_taken_for_one_student(tmp_path):
    for name in ["a.b", "a.c", "week1.ipynb", "week1 (1).ipynb", "x.json", "x/y"]:
        put(tmp_path / name, b"")
    assert set(students(tmp_path)) == {"a.b", "a.c", "week1", "week1 (1)", "x"}
    names = ["a*", "a?", "a_", "a_ ", "[a]", "..", "学生", "x" * 99, "x" * 98]
    assert len({identifier(name) for name in names}) == len(names)


def test_a_later_run_keeps_absent_students_and_follows_a_renaming(tmp_path):
    def run(folder):
        found = collect(tmp_path / "course", "week1", folder, handins(folder))
        return {handin.student: handin.answers["1.1"][0] for handin in found}

    first, late = tmp_path / "first", tmp_path / "late"
    for i, name in enumerate(["a", "b", "week1"]):
        put(first / f"{name}.ipynb", with_answer(f"x = {i}"))
    run(first)
    (first / "week1.ipynb").rename(first / "c.ipynb")
    (first / "a.ipynb").unlink()
    assert run(first) == {"a": "x = 0", "b": "x = 1", "c": "x = 2"}
    put(late / "b.ipynb", with_answer("x = 9"))
    assert run(late) == {"a": "x = 0", "b": "x = 9", "c": "x = 2"}
