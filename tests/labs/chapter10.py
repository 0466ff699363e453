"""What lab 10 says will happen."""

import numpy as np

from tests.labs.trying import Try

UPDATE = "w = w + eta * (delta @ X) / len(X)"
SCALING = "scaled = (rows - measured.mean(axis=0)) / measured.std(axis=0)"


def a_constant_answer_is_better(after, before):
    assert after.y.sum() == 68
    assert after.counts[-1] == 76


def a_few_mistakes_remain(after, before):
    assert after.counts[-1] in (4, 5)
    assert np.allclose(after.measured.mean(axis=0), [201, 17.2], atol=0.1)


def all_penguins_get_one_answer_or_the_other(after, before):
    assert {123, 219} <= set(after.counts)
    assert np.isin(after.counts, [123, 219]).mean() > 0.5
    assert after.counts[-1] > 0


TRIES = [
    Try(1, {'target = "Gentoo"': 'target = "Chinstrap"'}, a_constant_answer_is_better),
    Try(2, {UPDATE: f"{UPDATE}\n    w[0] = 0"}, a_few_mistakes_remain),
    Try(3, {SCALING: "scaled = rows"}, all_penguins_get_one_answer_or_the_other),
]
