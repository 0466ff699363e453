import re

import pandas as pd
import pytest

from coursekit.tables import split_target


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"x": range(40)}, "'y' is not among the columns ['x']"),
        ({"x": range(20), "y": range(20)}, "in 20 rows"),
        ({"x": range(40), "y": "a"}, "has 1 different values"),
        ({"x": 1, "y": list(map(str, range(40)))}, "list it as numeric"),
        ({"y": range(40)}, "No column but 'y'"),
    ],
)
def test_an_unusable_target_is_refused(table, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        split_target(pd.DataFrame(table), "y")
