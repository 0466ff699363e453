"""What lab 3 says will happen."""

from tests.labs.trying import Try

LOOP = "for n in ns:"


def it_is_bad_with_few_points_and_good_with_many(after, before):
    assert after.errors[0] > 0.4 > before.errors[0]
    assert max(after.errors[2:]) < after.bayes + 0.04


def the_error_comes_down_to_the_bayes_error(after, before):
    assert "n = 50, k = 7:" in after.printed
    assert "n = 5000, k = 71:" in after.printed
    assert after.errors[0] < 0.4
    assert min(after.errors) > after.bayes - 0.02
    assert after.errors[-1] < after.bayes + 0.02 < before.errors[-1]


def the_error_stays_above_the_bound(after, before):
    assert min(after.errors) > after.bound > before.errors[-1]
    assert 0.35 < after.errors[-1] < 0.45


TRIES = [
    Try(1, {"k = 1": "k = 45"}, it_is_bad_with_few_points_and_good_with_many),
    Try(
        2,
        {LOOP: f"{LOOP}\n    k = round(n**0.5)"},
        the_error_comes_down_to_the_bayes_error,
    ),
    Try(3, {"fit(X, y)": "fit(X + 0.7, y)"}, the_error_stays_above_the_bound),
]
