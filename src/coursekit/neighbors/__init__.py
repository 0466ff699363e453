"""Instance-based learning: metrics, searches, and the learners built on them."""

from coursekit.neighbors.classifier import KNNClassifier
from coursekit.neighbors.condensing import condense, hart
from coursekit.neighbors.kdtree import KDTree
from coursekit.neighbors.lsh import AngularLSH, HammingLSH
from coursekit.neighbors.metrics import (
    Euclidean,
    Mahalanobis,
    Minkowski,
    ScaledEuclidean,
    pairwise_distances,
)
from coursekit.neighbors.regressors import (
    KernelRegressor,
    KNNRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
)
from coursekit.neighbors.search import LinearSearch
from coursekit.neighbors.width import descend_width

__all__ = [
    "AngularLSH",
    "Euclidean",
    "HammingLSH",
    "KDTree",
    "KNNClassifier",
    "KNNRegressor",
    "KernelRegressor",
    "LinearSearch",
    "LocallyWeightedRegressor",
    "Mahalanobis",
    "MemoryRegressor",
    "Minkowski",
    "ScaledEuclidean",
    "condense",
    "descend_width",
    "hart",
    "pairwise_distances",
]
