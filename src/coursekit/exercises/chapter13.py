"""Exercises of chapter 13, Will it converge?"""

import math
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np

from coursekit._types import Array
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, train

Gradient: TypeAlias = Callable[[Array], Array]


def _roll(gradient: Gradient, w: Array, eta: float, mu: float, steps: int) -> Array:
    v = np.zeros_like(w)
    for _ in range(steps):
        v = mu * v - eta * gradient(w)
        w = w + v
    return w


def _roll_both_at_once(
    gradient: Gradient, w: Array, eta: float, mu: float, steps: int
) -> Array:
    v = np.zeros_like(w)
    for _ in range(steps):
        w, v = w + v, mu * v - eta * gradient(w)
    return w


def _roll_cases() -> Iterator[tuple[Any, ...]]:
    def twice_w(w: Array) -> Array:
        return 2 * w

    def sine_of_w(w: Array) -> Array:
        return np.sin(w)

    yield twice_w, np.array([1.0]), 0.1, 0.0, 1
    yield twice_w, np.array([1.0]), 0.1, 0.5, 2
    yield sine_of_w, np.array([2.0, -1.0, 0.5]), 0.3, 0.9, 10


def _race_advice(X: Array, eta: float, mu: float) -> str:
    """Name what holds a run back, from the part of its gap that dies most slowly."""
    # Along a direction of curvature c, each step multiplies the gap's two parts by
    # the roots of r² − (1 + μ − ηc) r + μ.
    curvatures = np.linalg.eigvalsh(X.T @ X / len(X))
    roots = np.hstack([np.roots([1, eta * c - 1 - mu, mu]) for c in curvatures])
    slowest = roots[np.abs(roots).argmax()]
    if abs(slowest) > 1:
        return "The run diverges. Lower the learning rate."
    if mu == 0:
        return "No learning rate is enough without momentum."
    if slowest.imag:
        return "They swing past the bottom. Lower the momentum."
    if slowest.real < 0:
        return "They zigzag across the valley. Add momentum, or lower the rate."
    return "They crawl along the floor. Raise the rate, or add momentum."


def _judge_race(settings: Any) -> str | None:
    names = ["learning_rate", "momentum"]
    if not isinstance(settings, dict) or sorted(settings) != names:
        return f"Pass a dictionary with the keys {names}."
    birds, _ = load_penguins(["flipper_length_mm", "body_mass_g", "bill_length_mm"])
    birds = Standardizer().fit_transform(birds)
    X, y = birds[:, :2], birds[:, 2]
    neuron = Network.from_weights([[[-0.6], [0.4]]], [[0]], output="linear")
    if train(neuron, X, y, epochs=25, on_divergence="record", **settings).diverged:
        return "That run diverges. Lower the learning rate."
    gap = np.linalg.norm(neuron.weights[0][:, 0] - np.linalg.lstsq(X, y)[0])
    if gap < 0.001:
        return None
    advice = _race_advice(X, settings["learning_rate"], settings["momentum"])
    return f"The weights end {gap:.2g} from the best ones. {advice}"


def _by_hand() -> dict[str, Any]:
    def gradient(w: Array) -> Array:
        return 4 * (w - 1)

    return {
        "w after two steps": _roll(gradient, np.array([3.0]), 0.1, 0, 2)[0],
        "rate limit": 2 / 4,
        "runs needed": math.ceil(math.log(0.001) / math.log(0.2)),
        "chance to accept": math.exp(-(0.35 - 0.25) / 0.05),
    }


EXERCISES: dict[str, Exercise] = {
    "13.1": Function(
        _roll,
        _roll_cases,
        slips={
            "You went uphill. Subtract the gradient.": (
                lambda gradient, w, eta, mu, steps: _roll(gradient, w, -eta, mu, steps)
            ),
            "This is plain descent. Keep v from one step to the next.": (
                lambda gradient, w, eta, mu, steps: _roll(gradient, w, eta, 0, steps)
            ),
            "You are one step short. Count the steps, and update v before w.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    gradient, w, eta, mu, steps - 1
                )
            ),
            "You moved w with the old velocity. Update v first.": _roll_both_at_once,
            "You found the gradient only once. Find it anew at each step.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    lambda _: gradient(w), w, eta, mu, steps
                )
            ),
            "You multiplied the gradient by 1 − μ. This book's rule does not.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    gradient, w, eta * (1 - mu), mu, steps
                )
            ),
        },
    ),
    "13.2": Goal(
        _judge_race,
        slips={
            "without momentum": {"learning_rate": 1.0, "momentum": 0},
            "swing past": {"learning_rate": 1.0, "momentum": 0.9},
            "zigzag": {"learning_rate": 1.15, "momentum": 0.1},
            "crawl": {"learning_rate": 0.1, "momentum": 0.5},
            "The run diverges": {"learning_rate": 1.2, "momentum": 0.1},
            "diverges": {"learning_rate": 3.0, "momentum": 0.4},
            "Pass a dictionary": [1.0, 0.4],
        },
    ),
    "13.3": Values(
        _by_hand,
        slips={
            "The derivative of 2 (w − 1)² is 4 (w − 1), so the curvature is 4.": {
                "w after two steps": 2.28,
                "rate limit": 1.0,
            },
            "Work out the gradient anew for the second step.": {
                "w after two steps": 1.4
            },
            "That rate lands in one step. A rate that overshoots can still converge.": {
                "rate limit": 0.25
            },
            "Four runs all stick with probability 0.0016, which is too often.": {
                "runs needed": 4
            },
            "A chance cannot exceed 1. The exponent is −ΔL / T, with a minus sign.": {
                "chance to accept": math.exp(0.1 / 0.05)
            },
            "That is the chance that it refuses the move.": {
                "chance to accept": 1 - math.exp(-0.1 / 0.05)
            },
            "The exponent holds the rise in the loss, not the new loss.": {
                "chance to accept": math.exp(-0.35 / 0.05)
            },
        },
    ),
}
