"""Random arrays for the networks' INPUTS, with many zeros, ties and sizes of 1."""

import numpy as np


def some_sizes(rng, count):
    return rng.choice([1, 2, 3], count).tolist()


def some_array(rng, shape):
    """Return zeros, one number throughout, small integers, or any numbers."""
    choices = [
        np.zeros(shape),
        np.full(shape, 0.1),
        rng.integers(-2, 3, shape),
        rng.normal(size=shape),
    ]
    return choices[rng.choice(4, p=[0.1, 0.1, 0.4, 0.4])]


def some_weights(rng, shape):
    """Return floats, since an answer may change weights in place."""
    return some_array(rng, shape).astype(float)


def some_targets(rng, shape):
    """Return the integers 0 and 1, or numbers between them."""
    return rng.integers(2, size=shape) if rng.random() < 0.5 else rng.random(shape)
