"""What lab 20 says will happen."""

import numpy as np

from coursekit.neighbors import KNNClassifier
from tests.labs.trying import Try

SCORES = "Z = -((Q[:, None] - X) ** 2).sum(axis=2) / T  # a row for each query"
WEIGHTS = 'draw.pictures(A, title="Weights of the keys, for each query")'
OUTPUTS = (
    'draw.pictures((A @ X).reshape(-1, 8, 8), query_labels, columns=6, title="Outputs")'
)


def accuracy(lab):
    return np.mean(lab.Y_hat.argmax(axis=1) == lab.query_labels)


def all_the_weight_goes_to_other_digits(after, before):
    np.testing.assert_allclose(after.Y_hat[:3, 1:].sum(axis=1), 1)


def distance_ignores_the_long_key(after, before):
    assert after.A[:, 0].max() < 1e-6 < before.A[:, 0].max()
    assert abs(accuracy(after) - accuracy(before)) < 0.1


def the_long_key_takes_all(after, before):
    assert after.A[:, 0].mean() > 0.95
    assert accuracy(after) == 0.1


def the_bottom_halves_are_supplied(after, before):
    outputs = after.A @ after.X
    reader = KNNClassifier(1).fit(after.X, after.key_labels)
    assert len(after.drawn[0]["tiles"]) == len(outputs)
    assert np.mean(reader.predict(outputs) == after.query_labels) > 0.5


TRIES = [
    Try(
        1,
        {SCORES: f"X, V = X[n_keys:], V[n_keys:]\n{SCORES}"},
        all_the_weight_goes_to_other_digits,
    ),
    Try(2, {SCORES: f"X[0] *= 3\n{SCORES}"}, distance_ignores_the_long_key),
    Try(2, {SCORES: "X[0] *= 3\nZ = 2 * Q @ X.T / T"}, the_long_key_takes_all),
    Try(
        3,
        {
            "T = 1": "T = 0.2",
            "n_keys = 4": "n_keys = 30",
            "(Q[:, None] - X)": "(Q[:, None] - X)[:, :, :32]",
            WEIGHTS: OUTPUTS,
        },
        the_bottom_halves_are_supplied,
    ),
]
