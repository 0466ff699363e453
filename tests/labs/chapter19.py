"""What lab 19 says will happen."""

import re

import numpy as np

from tests.labs.trying import Try

FORMULA = "return z / (1 + exp(-z))"
STEP = "return Node(z.value > 0, (z, lambda grad: grad * 0))"


def percent_wrong(lab):
    return int(re.search(r"(\d+)%", lab.printed)[1])


def derivative(lab):
    """Return the second curve of the first picture."""
    curve = lab.drawn[0]["series"][1]
    return np.array(curve["x"]), np.array(curve["y"])


def the_derivative_has_two_values(after, before):
    z, slope = derivative(after)
    np.testing.assert_allclose(slope, np.where(z > 0, 1, 0.1))


def squares_are_not_enough(after, before):
    assert percent_wrong(after) > 10


def cubes_are_enough(after, before):
    z, slope = derivative(after)
    np.testing.assert_allclose(slope, 3 * z**2)
    assert percent_wrong(after) <= 2


def no_gradient_passes_a_step(after, before):
    assert not derivative(after)[1].any()
    assert percent_wrong(after) > 3


def a_false_derivative_works(after, before):
    assert set(after.drawn[0]["series"][0]["y"]) == {0, 1}
    assert percent_wrong(after) <= 3


TRIES = [
    Try(1, {FORMULA: "return relu(z) - 0.1 * relu(-z)"}, the_derivative_has_two_values),
    Try(
        2,
        {FORMULA: "return z**2", "hidden = 10": "hidden = 50"},
        squares_are_not_enough,
    ),
    Try(2, {FORMULA: "return z**3"}, cubes_are_enough),
    Try(3, {FORMULA: STEP}, no_gradient_passes_a_step),
    Try(
        3,
        {FORMULA: STEP, "grad * 0": "grad * np.exp(-z.value**2)"},
        a_false_derivative_works,
    ),
]
