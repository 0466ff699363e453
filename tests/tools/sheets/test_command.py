"""python -m tools.sheets, as an instructor uses it."""

import io
import re
import subprocess
import sys

import pytest

from tools.notebooks import ROOT
from tools.sheets.__main__ import main

SMALL = ["--versions", "2", "--chapters", "5", "4"]


def run(output, *arguments):
    main([*arguments, "--output", str(output)])


def contents(folder):
    paths = sorted(folder.glob("*/*"))
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in paths}


def command_in_key(folder):
    key = (folder / "instructor/all-keys.html").read_text("utf-8")
    return re.search(r"<code>python -m tools.sheets (.+?)</code>", key)[1].split()


@pytest.fixture
def folder(tmp_path):
    run(tmp_path, *SMALL)
    return tmp_path / "sheets-1"


def test_students_get_sheets_and_only_the_instructor_the_secret(folder):
    files = contents(folder)
    secret = command_in_key(folder)[-1]
    name = re.search(r"version (\w+)-01", files["students/all-versions.html"])[1]
    assert list(files) == [
        "instructor/all-keys.html",
        "instructor/answers.csv",
        "instructor/answers.html",
        f"instructor/key-{name}-01.html",
        f"instructor/key-{name}-02.html",
        "instructor/secret.txt",
        "students/all-versions.html",
        f"students/sheet-{name}-01.html",
        f"students/sheet-{name}-02.html",
    ]
    assert re.fullmatch("[0-9a-f]{32}", secret)
    assert secret in files["instructor/secret.txt"]
    for path, text in files.items():
        if path.startswith("students"):
            assert secret[:8] not in text and 'class="answer"' not in text
    second = files[f"students/sheet-{name}-02.html"]
    assert re.findall(r"chapter (\d+)", second) == ["5", "4"]
    assert (
        second[second.index("<h1>") : second.index("</article>")]
        in files["students/all-versions.html"]
    )


def test_a_second_run_makes_other_problems_and_keeps_the_first(folder):
    before = contents(folder)
    run(folder.parent, *SMALL)
    run(folder.parent, "--chapters", "5", "--secret", command_in_key(folder)[-1])
    assert contents(folder) == before
    first, second = (
        re.findall(r"\[.+", files["instructor/answers.csv"])
        for files in (before, contents(folder.with_name("sheets-2")))
    )
    assert first != second and contents(folder.with_name("sheets-3"))


@pytest.mark.slow
def test_the_keys_command_makes_the_same_files_in_another_process(folder, tmp_path):
    arguments = [*command_in_key(folder), "--output", tmp_path / "other"]
    subprocess.run(
        [sys.executable, "-m", "tools.sheets", *arguments], cwd=ROOT, check=True
    )
    assert contents(tmp_path / "other/sheets-1") == contents(folder)


def test_the_same_command_restores_files_but_asks_about_edits(folder, monkeypatch):
    before = contents(folder)
    again = [*SMALL, "--secret", command_in_key(folder)[-1].upper()]
    (folder / "instructor/answers.csv").unlink()
    (folder / "students/all-versions.html").write_text("mine", "utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    run(folder.parent, *again)
    assert contents(folder) == before | {"students/all-versions.html": "mine"}
    run(folder.parent, *again, "--overwrite")
    assert contents(folder) == before and list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--chapters 1 19", "no problem for chapter 19. Give numbers from 1 to 17"),
        ("--chapters 1,5", "separated by spaces"),
        ("--chapters 5 1 5", "chapter 5 is repeated"),
        ("--chapters 5 --chapters 5", "chapter 5 is repeated"),
        ("--versions 0", "cannot make 0 versions"),
        ("--versions -2", "cannot make -2 versions"),
        ("--versions 501", "from 1 to 500"),
        ("--secret 2718", "32 characters from 0-9 and a-f, but this one has 4"),
        ("--secret " + "O" * 32, "contains 'O'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, capsys, arguments, cause):
    with pytest.raises(SystemExit):
        run(tmp_path, *arguments.split())
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_output_folder_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit):
        run(tmp_path / "taken", *SMALL)
    assert f"cannot write to {tmp_path / 'taken'}" in capsys.readouterr().err
