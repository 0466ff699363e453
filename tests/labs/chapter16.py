"""What lab 16 says will happen."""

import numpy as np

from coursekit import datasets
from coursekit.neighbors import KNNClassifier
from tests.labs.trying import Try

NOISY = "inputs = originals + rng.normal(0, 0.3, originals.shape)"


def errors(lab, name):
    return ((lab.originals - lab.results[name]) ** 2).sum(axis=1)


def both_remove_half_of_the_error(after, before):
    noise = errors(after, "input").mean()
    for name in ("network", "PCA"):
        assert 0.4 * noise < errors(after, name).mean() < 0.6 * noise


def everything_becomes_a_three(after, before):
    reader = KNNClassifier(1).fit(after.images[:500] / 16, after.digit[:500])
    assert np.mean(reader.predict(after.results["network"]) == 3) > 0.75
    error = errors(after, "network")
    assert error.mean() > 1.8 * errors(before, "network").mean()
    threes = datasets.load_optdigits("test")[1][: len(error)] == 3
    assert error[threes].mean() < error[~threes].mean() / 2


def the_copies_are_much_alike(after, before):
    for name in ("network", "PCA"):
        assert errors(after, name).mean() > 3.5
        variance = after.results[name].var(axis=0).sum()
        assert variance < before.results[name].var(axis=0).sum() / 2


TRIES = [
    Try(1, {"inputs = originals": NOISY}, both_remove_half_of_the_error),
    Try(2, {"images[:400]": "images[digit == 3]"}, everything_becomes_a_three),
    Try(
        3,
        {"images[:400]": "rng.permuted(images[:400], axis=0)"},
        the_copies_are_much_alike,
    ),
]
