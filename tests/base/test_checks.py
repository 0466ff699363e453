"""Checking options."""

import numpy as np
import pytest

from coursekit._base.checks import check_count, check_k, check_option, check_positive


@pytest.mark.parametrize("value", [0, -1, 2.5, 3.0, True, "3", None, np.nan])
def test_a_count_is_a_whole_number(value):
    with pytest.raises(ValueError, match=f"k={value!r} must be an integer, 1 or more"):
        check_count("k", value)


@pytest.mark.parametrize("value", [0, -1.0, np.nan, np.inf, "1", None, [1]])
def test_a_positive_number_is_finite_and_above_zero(value):
    with pytest.raises(ValueError, match="width=.* must be a finite number, above 0"):
        check_positive("width", value)


def test_bounds_are_inclusive_and_numpy_scalars_become_plain():
    results = check_k(np.uint8(3), 3), check_positive("noise", np.int8(0), or_zero=True)
    assert results == (3, 0) and list(map(type, results)) == [int, float]
    with pytest.raises(ValueError, match="k=4 .* only 3. Lower k"):
        check_k(4, 3)


@pytest.mark.parametrize("value", ["A", None, ["a"]])
def test_an_unknown_option_lists_the_choices(value):
    with pytest.raises(ValueError, match="is unknown. Choose from 'a', 'b'"):
        check_option("rule", value, {"a": 1, "b": 2})
