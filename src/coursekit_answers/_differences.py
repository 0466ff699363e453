"""Finite differences, as a slip of the exercises that ask for a formula.

Each of those has one case with a number so large that no step measures its slope.
"""

from collections.abc import Callable

import numpy as np

from coursekit._base.types import Array

HUGE = 1e20
STEP = 1e-5
USE_A_FORMULA = "Finite differences fail on numbers of this size. Use your own formula."


def slopes(function: Callable[[Array], float], at: Array) -> Array:
    """Estimate the derivative of `function` with respect to each entry of `at`."""
    steps = STEP * np.eye(at.size).reshape(-1, *at.shape)
    rises = [function(at + step) - function(at - step) for step in steps]
    return np.reshape(rises, at.shape) / (2 * STEP)
