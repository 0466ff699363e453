import functools
from types import SimpleNamespace

import pytest

from tools.sheets.problem import draw
from tools.sheets.problems import BY_CHAPTER

MANY = pytest.param(range(100), marks=pytest.mark.slow, id="many")


@functools.cache
def _problem(chapter, seed):
    return draw(BY_CHAPTER[chapter], seed)


@pytest.fixture(params=[pytest.param(range(10), id="few"), MANY])
def problems(request):
    """Given a chapter, return its problem for each seed."""
    return lambda chapter: [_problem(chapter, seed) for seed in request.param]


def _given_and_key(problem):
    key = {}
    for part in problem.parts:
        key |= part.answers
    return SimpleNamespace(**problem.given), key


@pytest.fixture
def drawn(problems):
    """Given a chapter, return the given numbers and the answers for each seed."""
    return lambda chapter: [_given_and_key(problem) for problem in problems(chapter)]
