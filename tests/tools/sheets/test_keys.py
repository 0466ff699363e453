"""Each key is worked without the kit, and must give the answers of its solver."""

import numpy as np
import pytest
from pytest import approx

from tests.tools.sheets.keys import named_answers
from tests.tools.sheets.solvers import option_for, solve
from tests.tools.sheets.solvers.common import floats
from tests.tools.sheets.weights import accepts
from tools.sheets.answers import Choice, Line, Names, Numbers, Selection, Weights
from tools.sheets.problems import KINDS
from web.practice.forms import as_json, with_text_keys


def agrees(answer, solved):
    match answer:
        case Numbers(digits=digits):
            numbers = floats(solved).ravel()
            wanted = numbers if digits is None else numbers.round(digits)
            return floats(answer.value).ravel() == approx(wanted, rel=1e-12, abs=1e-9)
        case Choice():
            return answer.value == option_for(solved, answer.options)
        case Selection():
            return sorted(answer.value) == sorted(solved)
        case Names():
            return answer.value == solved
        case Weights():
            return accepts(answer, solved)
        case Line():
            return any(np.array_equal(answer.value, solved[::way]) for way in (1, -1))


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_has_the_solvers_answers(problems, kind):
    for problem in problems(kind):
        given = as_json(with_text_keys(problem.given))
        solved = solve(kind, given)
        key = named_answers(problem)
        assert solved.keys() == key.keys()
        for name, answer in key.items():
            assert agrees(answer, solved[name]), (name, given)
