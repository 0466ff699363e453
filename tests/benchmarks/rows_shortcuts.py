"""Shortcuts that give up exactness: hashing, and condensing."""

import numpy as np
from imblearn.under_sampling import CondensedNearestNeighbour

from coursekit.datasets import load_mnist
from coursekit.neighbors import AngularLSH, KNNClassifier, LinearSearch, condense
from tests.benchmarks.contest import Contest, Row, timed


def hashing(X, Q, **options):
    build, lsh = timed(lambda: AngularLSH(X, random_state=0, **options))
    linear = LinearSearch(X, metric="angle")

    def agree(ours, exact):
        recall = np.mean([np.isin(a, b) for a, b in zip(ours[1], exact[1])])
        assert recall >= 0.9, recall
        share = lsh.n_distances / linear.n_distances
        return (
            f"recall {recall:.2f} from {100 * share:.3g}% of the points; "
            f"{lsh.tables} tables of {lsh.bits} bits, built beforehand in {build:.1f} s"
        )

    return Contest(lambda: lsh.query(Q, 10), lambda: linear.query(Q, 10), agree)


def clusters(scale):
    """Clusters of about 100 points, each about 20° across."""
    rng = np.random.default_rng(0)
    centers = rng.normal(size=(1000 * scale, 64))
    X = centers[rng.integers(len(centers), size=100_000 * scale + 1000)]
    X += 0.25 * rng.normal(size=X.shape)
    return hashing(X[1000:], X[:1000], bits=18, tables=16)


def one_direction(scale):
    """Points so close in angle that each table has most of them in one bucket."""
    X = np.random.default_rng(0).random((20_000 * scale + 500, 64)) + 5
    return hashing(X[500:], X[:500])


def digits(scale):
    X = load_mnist()[0]
    return hashing(X[:4000], X[4000:], bits=16, tables=160)


def hart(scale):
    X, y = load_mnist()
    X, y = X[:4000], y[:4000]

    def peer():
        sampler = CondensedNearestNeighbour(sampling_strategy="all", random_state=0)
        sampler.fit_resample(X, y)
        return np.unique(sampler.sample_indices_)

    def agree(*results):
        ours, theirs = (KNNClassifier().fit(X[r], y[r]).score(X, y) for r in results)
        assert ours == 1, ours
        return (
            f"we keep {len(results[0])} points and label all the training data "
            f"correctly, it keeps {len(results[1])} and labels {theirs:.0%}"
        )

    return Contest(lambda: condense(X, y), peer, agree)


ROWS = [
    Row(
        "LSH, 100k × 64 in tight clusters, 1,000 queries, k = 10",
        "our linear search",
        0.4,
        clusters,
    ),
    Row(
        "LSH, 20k × 64 in crowded buckets, 500 queries, k = 10",
        "our linear search",
        3,
        one_direction,
        target_at_any_size=True,
    ),
    Row(
        "LSH, MNIST 4,000 × 784, 1,000 queries, k = 10",
        "our linear search",
        None,
        digits,
        generated=False,
    ),
    Row(
        "Hart's rule, MNIST 4,000 × 784",
        "imbalanced-learn (a different variant)",
        0.1,
        hart,
        generated=False,
    ),
]
