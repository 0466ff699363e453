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
from coursekit.networks.estimators import (
    NetworkClassifier,
    NetworkEstimator,
    NetworkRegressor,
)
from coursekit.networks.hopfield import Hopfield, hebb, projection, settle
from coursekit.networks.network import Gradients, Network, Sweep, backward, forward
from coursekit.networks.perceptron import Perceptron, update
from coursekit.networks.training import DivergenceError, History, train

__all__ = [
    "Autoencoder",
    "DivergenceError",
    "Gradients",
    "History",
    "Hopfield",
    "Network",
    "NetworkClassifier",
    "NetworkEstimator",
    "NetworkRegressor",
    "Perceptron",
    "RESPONSES",
    "Sweep",
    "backward",
    "exponential",
    "exponential_derivative",
    "forward",
    "gaussian",
    "gaussian_derivative",
    "hebb",
    "linear",
    "linear_derivative",
    "projection",
    "relu",
    "relu_derivative",
    "settle",
    "sigmoid",
    "sigmoid_derivative",
    "softmax",
    "step",
    "step_derivative",
    "tanh",
    "tanh_derivative",
    "train",
    "update",
]
