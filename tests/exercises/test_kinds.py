"""How answers are judged. tests/answers tries the book's own exercises."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from coursekit.exercises import find
from coursekit.exercises.comparing import same
from coursekit.exercises.kinds import (
    CORRECT,
    NOT_ATTEMPTED,
    Function,
    Goal,
    Values,
)
from coursekit.exercises.values import HOW_TO_REVEAL

CASES = [(np.array([3.0]),), (np.array([1.0, 2.0, 6.0]),)]
MEAN = Function(lambda x: x.mean(), lambda: CASES, {"Divide by n.": np.sum})
BY_HAND = Values(
    lambda: {"winner": "red", "share": 0.635},
    {"That is blue's.": lambda: {"share": 1 - 0.635}},
    fractions=["share"],
)
EVEN = Goal(lambda numbers: "The sum is odd." if sum(numbers) % 2 else None)


@pytest.mark.parametrize(
    "got, expected",
    [
        ((1, 2), np.array([1.0, 2.0])),
        (pd.Series([1, 2]), [1, 2]),
        (range(1, 3), [1, 2]),
        (np.array([[0.5]]), 0.5),
        (Fraction(1, 3), 0.333),
        (np.True_, True),
        (" Red ", "red"),
        ([2, 1], {1, 2}),
        (["B", "a"], {"a", "b"}),
        (np.array([[3, 4], [1, 2]]), {(1, 2), (3, 4)}),
        ({(np.int64(1), 0): (2,)}, {(1, 0): [2]}),
    ],
)
def test_a_right_value_passes_in_any_form(got, expected):
    assert same(got, expected, 0.001)


@pytest.mark.parametrize(
    "got, expected",
    [
        ([2, 1], [1, 2]),
        ([1], [1, 1]),
        (1, [1, 1]),
        ([1, 1], 1),
        ([[1], [2]], [[1, 2]]),
        ([1, 1], {1, 2}),
        ([1, 2, 3], {1, 2}),
        ({"a": 1}, {"b": 1}),
        (0.502, 0.5),
        (np.nan, 0),
        (None, 0),
        ("1", 1),
    ],
)
def test_a_wrong_value_fails(got, expected):
    assert not same(got, expected, 0.001)


@pytest.mark.parametrize(
    "exercise, starter",
    [
        (MEAN, ...),
        (MEAN, lambda x: ...),
        (MEAN, lambda x: (..., ...)),
        (BY_HAND, {"winner": ..., "share": ...}),
        (EVEN, ...),
        (EVEN, {"bits": ..., "tables": [..., ...]}),
    ],
)
def test_an_untouched_starter_is_not_attempted(exercise, starter):
    assert exercise.verdict(starter) == NOT_ATTEMPTED


def test_a_wrong_function_gets_its_smallest_failing_input_and_its_slip():
    assert MEAN.verdict(lambda x: sum(x) / len(x)) == CORRECT
    assert MEAN.verdict(sum).splitlines() == [
        "not right yet.",
        "  input:    x=[1, 2, 6]",
        "  expected: 3",
        "  yours:    9",
        "  Divide by n.",
    ]
    assert MEAN.verdict(np.median).endswith("yours:    2")  # no known slip


@pytest.mark.parametrize(
    "answer, words",
    [
        (lambda x: None, "Is a `return` missing?"),
        (lambda x: x[1], "raised IndexError"),
        (endless := lambda x: endless(x), "calls itself too many times"),
        (lambda: 3, "raised TypeError"),
        (lambda x: x.sum() / 0, "yours:    inf"),
        (lambda x: 10**5000, "yours:    inf"),
        (3.0, "without calling it"),
    ],
)
def test_a_broken_function_gets_words_and_no_traceback(answer, words):
    verdict = MEAN.verdict(answer)
    assert verdict.startswith("not right yet") and words in verdict


def test_an_answer_cannot_change_the_cases():
    assert MEAN.verdict(lambda x: x.fill(0) or 0) != CORRECT
    assert CASES[0][0] == 3


def test_a_difference_beyond_what_is_printed_is_pointed_to():
    table = Function(lambda n: np.zeros((n, n)), lambda: [(20,)], {})
    verdict = table.verdict(lambda n: np.diag([0.0] * (n - 1) + [7.0]))
    assert verdict.endswith("At [19][19], expected 0 but yours is 7.")


def test_an_error_gets_its_text_and_the_readers_line():
    def answer(x):
        return pd.Series(x).to_numpy().mean(axis=1)

    assert MEAN.verdict(answer).splitlines()[3:] == [
        "  yours:    raised AxisError: "
        "axis 1 is out of bounds for array of dimension 1",
        f"  at line {answer.__code__.co_firstlineno + 1}: "
        "return pd.Series(x).to_numpy().mean(axis=1)",
    ]
    assert "iloc[9]" in MEAN.verdict(lambda x: pd.Series(x).iloc[9])  # not pandas' line


@pytest.mark.parametrize("answer", [lambda x: x.sum() / ..., lambda x: [1, ...]])
def test_a_half_written_function_is_told_so(answer):
    assert "Still to do: a `...` is left" in MEAN.verdict(answer)


def test_a_changed_argument_is_refused_unless_it_is_allowed():
    def answer(x):
        x /= len(x)
        return x.sum()

    assert "you changed x." in MEAN.verdict(answer)
    assert replace(MEAN, may_change=["x"]).verdict(answer) == CORRECT

    def nudging(x):
        x[0] = np.nextafter(x[0], 9)  # as finite differences may leave it
        return x.mean()

    assert MEAN.verdict(nudging) == CORRECT
    gaps = replace(MEAN, reference=lambda x: 0, cases=lambda: [(np.array([np.nan]),)])
    assert gaps.verdict(lambda x: 0) == CORRECT


def test_any_way_to_break_a_tie_passes_and_a_slip_is_still_named():
    lowest = Function(
        lambda x: x.index(min(x)),
        lambda: [([5, 1],), ([2, 2, 7],), ([3, 9, 4],)],
        {"Count from 0.": lambda x: x.index(min(x)) + 1},
        others=lambda x: [i for i in range(len(x)) if x[i] == min(x)],
    )

    def last(x):
        return len(x) - 1 - np.argmin(x[::-1])

    assert lowest.verdict(np.argmin) == lowest.verdict(last) == CORRECT
    assert lowest.verdict(lambda x: last(x) + 1).endswith("Count from 0.")
    verdict = lowest.verdict(lambda x: 2 if x[0] == 2 else last(x))
    assert "expected: 0 (one of the right results)" in verdict
    assert "Count" not in lowest.verdict(lambda x: 2)  # it only begins like that slip


def test_a_slip_is_not_named_for_an_answer_that_is_right_where_the_slip_is_wrong():
    size = Function(abs, lambda: [(-1,), (-2,), (-3,), (4,)], {"Sign.": lambda x: x})
    assert size.verdict(lambda x: x).endswith("Sign.")
    assert size.verdict(lambda x: x if x < 0 else 0).endswith("Sign.")  # and another
    assert size.verdict(lambda x: x if x > -3 else -x).endswith("yours:    -1")


def test_a_slip_is_not_named_if_it_explains_too_few_of_the_wrong_results():
    cases = [(-1,), (-2,), (-3,), (4,), (5,)]
    size = Function(abs, lambda: cases, {"Sign.": lambda x: x})
    assert size.verdict(lambda x: min(x, 0)).endswith("yours:    -1")


def test_a_small_constant_in_the_weights_is_not_taken_for_equal_weights():
    def answer(X, y, Q, k):
        for D in np.linalg.norm(Q[:, None] - X, axis=2):
            totals = {}
            for i in D.argsort(kind="stable")[:k]:
                totals[y[i]] = totals.get(y[i], 0) + 1 / (D[i] + 1e-9)
            yield max(totals, key=totals.get)

    verdict = find("1.4").verdict(answer)
    assert verdict.startswith("not right yet") and "equal weights" not in verdict


@pytest.mark.parametrize(
    "answer, ending",
    [
        ({"share": 0.63, "winner": "Red"}, CORRECT),
        ({"winner": "red", "share": 0.64}, CORRECT),
        ({"winner": "red", "share": 0.62}, "part:     share\n  yours:    0.62"),
        ({"winner": "red", "share": 0.37}, "That is blue's."),
        ({"winner": "red", "share": 63.5}, "not a percentage or a count."),
        ({"winner": "red", "share": "0.64"}, "a number here, not text in quotes."),
        ({"winner": "red", "share": ...}, "right so far. Still to do: share."),
        ({"winner": "red", "share": [1, ...]}, "right so far. Still to do: share."),
        ({"winner": "blue", "share": ...}, "'blue'\n  Still to do: share."),
        ({"winner": "red"}, "with the keys ['winner', 'share']."),
        (0.635, "with the keys ['winner', 'share']."),
    ],
)
def test_values_are_judged_part_by_part(answer, ending):
    verdict = BY_HAND.verdict(answer).removesuffix(f"\n  {HOW_TO_REVEAL}")
    assert verdict.endswith(ending)


@pytest.mark.parametrize("guess", [0, ...])
def test_the_right_value_is_shown_only_on_request(guess):
    answer = {"winner": guess, "share": guess}
    hidden, shown = BY_HAND.verdict(answer), BY_HAND.verdict(answer, reveal=True)
    assert "red" not in hidden and "0.635" not in hidden
    assert "expected: 'red'" in shown and "expected: 0.635" in shown


def test_a_goal_accepts_whatever_meets_it():
    assert EVEN.verdict([1, 3]) == EVEN.verdict(n for n in [2, 4]) == CORRECT
    assert EVEN.verdict(n for n in [1]) == "not right yet.\n  The sum is odd."
    assert "Trying 'x' raised TypeError" in EVEN.verdict("x")


def test_a_judge_cannot_change_the_readers_answer():
    answer = [1]
    assert Goal(list.clear).verdict(answer) == CORRECT and answer == [1]


def test_a_half_filled_goal_names_what_is_left():
    goal = Goal(lambda parts: None if parts["a"] + parts["b"] else "Zero.")
    assert goal.verdict({"a": 1, "b": ...}) == "not finished. Still to do: b."
    assert goal.verdict({"a": [1, ...], "b": 1}) == "not finished. Still to do: a."
    assert goal.verdict([1, ...]) == "not finished. Still to do: replace every `...`."
