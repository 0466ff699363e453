import functools
from types import SimpleNamespace

import pytest

from tools.sheets.problem import draw
from tools.sheets.problems import BY_CHAPTER

MANY = pytest.param(range(150), marks=pytest.mark.slow, id="many")


@functools.cache
def _problems(seeds, chapter):
    return [draw(BY_CHAPTER[chapter], seed) for seed in seeds]


@pytest.fixture(params=[pytest.param(range(10), id="few"), MANY])
def problems(request):
    """Given a chapter, return its problem for each seed."""
    return functools.partial(_problems, request.param)


@pytest.fixture
def drawn(problems):
    """Given a chapter, return the given numbers and the answers for each seed."""
    return lambda chapter: [
        (
            SimpleNamespace(**problem.given),
            {name: v for part in problem.parts for name, v in part.answers.items()},
        )
        for problem in problems(chapter)
    ]
