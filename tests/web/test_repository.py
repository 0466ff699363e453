"""Where the launch buttons and the downloads get their addresses."""

import subprocess

import pytest

from web.glue.repository import PLACEHOLDER, find_repository, site_address

UNSET = {"repository_url": PLACEHOLDER, "repository_branch": "master"}
FOUND = ("https://github.com/ada/my.course", "HEAD")


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)

    def with_remote(address):
        for command in (["init", "--quiet"], ["remote", "add", "origin", address]):
            subprocess.run(["git", "-C", tmp_path, *command], check=True)
        return tmp_path

    return with_remote


@pytest.mark.parametrize(
    "remote, expected",
    [
        ("https://github.com/ada/my.course", FOUND),
        ("https://github.com/ada/my.course.git/", FOUND),
        ("https://ada:made-up@github.com/ada/my.course.git", FOUND),
        ("git@github.com:ada/my.course.git", FOUND),
        ("ssh://git@github.com/ada/my.course.git", FOUND),
        ("https://example.org/ada/my.course.git", None),
        ("../another/folder", None),
    ],
)
def test_only_a_github_remote_counts_and_only_its_name_is_kept(clone, remote, expected):
    assert find_repository(UNSET, clone(remote)) == expected


def test_the_configuration_comes_first_then_the_workflow(clone, monkeypatch):
    folder = clone("git@github.com:someone/else.git")
    monkeypatch.setenv("GITHUB_REPOSITORY", "ada/my.course")
    assert find_repository(UNSET, folder) == FOUND
    given = {"repository_url": "https://example.org/a/b", "repository_branch": "fall"}
    assert find_repository(given, folder) == ("https://example.org/a/b", "fall")


@pytest.mark.parametrize(
    "given, repository, expected",
    [
        ("https://example.org/ml", FOUND[0], "https://example.org/ml/"),
        ("", "https://github.com/Ada/My.course/", "https://ada.github.io/My.course/"),
        ("", "https://github.com/Ada/Ada.github.io", "https://ada.github.io/"),
        ("", "https://gitlab.com/ada/course", "http://127.0.0.1:8000/"),
        ("", "", "http://127.0.0.1:8000/"),
    ],
)
def test_the_sites_address(given, repository, expected):
    assert site_address(given, repository) == expected
