"""python -m tools.sheets, as an instructor uses it."""

import io
import re
import shlex
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from tests.edition import require
from tests.released.records import recorded
from tools.notebooks import ROOT
from tools.sheets.__main__ import main
from tools.sheets.problems import KINDS

SMALL = ["--versions", "2", "--chapters", "5", "4"]
AWKWARD = """-机器学习 "I" & Lee's <b>$HOME</b> `pwd` $(pwd) {{ 1 }} \\ </style>"""


def run(output, *arguments):
    main([*arguments, "--output", str(output)])


def contents(folder):
    paths = sorted(folder.glob("*/*"))
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in paths}


def stored_arguments(folder):
    command = (folder / "instructor/secret.txt").read_text("utf-8")
    return shlex.split(command.removeprefix("python -m tools.sheets"))


def texts(path, selector):
    page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
    return [tag.get_text() for tag in page.select(selector)]


@pytest.fixture
def folder(tmp_path):
    run(tmp_path, *SMALL)
    return tmp_path / "sheets-1"


def test_students_get_sheets_and_the_instructor_the_answers(folder):
    files = contents(folder)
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
    for path, text in files.items():
        if path.startswith("students"):
            assert 'class="answer"' not in text
    second = files[f"students/sheet-{name}-02.html"]
    assert re.findall(r"chapter (\d+)", second) == ["5", "4"]
    assert (
        second[second.index("<h1>") : second.index("</article>")]
        in files["students/all-versions.html"]
    )


def test_the_secret_stands_in_one_file(tmp_path, capsys):
    run(tmp_path, *SMALL)
    secret = stored_arguments(tmp_path / "sheets-1")[-1]
    assert re.fullmatch("v2[0-9a-f]{40}", secret)
    pieces = re.compile("|".join(secret[i : i + 10] for i in range(len(secret) - 9)))
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    found = [p.name for p in files if pieces.search(f"{p} {p.read_text('utf-8')}")]
    assert found == ["secret.txt"]
    assert not pieces.search("".join(capsys.readouterr()))


@pytest.mark.slow
def test_a_released_command_makes_its_set_again_in_its_folder(tmp_path):
    record = recorded("secret.json")
    chapters = " ".join(str(chapter) for chapter in range(1, 18))
    arguments = f"--versions 1 --chapters {chapters} --secret {record['secret']}"
    secret_file = tmp_path / "sheets-4/instructor/secret.txt"
    secret_file.parent.mkdir(parents=True)
    secret_file.write_bytes(f"python -m tools.sheets {arguments}\n".encode())
    run(tmp_path, *arguments.split())
    key = secret_file.with_name(f"key-{record['first']['label']}.html")
    assert texts(key, ".answer")[0] == "distances: 6, 10, 2, 5, 1, 8; 1-NN: red"


@pytest.mark.slow
def test_a_secret_alone_gives_the_first_seventeen_chapters(tmp_path):
    require(*(path.relative_to(ROOT) for path in ROOT.glob("book/*/[01]*.ipynb")))
    record = recorded("secret.json")
    run(tmp_path, "--secret", record["secret"])
    key = tmp_path / f"sheets-1/instructor/key-{record['first']['label']}.html"
    assert len(texts(key, "h2")) == 17


@pytest.mark.slow
def test_named_problems_follow_the_chapters_and_are_made_again(tmp_path):
    run(tmp_path, "--problems", "local-line", "vote", "--chapters", "5")
    sheet = tmp_path / "sheets-1/students/all-versions.html"
    assert re.findall(r"chapter (\d+)", sheet.read_text("utf-8")) == ["5", "6", "1"]
    run(tmp_path / "other", *stored_arguments(tmp_path / "sheets-1"))
    assert contents(tmp_path / "other/sheets-1") == contents(tmp_path / "sheets-1")


def test_the_title_and_the_date_stay_text_on_every_page(tmp_path):
    run(tmp_path, *SMALL, f"--title={AWKWARD}", f"--date=3 May\n{AWKWARD}")
    for path in tmp_path.rglob("*.html"):
        assert set(texts(path, "h1")) == {AWKWARD}
        assert set(texts(path, ".date")) == {f"3 May {AWKWARD}"}


