"""The names that a statement's "Use only NumPy" forbids."""

from coursekit import evaluation, neighbors

# What would do an exercise's work in SciPy and scikit-learn.
_PEERS = (
    "cdist",
    "pdist",
    "distance_matrix",
    "euclidean",
    "mahalanobis",
    "softmax",
    "logsumexp",
    "euclidean_distances",
    "BallTree",
    "cKDTree",
    "NearestNeighbors",
    "KNeighborsClassifier",
    "KNeighborsRegressor",
    "LinearRegression",
)
BEYOND_NUMPY = frozenset([*neighbors.__all__, *evaluation.__all__, *_PEERS])
