import re

import pandas as pd
import pytest

from coursekit.tables import read_pasted, split_target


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


@pytest.mark.parametrize("kind", ["numeric", "nominal"])
def test_pasted_rows_with_no_target_are_dropped(kind):
    text = "x,y\n" + "".join(f"{i},{i % 3 or ''}\n" for i in range(60))
    names = {"numeric": ["x"], "nominal": []}
    names[kind].append("y")
    X, y = split_target(read_pasted(text, **names), "y")
    assert list(X) == ["x"] and X["x"].tolist() == [i for i in range(60) if i % 3]
    assert list(map(int, y)) == [1, 2] * 20
