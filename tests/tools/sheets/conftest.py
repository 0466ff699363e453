import functools
from types import SimpleNamespace

import pytest

from tests.tools.sheets.keys import named_answers
from tools.sheets.problem import draw
from tools.sheets.problems import KINDS

MANY = pytest.param(range(100), marks=pytest.mark.slow, id="many")


@functools.cache
def _problem(kind, seed):
    return draw(KINDS[kind], seed)


@pytest.fixture(params=[pytest.param(range(10), id="few"), MANY])
def problems(request):
    """Given a kind's name, return its problem for each seed."""
    return lambda kind: [_problem(kind, seed) for seed in request.param]


def _given_and_key(problem):
    key = {name: answer.value for name, answer in named_answers(problem).items()}
    return SimpleNamespace(**problem.given), key


@pytest.fixture
def drawn(problems):
    """Given a kind's name, return the given numbers and the answers for each seed."""
    return lambda kind: [_given_and_key(problem) for problem in problems(kind)]
