"""Every answer can be given in fields, and its fields do not give it away."""

import operator
from fractions import Fraction

import numpy as np
import pytest

from tools.sheets.answers import Choice, Names, Numbers, Selection, Weights
from tools.sheets.markup import show
from tools.sheets.problems import KINDS

each_kind = pytest.mark.parametrize("kind", KINDS)
RELATIONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


def of_type(answer_type, problems):
    answers = [answer for problem in problems for answer in problem.answers]
    return [answer for answer in answers if isinstance(answer, answer_type)]


def with_slips(answer):
    return [answer.value, *answer.slips.values()]


@each_kind
def test_numbers_can_be_typed_as_the_key_prints_them(problems, kind):
    for answer in of_type(Numbers, problems(kind)):
        for number in np.ravel(np.array(answer.value, dtype=object)):
            typed = Fraction(show(number, answer.digits).replace("−", "-"))
            assert float(typed) == float(number) and typed.denominator <= 10_000
        shape = np.shape(answer.value)
        assert len(answer.items) == (shape[0] if shape else 0)
        for value in with_slips(answer):
            assert np.shape(value) == shape
            assert np.isfinite(np.array(value, dtype=float)).all()


@each_kind
def test_answers_and_slips_are_made_of_what_is_offered(problems, kind):
    for answer in of_type(Choice, problems(kind)):
        assert set(with_slips(answer)) <= set(answer.options)
    for answer in of_type(Selection, problems(kind)):
        assert len(answer.value) > 0
        for value in with_slips(answer):
            assert set(value) <= set(answer.options)
    for answer in of_type(Names, problems(kind)):
        for value in with_slips(answer):
            assert set("".join(value)) <= set(answer.letters)


@each_kind
def test_the_example_weights_meet_their_conditions(problems, kind):
    for answer in of_type(Weights, problems(kind)):
        assert len(answer.items) == len(answer.value)
        for factors, relation, _ in answer.conditions:
            assert RELATIONS[relation](np.dot(factors, answer.value), 0)


@each_kind
def test_all_versions_have_the_same_fields(problems, kind):
    def fields(answer):
        items = getattr(answer, "items", ())
        options = getattr(answer, "options", ())
        # Listed options may be drawn with the problem.
        offered = len(options) if getattr(answer, "listed", False) else list(options)
        return type(answer), len(items), offered

    first, *others = [list(map(fields, p.answers)) for p in problems(kind)]
    assert others == [first] * len(others)
