"""Generated files are renewed freely, and edited ones only with their owner's word."""

import io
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
