"""Exercise 18.1 on a constant column whose computed deviation is not quite 0.

Its check has no such case, because the first edition's solution would fail it.
"""

import numpy as np
import pytest

from coursekit.exercises import find
from tools.exercises import exercises


def book_solution():
    cells = exercises()["18.1"]
    namespace = {}
    exec(f"{cells.setup}\n{cells.solution}", namespace)
    return namespace["fill_and_scale_solution"]


@pytest.mark.parametrize(
    "column",
    [[0.1, 0.1, 0.1], [0.1, np.nan, 0.1, 0.1]],
    ids=["exercise_18.1-whole", "exercise_18.1-gap"],
)
def test_a_column_of_tenths_is_divided_by_one(column):
    train = np.array(column)[:, None]
    rows = np.array([[0.2]])
    assert np.nanstd(train) > 0
    assert find("18.1").reference(train, rows).item() == pytest.approx(0.1)
    assert book_solution()(train, rows).item() == pytest.approx(0.1)