def test_more_versions_keep_the_earlier_ones_with_their_title_and_date(tmp_path):
    run(tmp_path, *SMALL, "--title", "Learning", "--date", "3 May")
    before = contents(tmp_path / "sheets-1")
    run(tmp_path, *stored_arguments(tmp_path / "sheets-1"), "--versions", "3")
    more = contents(tmp_path / "sheets-2")
    singles = [name for name in before if re.search(r"-0\d", name)]
    assert len(singles) == 4 and all(more[name] == before[name] for name in singles)
    assert len(more) == len(before) + 2 and contents(tmp_path / "sheets-1") == before


def test_the_edition_gives_the_title_and_the_chapters(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tools.sheets.edition.ROOT", tmp_path)
    for name in ["intro", "04-cubes", "05-kernels", "13-descent", "20-attention"]:
        (tmp_path / f"{name}.ipynb").touch()
    (tmp_path / "_config.yml").write_text("title: My edition")
    toc = tmp_path / "_toc.yml"
    start = "format: jb-book\nroot: intro\nchapters:\n- file: 20-attention\n"
    toc.write_text(f"{start}- file: 13-descent\n- file: 05-kernels")
    run(tmp_path)
    sheet = tmp_path / "sheets-1/students/all-versions.html"
    assert texts(sheet, "h1") == ["My edition"]
    assert re.findall(r"chapter (\d+)", sheet.read_text("utf-8")) == ["13", "5"]

    toc.write_text(start)
    run(tmp_path, *stored_arguments(tmp_path / "sheets-1"))
    assert not (tmp_path / "sheets-2").exists()
    with pytest.raises(SystemExit):
        run(tmp_path)
    assert "_toc.yml lists no chapter up to 17" in capsys.readouterr().err


def test_a_second_run_makes_other_problems_and_keeps_the_first(folder):
    before = contents(folder)
    run(folder.parent, *SMALL)
    run(folder.parent, "--chapters", "5", "--secret", stored_arguments(folder)[-1])
    assert contents(folder) == before
    first, second = (
        re.findall(r"\[.+", files["instructor/answers.csv"])
        for files in (before, contents(folder.with_name("sheets-2")))
    )
    assert first != second and contents(folder.with_name("sheets-3"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="The command is quoted for sh.")
def test_the_stored_command_makes_the_same_files_in_a_shell(tmp_path):
    run(tmp_path, *SMALL, f"--title={AWKWARD}", "--date=-")
    folder = tmp_path / "sheets-1"
    command = (folder / "instructor/secret.txt").read_text("utf-8").strip()
    command = command.replace("python", shlex.quote(sys.executable), 1)
    output = shlex.quote(str(tmp_path / "other"))
    subprocess.run(f"{command} --output {output}", shell=True, cwd=ROOT, check=True)
    assert contents(tmp_path / "other/sheets-1") == contents(folder)


def test_the_same_command_restores_files_but_asks_about_edits(folder, monkeypatch):
    before = contents(folder)
    again = [*SMALL, "--secret", stored_arguments(folder)[-1].upper()]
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
        ("--chapters 1 21", "no problem for chapter 21. Give numbers from 1 to 20"),
        ("--problems kernel kernels", "no problem called 'kernels'. Give some of"),
        ("--problems vote,tree", f"separated by spaces: {' '.join(KINDS)}"),
        ("--problems tree --problems Tree", "the problem tree is repeated"),
        ("--problems kernel --chapters 5", "chapter 5 gives the problem kernel"),
        ("--chapters 1,5", "separated by spaces"),
        ("--chapters 5 1 5", "chapter 5 is repeated"),
        ("--chapters 5 --chapters 5", "chapter 5 is repeated"),
        ("--versions 0", "cannot make 0 versions"),
        ("--versions -2", "cannot make -2 versions"),
        ("--versions 501", "from 1 to 500"),
        ("--secret 2718", "Copy it whole from secret.txt"),
        ("--secret " + "O" * 32, "from 0-9 and a-f"),
        ("--secret " + "5e" * 20, "Copy it whole"),  # without its v2
        ("--secret v2" + "5e" * 16, "Copy it whole"),
        ("--secret v3" + "5e" * 20, "Copy it whole"),
        ("--title caf\udce9", r"cannot print '\udce9'"),
        ("--date \x1b[A", r"cannot print '\x1b'"),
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
