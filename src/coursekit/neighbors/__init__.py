"""Instance-based learning: metrics, searches, and the learners built on them.

The functions that the chapters show are here too. These *plain forms* take one query
at a time and check nothing: give them float arrays, and a metric such as `Euclidean()`.
"""

from coursekit._base.exports import public_names

from .branch_and_bound import Node as Node
from .branch_and_bound import grow as grow
from .branch_and_bound import out_of_range as out_of_range
from .branch_and_bound import tree_search as tree_search
from .classifier import KNNClassifier as KNNClassifier
from .classifier import vote as vote
from .condensing import condense as condense
from .condensing import hart as hart
from .hashing import build_tables as build_tables
from .hashing import candidates as candidates
from .hashing import hyperplane_bits as hyperplane_bits
from .hashing import lsh_search as lsh_search
from .hashing import position_bits as position_bits
from .kdtree import KDTree as KDTree
from .local_fit import kernel_regression as kernel_regression
from .local_fit import local_fit as local_fit
from .local_fit import polynomial_terms as polynomial_terms
from .lsh import AngularLSH as AngularLSH
from .lsh import HammingLSH as HammingLSH
from .metrics import Euclidean as Euclidean
from .metrics import Mahalanobis as Mahalanobis
from .metrics import Minkowski as Minkowski
from .metrics import ScaledEuclidean as ScaledEuclidean
from .metrics import pairwise_distances as pairwise_distances
from .regressors import KernelRegressor as KernelRegressor
from .regressors import KNNRegressor as KNNRegressor
from .regressors import LocallyWeightedRegressor as LocallyWeightedRegressor
from .regressors import MemoryRegressor as MemoryRegressor
from .search import LinearSearch as LinearSearch
from .search import linear_search as linear_search
from .weighting import gaussian_weights as gaussian_weights
from .width import descend_width as descend_width
from .width import error_and_gradient as error_and_gradient

__all__ = public_names(globals())

# The function `local_fit` hides its module's name, so it offers what the module does.
for _function in kernel_regression, local_fit, polynomial_terms:
    setattr(local_fit, _function.__name__, _function)
