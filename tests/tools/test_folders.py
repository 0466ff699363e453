"""Generated files are renewed freely, and edited ones only with their owner's word."""

import hashlib
import io
import json
import sys

import pytest

from tools.folders import save

OLD = {"a/one.txt": b"old", "two.txt": b"old"}
NEW = {"a/one.txt": b"new", "two.txt": b"new"}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Save files with some keys typed, and return what the folder then holds."""

    def run(files, typed="", **options):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        save(files, tmp_path, **options)
        return {name: (tmp_path / name).read_bytes() for name in files}

    return run


def test_untouched_files_are_renewed_with_no_question(saved, capsys):
    assert saved(OLD) == OLD and saved(NEW) == NEW
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("typed", ["", "\n", "n\n", "maybe\n"])
def test_an_edit_is_named_and_kept_each_time(saved, tmp_path, capsys, typed):
    saved(OLD)
    (tmp_path / "two.txt").write_bytes(b"mine")
    for _ in range(2):
        assert saved(NEW, typed) == NEW | {"two.txt": b"mine"}
        said = capsys.readouterr().out
        assert "two.txt" in said and "one.txt" not in said


@pytest.mark.parametrize("word", [{"typed": "Y\n"}, {"overwrite": True}])
def test_an_edit_is_replaced_on_request(saved, tmp_path, word):
    saved(OLD)
    (tmp_path / "two.txt").write_bytes(b"mine")
    assert saved(NEW, **word) == NEW


def test_a_file_that_was_there_first_counts_as_edited(saved, tmp_path):
    (tmp_path / "two.txt").write_bytes(b"mine")
    assert saved(NEW)["two.txt"] == b"mine"


def held(folder):
    paths = [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
    return set(paths) - {".written.json"}


def test_what_is_not_wanted_any_more_goes_with_its_empty_folders(saved, tmp_path):
    saved(OLD | {"b/c/answers.md": b"42", "a/one.txt.bak": b"42"})
    (tmp_path / "a/mine.txt").write_bytes(b"mine")
    saved(NEW)
    assert held(tmp_path) == {"a", "a/one.txt", "a/mine.txt", "two.txt"}


def test_an_unwanted_file_with_an_edit_is_kept_and_named(saved, tmp_path, capsys):
    saved(OLD)
    (tmp_path / "two.txt").write_bytes(b"mine")
    for overwrite in (False, True):
        saved({}, overwrite=overwrite)
        assert held(tmp_path) == {"two.txt"}
        assert "two.txt" in capsys.readouterr().out


def test_only_files_within_the_prefixes_are_removed(saved, tmp_path):
    saved({"week1/a": b"", "week10/a": b"", "keys/a": b""})
    saved({}, within=["week1/", "keys/"])
    assert held(tmp_path) == {"week10", "week10/a"}
    saved({})
    assert held(tmp_path) == set()


def test_a_released_record_is_read_and_leads_to_nothing_outside(tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir()
    names = ["leak.bak", "../outside", str(tmp_path / "absolute")]
    for name in names:
        (folder / name).write_bytes(b"42")
    record = dict.fromkeys([*names, "gone"], hashlib.sha256(b"42").hexdigest())
    (folder / ".written.json").write_text(json.dumps(record, indent=1), "utf-8")
    save({}, folder)
    assert held(tmp_path) == {"absolute", "outside", "folder", "folder/.written.json"}


def test_a_damaged_record_is_refused(saved, tmp_path):
    (tmp_path / ".written.json").write_bytes(b'{"a": ')
    with pytest.raises(SystemExit, match="is damaged"):
        saved(NEW)
