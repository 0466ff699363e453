"""Pictures of what a network's units compute: all of them small, or one large."""

import numpy as np

from coursekit.networks import Network, forward

from . import pictures
from .aliases import Array, Json, Model
from .points import Points

SMALL_SIDE = 24
RANGES = {"tanh": (-1, 1), "sigmoid": (0, 1), "gaussian": (0, 1), "softmax": (0, 1)}
# One scale of color serves all units. These outputs stand evenly along it.
SCALE = (-4, -1, -0.5, 0, 0.5, 1, 4)


def _shades(outputs: Array) -> Array:
    """Return where outputs lie on the scale of color, from 0 to 254."""
    return np.interp(outputs, SCALE, np.linspace(0, 254, len(SCALE))).round()


def _limits(outputs: Array, activation: str) -> tuple[Array, Array]:
    """Return the ends of each unit's axis: the activation's range, or else its own."""
    if activation in RANGES:
        low, high = RANGES[activation]
        return np.full(outputs.shape[1], low), np.full(outputs.shape[1], high)
    return outputs.min(axis=0), outputs.max(axis=0)


def _heights(outputs: Array, activation: str) -> Array:
    """Return where outputs lie on their units' axes, from 0 to 255."""
    low, high = _limits(outputs, activation)
    return 255 * (outputs - low) / np.maximum(high - low, 1e-12)


class Diagram:
    def __init__(self, network: Network, to_inputs: Model, points: Points) -> None:
        self.network = network
        self.to_inputs = to_inputs
        self.points = points
        self.activations = ["linear", *network.responses]
        self.small = self._inputs(SMALL_SIDE)

    def _inputs(self, side: int) -> Array:
        sample = pictures.grid if self.points.classifies else pictures.line
        return self.to_inputs(sample(self.points.box, side))

    def layers(self) -> list[Json]:
        """Return a small picture of each unit's output, and the weights into it."""
        network = self.network
        weights = [np.empty(0), *network.weights]
        biases = [np.empty(0), *network.biases]
        layers = []
        for layer, outputs in enumerate(forward(network, self.small).outputs):
            if self.points.classifies:
                cells = _shades(outputs)
            else:
                cells = _heights(outputs, self.activations[layer])
            layers.append(
                {
                    "units": [pictures.as_text(unit) for unit in cells.T],
                    "weights": weights[layer].round(3).tolist(),
                    "biases": biases[layer].round(3).tolist(),
                }
            )
        return layers

    def enlarged(self, layer: int, unit: int, side: int) -> Json:
        """Return one unit's picture, and the outputs at the two ends of it."""
        sizes = self.network.sizes
        if layer >= len(sizes) or unit >= sizes[layer]:  # the layers have just changed
            return {}
        outputs = forward(self.network, self._inputs(side)).outputs[layer][:, [unit]]
        if self.points.classifies:
            cells = pictures.as_text(_shades(outputs))
            return {"cells": cells, "ends": [outputs.min(), outputs.max()]}
        activation = self.activations[layer]
        return {
            "heights": _heights(outputs, activation).ravel().tolist(),
            "ends": np.ravel(_limits(outputs, activation)).tolist(),
        }
