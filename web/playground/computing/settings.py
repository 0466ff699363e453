"""Each setting's name on the page, and the values that it may take.

Links name these values, so none may be taken away.
"""

from dataclasses import dataclass

from .aliases import Value
from .presets import PRESETS

MOST_LAYERS = 4
MOST_UNITS = 8
LAST_EPOCH = 10_000
SEEDS = 1000
LARGEST_WEIGHT = 100  # that can be set by hand
MOST_EDITS = 500
BIAS = -1  # stands in an edit for the unit that a weight comes from


@dataclass(frozen=True)
class Setting:
    label: str
    control: str  # "slider", "menu" or "switch"
    choices: dict[Value, str]  # each value, and its name on the page


def _slider(label: str, *values: float, **named: str) -> Setting:
    choices: dict[Value, str] = {value: f"{value:g}" for value in values}
    choices.update(named.items())
    return Setting(label, "slider", choices)


def _switch(label: str) -> Setting:
    return Setting(label, "switch", {0: "off", 1: "on"})


def _all_sizes() -> list[int]:
    sizes: set[int] = set()
    for preset in PRESETS.values():
        sizes.update(preset.sizes)
    return sorted(sizes)


SETTINGS = {
    "data": Setting("Data", "menu", {name: p.label for name, p in PRESETS.items()}),
    "size": _slider("Size", *_all_sizes()),
    "noise": _slider("Noise", 0, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5),
    "held": Setting("Held out", "slider", {n: f"{n}%" for n in range(0, 60, 10)}),
    "metric": Setting(
        "Metric",
        "menu",
        {"euclidean": "Euclidean", "manhattan": "Manhattan", "chebyshev": "Chebyshev"},
    ),
    "standardize": _switch("Standardize the features"),
    "k": _slider("Neighbors k", *range(1, 10), 11, 15, 21, 31, 51, 75, 101, all="all"),
    "weighting": Setting(
        "Weighting",
        "menu",
        {
            "uniform": "Equal",
            "distance": "1 / distance",
            "gaussian": "Gaussian",
            "gaussian_squared": "Gaussian, squared",
            "tricube": "Tricube",
        },
    ),
    "width": _slider(
        "Width K",
        *(0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 50, 200, 500),
        kth="to the k-th neighbor",
    ),
    "degree": Setting("Local fit", "menu", {0: "Average", 1: "Linear", 2: "Quadratic"}),
    "condense": _switch("Hart's condensing"),
    "activation": Setting(
        "Activation",
        "menu",
        {
            "tanh": "tanh",
            "sigmoid": "Sigmoid",
            "relu": "ReLU",
            "gaussian": "Gaussian",
            "linear": "Linear",
        },
    ),
    "rate": _slider("Learning rate η", 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10),
    "momentum": _slider("Momentum μ", 0, 0.5, 0.8, 0.9, 0.95, 0.99),
    "batch": _slider("Batch size", 1, 2, 4, 8, 16, 32, 64, 128, all="all"),
    "decay": _slider(
        "Weight decay λ", 0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1
    ),
}
