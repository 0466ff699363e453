"""From a folder of files to the code that is marked."""

import json

import pytest

from tests.released.records import recorded
from tests.tools.marks.classroom import put, saved_answers
from tools.marks.collection import collect, identifier
from tools.marks.finding import files_of, students
from tools.marks.handins import handin_from
from tools.marks.reading import read_file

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
    return notebook(cell(f"!pip install x\n# Set-up for {number}\nx = 0"), cell(code))


def handins(folder):
    found = {
        student: [read_file(file, "week1", TASKS) for file in files_of(entries)]
        for student, entries in students(folder).items()
    }
    everyone = collect(folder.with_name("course"), "week1", folder, found)
    return [handin_from(student, files, TASKS) for student, files in everyone.items()]


@pytest.fixture
def one(tmp_path):
    def one(files, **ages):
        for name, content in files.items():
            put(tmp_path / "class/s" / name, content, hours_ago=ages.get(name, 0))
        [handin] = handins(tmp_path / "class")
        return handin

    return one


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_released_format_of_saved_answers_is_read(encoding, one):
    stored = recorded("answers.json")
    content = json.dumps(stored, ensure_ascii=False).encode(encoding)
    assert one({"x": content}).answers == {"1.1": [stored["answers"]["1.1"]["code"]]}


def version_2(**fields):
    answer = {"code": "box", "standing": "tried", "passed": None, "earlier": []}
    sections = {"exercises": {"1.1": answer | fields}, "labs": {"a": 1}}
    stored = {"format": "neighbors-and-neurons-answers", "version": 2}
    return json.dumps(stored | {"sections": sections}).encode()


@pytest.mark.parametrize(
    "fields, marked, remark",
    [
        ({"earlier": [{"code": "old"}]}, "box", None),
        ({"standing": "solved", "passed": "box"}, "box", None),
        ({"standing": "solved", "passed": "good"}, "good", "the text that passed"),
        ({"standing": "solved", "passed": "good", "code": None}, "good", "that passed"),
        ({"standing": "helped", "passed": "box"}, "box", "after seeing the answer"),
        ({"standing": "solved", "earlier": [{"code": "box"}]}, "box", None),
        ({"standing": "solved", "earlier": [{"code": "old"}]}, "box", "not known"),
    ],
)
def test_version_2_is_marked_by_the_text_that_passed(fields, marked, remark, one):
    handin = one({"x": version_2(**fields)})
    assert handin.answers == {"1.1": [marked]}
    assert [remark in note for note in handin.notes] == ([True] if remark else [])


def test_cells_belong_to_the_exercise_above_them(one):
    content = notebook(
        cell("before = 1"),
        cell("# Set-up for 1.1\nx = 0", "setup-1-1"),
        cell(["a = 1\r\n", "b = 2"]),
        cell("c = 3", "answer-1-1"),
        cell("tampered = 1", "test-1-1"),
        cell("d = 4", "answer-1-3"),  # its set-up was deleted
        cell("e = 5", "answer-1-1"),  # a pasted copy
        cell("check('1.3', 6)", "test-1-3"),
        cell("ours = 1", tags=["solution"]),
    )
    assert one({"a.ipynb": content}).answers == {
        "1.1": [TASKS["1.1"]["setup"], "a = 1\nb = 2", "c = 3"],
        "1.3": ["d = 4", "e = 5", "check('1.3', 6)"],
    }


def test_an_answer_in_the_setup_is_found_and_missing_cells_are_named(one):
    handin = one({"a": notebook(cell("# Set-up for 1.1\ncheck('1.1', 5)"))})
    assert list(handin.answers) == ["1.1"]
    assert handin.notes == ["The cells of 1.3 were not found."]


@pytest.mark.parametrize(
    "name, content, reason",
    [
        ("a.ipynb", b" \n", "is empty"),
        ("a.ipynb", b"<html>Sign in</html>", "is damaged"),
        ("a", with_answer("a = 1")[:-5], "is damaged"),
        ("a.ipynb", b'{"cells": [3]}', "is damaged"),
        ("a.ipynb", b"[" * 100_000, "is damaged"),
        ("a.json", saved_answers({"1.1": 5}), "is damaged"),
        ("a.json", version_2(passed=5), "is damaged"),
        ("a.json", saved_answers({}).replace(b": 1,", b": 3,"), "a later edition"),
        ("a.ipynb", with_answer("a = 1", "5.1"), "with other exercises (5.1)"),
        ("a.ipynb", notebook(cell("a = 1")), "without the homework's cells"),
        ("a", notebook(cell("# hw\n\nThis homework is worth")), "the notebook of 'hw'"),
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
    assert one(files).sources == {"1.1": "s/a (10).ipynb"}


def test_no_guess_is_made_between_files_of_one_time(one):
    files = {name: with_answer(f"{name} = 1") for name in "ab"}
    assert "Remove the older one" in one(files).reason


def test_downloads_of_moodle_and_blackboard_give_a_row_to_each_student(tmp_path):
    first = "W_s1_attempt_2027-01-09-23-59-00"
    second = "W_s1_attempt_2027-01-10-08-00-00"
    for name, content in {
        f"{second}_a.ipynb": with_answer("x = 2"),
        f"{second}.txt": b"a receipt",
        f"{first}_b.ipynb": with_answer("x = 1"),
        "S 2_17_assignsubmission_file_/a.ipynb": with_answer("x = 3"),
        "S 2_17_assignsubmission_onlinetext_/onlinetext.html": b"<p>",
    }.items():
        put(tmp_path / "class" / name, content)
    found = {h.student: h.answers["1.1"][-1] for h in handins(tmp_path / "class")}
    assert found == {"W_s1": "x = 2", "S 2_17": "x = 3"}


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


def last_cells(folder):
    return {h.student: [c[-1] for c in h.answers.values()] for h in handins(folder)}


def test_a_later_run_keeps_absent_students_and_follows_a_renaming(tmp_path):
    folder = tmp_path / "class"
    for i, name in enumerate(["a", "b", "week1"]):
        put(folder / f"{name}.ipynb", with_answer(f"x = {i}"))
    handins(folder)
    (folder / "week1.ipynb").rename(folder / "c.ipynb")
    (folder / "a.ipynb").unlink()
    put(folder / "b.ipynb", with_answer("x = 9"))
    assert last_cells(folder) == {"a": ["x = 0"], "b": ["x = 9"], "c": ["x = 2"]}


def test_a_resubmission_adds_to_earlier_work_and_stays_the_newest(tmp_path):
    first = saved_answers({"1.1": "old", "1.3": "old"})
    for student in "ab":
        put(tmp_path / f"class/{student}.json", first)
    handins(tmp_path / "class")
    put(tmp_path / "late/a.json", saved_answers({"1.3": "new"}), hours_ago=1)
    put(tmp_path / "late/b.json", b"")
    put(tmp_path / "downloaded again/a.json", first)
    for folder in ["late", "class", "downloaded again"]:
        found = last_cells(tmp_path / folder)
        assert found == {"a": ["old", "new"], "b": ["old", "old"]}
