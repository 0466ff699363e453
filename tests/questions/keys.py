"""Compare what a test has computed with the key that a chapter gives."""

import functools

from tests.edition import require
from tools.notebooks import all_notebooks
from tools.questions import questions


@functools.cache
def _keys(chapter):
    [path] = [
        path for path in all_notebooks() if path.name.startswith(f"{chapter:02}-")
    ]
    require(path)
    return {question.number: question.key for question in questions(path)}


def key(number):
    """Return the letters of a question's right choices, as in "AC"."""
    return _keys(int(number.partition(".")[0]))[number]


def letters(**claims):
    """Return the letters of the claims that hold."""
    return "".join(letter for letter, holds in sorted(claims.items()) if holds)
