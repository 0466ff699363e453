"""Neural networks, with back-propagation written out in NumPy."""

from coursekit.networks.activations import (
    RESPONSES,
    exponential,
    exponential_derivative,
    gaussian,
    gaussian_derivative,
    linear,
    linear_derivative,
    relu,
    relu_derivative,
    sigmoid,
    sigmoid_derivative,
    softmax,
    step,
    step_derivative,
    tanh,
    tanh_derivative,
)
from coursekit.networks.autoencoder import Autoencoder
from coursekit.networks.descent import (
    EarlyStopping,
    batches,
    best_of_restarts,
    descend,
    run_epochs,
)
from coursekit.networks.estimators import (
    NetworkClassifier,
    NetworkEstimator,
    NetworkRegressor,
)
from coursekit.networks.history import History
from coursekit.networks.hopfield import Hopfield, hebb, projection, settle
from coursekit.networks.network import Gradients, Network, Sweep, backward, forward
from coursekit.networks.perceptron import Perceptron, update
from coursekit.networks.training import DivergenceError, train

# In the order of the API page.
__all__ = [
    "RESPONSES",
    "exponential",
    "exponential_derivative",
    "gaussian",
    "gaussian_derivative",
    "linear",
    "linear_derivative",
    "relu",
    "relu_derivative",
    "sigmoid",
    "sigmoid_derivative",
    "softmax",
    "step",
    "step_derivative",
    "tanh",
    "tanh_derivative",
    "Autoencoder",
    "EarlyStopping",
    "batches",
    "best_of_restarts",
    "descend",
    "run_epochs",
    "NetworkClassifier",
    "NetworkEstimator",
    "NetworkRegressor",
    "History",
    "Hopfield",
    "hebb",
    "projection",
    "settle",
    "Gradients",
    "Network",
    "Sweep",
    "backward",
    "forward",
    "Perceptron",
    "update",
    "DivergenceError",
    "train",
]
