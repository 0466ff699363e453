"""What lab 5 says will happen."""

import numpy as np

from tests.labs.trying import Try

LOAD = "x, y = datasets.load_motorcycle()"
MISTAKE = {LOAD: f"{LOAD}\ny[10] = 500"}


def it_copies_the_last_measurement(after, before):
    assert (after.x[-1], after.y[-1]) == (57.6, 10.7)
    assert after.Q[-1] == 200
    assert np.allclose(after.fit[after.Q > 60], 10.7, atol=0.01)


def distant_points_pull_toward_the_mean(after, before):
    assert "Lowest prediction: -117 g" in before.printed
    assert "Lowest prediction: -89 g" in after.printed
    start = after.Q < 10
    assert np.all(after.fit[start] < before.fit[start] - 1)
    assert after.error > before.error


def the_bump_is_tall_and_local(after, before):
    change = after.fit - before.fit
    assert after.x[10] == 8.8
    assert 90 < change.max() < 100
    assert np.abs(change[after.Q > 13]).max() < 0.01
    assert after.error > 2000


def the_bump_is_lower_and_wider(after, before):
    assert 20 < after.fit[after.Q < 13].max() < 60
    assert after.fit[after.Q < 3].min() > before.fit[0] + 3  # it reaches the start
    assert after.fit.min() > -90
    assert after.error > 2000


TRIES = [
    Try(1, {"0, 60, 601": "0, 200, 601"}, it_copies_the_last_measurement),
    Try(
        2,
        {"gaussian_weights(D, K)": "1 / (1 + (D / K) ** 2)"},
        distant_points_pull_toward_the_mean,
    ),
    Try(3, MISTAKE, the_bump_is_tall_and_local),
    Try(3, MISTAKE | {"K = 1.3": "K = 5"}, the_bump_is_lower_and_wider),
]
