"""What lab 14 says will happen."""

import numpy as np

from tests.labs.trying import Try

LAST_IN_LOOP = "test.append(100 * np.mean(net.predict(X_test).argmax(1) != y_test))"


def the_test_error_hardly_rises(after, before):
    assert np.median(after.training) == 0
    assert after.test[-1] < min(after.test) + 4
    assert before.test[-1] > min(before.test) + 10


def no_epoch_is_free_of_the_mistake(after, before):
    said = after.net.predict(after.X_test[after.y_test == 7]).argmax(axis=1)
    assert np.mean(said == 1) > 0.5
    assert 10 < min(after.test) <= after.test[-1] < min(after.test) + 3


def changing_mistakes_are_not_memorized(after, before):
    assert after.test[-1] < before.test[-1] / 2
    assert 25 < np.mean(after.training[-50:]) < 35


TRIES = [
    Try(1, {"wrong = 0.3": "wrong = 0"}, the_test_error_hardly_rises),
    Try(
        2,
        {"Y = noisy_targets()": "Y = np.eye(10)[np.where(y == 7, 1, y)]"},
        no_epoch_is_free_of_the_mistake,
    ),
    Try(
        3,
        {LAST_IN_LOOP: f"{LAST_IN_LOOP}\n    Y[:] = noisy_targets()"},
        changing_mistakes_are_not_memorized,
    ),
]
