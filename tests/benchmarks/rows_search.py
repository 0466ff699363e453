"""Exact search: linear search and the k-d tree."""

import tracemalloc
from functools import partial

import faiss
import numpy as np
import scipy.spatial
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors

from coursekit.datasets import load_mnist
from coursekit.neighbors import KDTree, KNNClassifier, LinearSearch
from tests.benchmarks.contest import Contest, Row


def normal(n, d, m):
    points = np.random.default_rng(0).normal(size=(n + m, d))
    return points[:n], points[n:]


def far_from_clusters(n, d, m):
    """Return points in 20 tight clusters, and queries from the space between them."""
    rng = np.random.default_rng(0)
    centers = rng.random((20, d))[rng.integers(20, size=n)]
    return rng.normal(centers, 0.01), rng.random((m, d))


def random_job(scale):
    return *normal(100_000 * scale, 32, 1000), 10


def mnist_job(scale):
    X = load_mnist()[0]
    return X[:4000], X[4000:], 5


def same_neighbors(ours, peer):
    np.testing.assert_allclose(ours[0], peer[0].reshape(ours[0].shape), rtol=1e-9)
    np.testing.assert_array_equal(ours[1], peer[1].reshape(ours[1].shape))


def against_scikit_learn(job, scale):
    X, Q, k = job(scale)
    return Contest(
        lambda: LinearSearch(X).query(Q, k),
        lambda: NearestNeighbors(algorithm="brute").fit(X).kneighbors(Q, k),
        same_neighbors,
    )


def against_faiss(job, scale):
    X, Q, k = job(scale)

    def peer():
        index = faiss.IndexFlatL2(X.shape[1])
        index.add(X.astype(np.float32))
        return index.search(Q.astype(np.float32), k)

    def agree(ours, theirs):
        np.testing.assert_allclose(ours[0] ** 2, theirs[0], rtol=1e-3)
        return f"float32, {np.mean(ours[1] == theirs[1]):.2%} of indices equal"

    return Contest(lambda: LinearSearch(X).query(Q, k), peer, agree)


def against_the_product(job, scale):
    X, Q, k = job(scale)
    A, B = X.astype(np.float32), Q.astype(np.float32)

    def product():
        for start in range(0, len(A), 2000):
            A[start : start + 2000] @ B.T

    return Contest(
        lambda: LinearSearch(X).query(Q, k),
        product,
        lambda ours, peer: "a floor: it finds no neighbors",
    )


def tree_build(scale):
    X, Q = normal(100_000 * scale, 3, 100)
    return Contest(
        lambda: KDTree(X),
        lambda: scipy.spatial.KDTree(X),
        lambda ours, peer: same_neighbors(ours.query(Q, 10), peer.query(Q, 10)),
    )


def tree_queries(data, d, k, scale):
    cut = scale > 1 and (d == 8 or data is far_from_clusters)
    X, Q = data(100_000 * scale, d, 2000 if cut else 10_000)
    tree, peer = KDTree(X), scipy.spatial.KDTree(X)

    def agree(ours, theirs):
        same_neighbors(ours, theirs)
        return "2,000 queries only" if cut else ""

    return Contest(lambda: tree.query(Q, k), lambda: peer.query(Q, k), agree)


def million_points(scale):
    X, Q = normal(1_000_000, 3, 100_000)

    def ours():
        found = KDTree(X).query(Q, 10)
        assert tracemalloc.get_traced_memory()[1] < 1e9  # traced in the warm-up
        return found

    return Contest(ours, lambda: scipy.spatial.KDTree(X).query(Q, 10), same_neighbors)


def yes_or_no(scale):
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(30_000 * scale, 3))
    Q = rng.integers(2, size=(3000 * scale, 3))
    y = X.sum(axis=1) % 2  # copies share a label, so any rule for ties gives the same
    return Contest(
        lambda: KNNClassifier().fit(X, y).predict(Q),
        lambda: KNeighborsClassifier().fit(X, y).predict(Q),
        np.testing.assert_array_equal,
    )


RANDOM = "Exact k-NN, 100k × 32, 1,000 queries, k = 10"
MNIST = "Exact k-NN, MNIST 4,000 × 784, 1,000 queries, k = 5"
TREE = "k-d tree, 100k × {}, 10k queries, k = {}"

ROWS = [
    Row(RANDOM, "scikit-learn brute", 0.7, partial(against_scikit_learn, random_job)),
    Row(RANDOM, "faiss", None, partial(against_faiss, random_job), False),
    Row(RANDOM, "bare product", None, partial(against_the_product, random_job), False),
    Row(
        MNIST,
        "scikit-learn brute",
        0.8,
        partial(against_scikit_learn, mnist_job),
        False,
    ),
    Row(MNIST, "faiss", None, partial(against_faiss, mnist_job), False),
    Row(MNIST, "bare product", None, partial(against_the_product, mnist_job), False),
    Row("k-d tree build, 100k × 3", "SciPy", 1.3, tree_build),
    *(
        Row(TREE.format(d, k), "SciPy", 3, partial(tree_queries, normal, d, k))
        for d, k in [(2, 1), (2, 10), (3, 10), (8, 10)]
    ),
    Row(
        TREE.format(3, 10) + ", far from clustered data",
        "SciPy",
        5,
        partial(tree_queries, far_from_clusters, 3, 10),
    ),
    Row(
        "k-d tree, 1M × 3, build and 100k queries, k = 10",
        "SciPy",
        None,
        million_points,
        False,
    ),
    Row(
        "k-NN, 30k rows of three yes/no features, fit and 3,000 queries",
        "scikit-learn",
        2,
        yes_or_no,
        target_at_any_size=True,
    ),
]
