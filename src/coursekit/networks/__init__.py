"""Neural networks, with back-propagation written out in NumPy."""

from coursekit._base.exports import public_names

from .activations import RESPONSES as RESPONSES
from .activations import exponential as exponential
from .activations import exponential_derivative as exponential_derivative
from .activations import gaussian as gaussian
from .activations import gaussian_derivative as gaussian_derivative
from .activations import linear as linear
from .activations import linear_derivative as linear_derivative
from .activations import relu as relu
from .activations import relu_derivative as relu_derivative
from .activations import sigmoid as sigmoid
from .activations import sigmoid_derivative as sigmoid_derivative
from .activations import softmax as softmax
from .activations import step as step
from .activations import step_derivative as step_derivative
from .activations import tanh as tanh
from .activations import tanh_derivative as tanh_derivative
from .autoencoder import Autoencoder as Autoencoder
from .descent import EarlyStopping as EarlyStopping
from .descent import batches as batches
from .descent import best_of_restarts as best_of_restarts
from .descent import descend as descend
from .descent import run_epochs as run_epochs
from .estimators import NetworkClassifier as NetworkClassifier
from .estimators import NetworkEstimator as NetworkEstimator
from .estimators import NetworkRegressor as NetworkRegressor
from .history import History as History
from .hopfield import Hopfield as Hopfield
from .hopfield import hebb as hebb
from .hopfield import projection as projection
from .hopfield import settle as settle
from .network import Gradients as Gradients
from .network import Network as Network
from .network import Sweep as Sweep
from .network import backward as backward
from .network import forward as forward
from .perceptron import Perceptron as Perceptron
from .perceptron import update as update
from .training import DivergenceError as DivergenceError
from .training import train as train

__all__ = public_names(globals())
