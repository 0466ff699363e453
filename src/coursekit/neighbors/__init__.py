"""Instance-based learning: metrics, searches, and the learners built on them.

The functions that the chapters show are here too. These *plain forms* take one query
at a time and check nothing: give them float arrays, and a metric such as `Euclidean()`.
"""

from coursekit.neighbors.branch_and_bound import Node, grow, out_of_range, tree_search
from coursekit.neighbors.classifier import KNNClassifier, vote
from coursekit.neighbors.condensing import condense, hart
from coursekit.neighbors.hashing import (
    build_tables,
    candidates,
    hyperplane_bits,
    lsh_search,
    position_bits,
)
from coursekit.neighbors.kdtree import KDTree
from coursekit.neighbors.local_fit import kernel_regression, local_fit, polynomial_terms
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
from coursekit.neighbors.search import LinearSearch, linear_search
from coursekit.neighbors.weighting import gaussian_weights
from coursekit.neighbors.width import descend_width, error_and_gradient

# In the order of the API page.
__all__ = [
    "Node",
    "grow",
    "out_of_range",
    "tree_search",
    "KNNClassifier",
    "vote",
    "condense",
    "hart",
    "build_tables",
    "candidates",
    "hyperplane_bits",
    "lsh_search",
    "position_bits",
    "KDTree",
    "local_fit",
    "kernel_regression",
    "polynomial_terms",
    "AngularLSH",
    "HammingLSH",
    "Euclidean",
    "Mahalanobis",
    "Minkowski",
    "ScaledEuclidean",
    "pairwise_distances",
    "KernelRegressor",
    "KNNRegressor",
    "LocallyWeightedRegressor",
    "MemoryRegressor",
    "LinearSearch",
    "linear_search",
    "gaussian_weights",
    "descend_width",
    "error_and_gradient",
]
