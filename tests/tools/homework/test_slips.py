"""The few words under which the class's summary counts a wrong answer."""

import pytest

from coursekit.exercises import find
from tools.homework.marker.slips import slips_in

VOTE = {"uniform winner": "blue", "weighted winner": "red"}


@pytest.mark.parametrize(
    "number, answer, words",
    [
        (
            "1.1",
            lambda X, y, q, k: 0,
            "`X=[[0], [1], [5]], y=[10, 20, 60], q=[4], k=1`",
        ),
        ("1.1", lambda X, y, q, k: y[99], "The code raises IndexError."),
        ("1.3", VOTE | {"weighted share of red": 63}, "Give a fraction between"),
        ("1.3", VOTE | {"weighted share of red": 0.9}, "A wrong value for “weighted s"),
        ("1.3", VOTE | {"weighted share of red": ...}, "A `...` is left"),
        ("1.3", VOTE, "Pass a dictionary with the keys"),
        ("10.4", lambda x1, x2: 5 * x1, "That is a weighted sum of x1, x2 and 1"),
    ],
)
def test_a_wrong_answer_gets_words_that_others_can_share(number, answer, words):
    [slip] = slips_in(find(number).verdict(answer), find(number))
    assert slip.startswith(words)
