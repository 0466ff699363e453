"""Exercises of chapter 13, Will it converge?"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from numbers import Real
from typing import TypeAlias

import numpy as np

from coursekit._base.types import Array
from coursekit.datasets import load_penguins
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Goal, Values
from coursekit.networks import Network, train

Gradient: TypeAlias = Callable[[Array], Array]
Convergence: TypeAlias = Callable[[Array, float, float], tuple[float, float]]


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


def _roll_looking_ahead(
    gradient: Gradient, w: Array, eta: float, mu: float, steps: int
) -> Array:
    v = np.zeros_like(w)
    for _ in range(steps):
        v = mu * v - eta * gradient(w + mu * v)
        w = w + v
    return w


def _roll_with_one_gradient(
    gradient: Gradient, w: Array, eta: float, mu: float, steps: int
) -> Array:
    at_start = gradient(w)
    return _roll(lambda _: at_start, w, eta, mu, steps)


def _roll_cases() -> Iterator[tuple[Gradient, Array, float, float, int]]:
    def twice_w(w: Array) -> Array:
        return 2 * w

    def sine_of_w(w: Array) -> Array:
        return np.sin(w)

    def w_reversed(w: Array) -> Array:  # the gradient of w1 w2
        return np.array([w[1], w[0]])

    yield twice_w, np.array([1.0]), 0.1, 0.0, 1
    yield twice_w, np.array([1.0]), 0.1, 0.5, 2
    yield twice_w, np.array([1.0]), 0.5, 0.5, 2  # it rolls on through the minimum
    yield twice_w, np.array([1.0]), 0.75, 0.5, 3  # it stands still, and then turns
    yield twice_w, np.array([1.0]), 0.1, 0.5, 0
    yield w_reversed, np.array([3.0, -8.0]), 0.2, 0.7, 3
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
    if slowest.imag:
        return "They swing past the minimum. Lower the momentum."
    if slowest.real < 0:
        return "They zigzag across the valley. Add momentum, or lower the rate."
    return "They move too slowly along the valley. Raise the rate, or add momentum."


def _judge_race(settings: object) -> str | None:
    names = ["learning_rate", "momentum"]
    if not isinstance(settings, dict) or set(settings) != set(names):
        return f"Pass a dictionary with the keys {names}."
    eta = settings["learning_rate"]
    mu = settings["momentum"]
    if not isinstance(eta, Real) or not 0 < float(eta) < math.inf:
        return "The learning rate must be a number above 0."
    if not isinstance(mu, Real) or not 0 <= float(mu) < 1:
        return "The momentum must be a number that is at least 0 and below 1."
    penguins, _ = load_penguins(["flipper_length_mm", "body_mass_g", "bill_length_mm"])
    penguins = Standardizer().fit_transform(penguins)
    X, y = penguins[:, :2], penguins[:, 2]
    neuron = Network.from_weights([[[-0.6], [0.4]]], [[0]], output="linear")
    history = train(neuron, X, y, epochs=25, on_divergence="record", **settings)
    if history.diverged:
        return "That run diverges. Lower the learning rate."
    best_weights = np.linalg.lstsq(X, y)[0]
    gap = np.linalg.norm(neuron.weights[0][:, 0] - best_weights)
    if gap < 0.001:
        return None
    advice = _race_advice(X, float(eta), float(mu))
    return f"The weights end at a distance of {gap:.2g}. {advice}"


def _descent(
    curvature: float = 4, eta: float = 0.1, steps: int = 2
) -> dict[str, float]:
    end = _roll(lambda w: curvature * (w - 1), np.array([3.0]), eta, 0, steps)
    return {"w after two steps": end[0], "rate limit": 2 / curvature}


def _runs(
    sticks: float = 0.2, whole: Callable[[float], float] = math.ceil
) -> dict[str, float]:
    return {"runs needed": whole(math.log(0.001) / math.log(sticks))}


def _chance(rise: float = 0.35 - 0.25, T: float = 0.05) -> dict[str, float]:
    return {"chance to accept": math.exp(-rise / T)}


def _root_sizes(a: Array, product: float) -> Array:
    """Return the larger |s| among the roots of s² − a s + product, for each a."""
    real = (np.abs(a) + np.sqrt(np.maximum(a**2 - 4 * product, 0))) / 2
    return np.where(a**2 < 4 * product, math.sqrt(abs(product)), real)


def _convergence(curvatures: Array, eta: float, mu: float) -> tuple[float, float]:
    sizes = _root_sizes(1 + mu - eta * curvatures, mu)
    return sizes.max(), 2 * (1 + mu) / curvatures.max()


def _with_factor(factor: Callable[[Array, float], float]) -> Convergence:
    """Return a `convergence` that finds its factor from a = 1 + μ − ηc and μ."""

    def convergence(curvatures: Array, eta: float, mu: float) -> tuple[float, float]:
        _, limit = _convergence(curvatures, eta, mu)
        return factor(1 + mu - eta * curvatures, mu), limit

    return convergence


def _with_limit(limit: Callable[[Array, float], float]) -> Convergence:
    """Return a `convergence` that finds its limit from the curvatures and μ."""

    def convergence(curvatures: Array, eta: float, mu: float) -> tuple[float, float]:
        factor, _ = _convergence(curvatures, eta, mu)
        return factor, limit(curvatures, mu)

    return convergence


def _measured(a: Array, mu: float) -> float:
    """Estimate the factor from 200 steps, as the set-up's `measured_factor` does."""
    before = w = np.ones(len(a))
    for _ in range(200):
        before, w = w, a * w - mu * before
    return float(np.abs(w).max() ** (1 / 200))


def _without_square_root(a: Array, mu: float) -> float:
    return float(np.where(a**2 < 4 * mu, mu, _root_sizes(a, mu)).max())


def _with_integer_factor(
    curvatures: Array, eta: float, mu: float
) -> tuple[float, float]:
    factor, limit = _convergence(curvatures, eta, mu)
    return curvatures.dtype.type(factor), limit


def _convergence_cases() -> Iterator[tuple[Array, float, float]]:
    yield np.array([2.0]), 0.1, 0.0
    yield np.array([2.0]), 0.1, 0.2  # positive roots
    yield np.array([2.0]), 0.5, 0.64  # complex roots
    yield np.array([4.0]), 0.55, 0.2  # negative roots
    yield np.array([4.0]), 1.0, 0.5  # it diverges
    yield np.array([1.0]), 0.25, 0.25  # equal roots
    yield np.array([3.0]), 0.5, 0.5  # their sum is 0
    yield np.array([2.0]), 0.5, 0.0  # both are 0
    yield np.array([2]), 0.1, 0.2  # an integer
    yield np.array([0.5, 3.0]), 0.1, 0.3  # the smallest curvature is the slowest
    yield np.array([1.0, 5.0, 2.0]), 0.5, 0.3  # the largest is


EXERCISES: dict[str, Exercise] = {
    "13.1": Function(
        _roll,
        _roll_cases,
        slips={
            "Your step goes uphill. Subtract the gradient.": (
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
            "You took one step too many.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    gradient, w, eta, mu, steps + 1
                )
            ),
            "You multiplied by η twice. The velocity contains it already.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    gradient, w, eta**2, mu, steps
                )
            ),
            "You moved w with the old velocity. Update v first.": _roll_both_at_once,
            "You computed the gradient only once. Compute it again at each step.": (
                _roll_with_one_gradient
            ),
            "You multiplied the gradient by 1 − μ. This book's rule does not.": (
                lambda gradient, w, eta, mu, steps: _roll(
                    gradient, w, eta * (1 - mu), mu, steps
                )
            ),
            "You took the gradient at w + μv. This book's rule takes it at w.": (
                _roll_looking_ahead
            ),
        },
        may_change=["w"],
    ),
    "13.2": Goal(_judge_race),
    "13.3": Values(
        lambda: _descent() | _runs() | _chance(),
        slips={
            "Differentiating the square gives a factor 2, besides the loss's own 2.": (
                partial(_descent, curvature=2)
            ),
            "Your step goes uphill. Subtract the gradient.": partial(
                _descent, eta=-0.1
            ),
            "That is w after one step.": partial(_descent, steps=1),
            "Compute the gradient again for the second step.": (
                partial(_descent, eta=2 * 0.1, steps=1)
            ),
            "That rate reaches the minimum in one step. Larger ones converge too.": (
                lambda: {"rate limit": _descent()["rate limit"] / 2}
            ),
            "You rounded down. The probability must be below 0.001.": (
                partial(_runs, whole=math.floor)
            ),
            "Give a whole number of runs.": partial(_runs, whole=float),
            "A run gets stuck with probability 0.2, not 0.8.": partial(
                _runs, sticks=0.8
            ),
            "A probability is at most 1. The exponent is −ΔL / T, with a minus sign.": (
                partial(_chance, rise=0.25 - 0.35)
            ),
            "That is the probability that it refuses the move.": (
                lambda: {name: 1 - p for name, p in _chance().items()}
            ),
            "The exponent contains the rise in the loss, not the new loss.": (
                partial(_chance, rise=0.35)
            ),
            "Divide the rise in the loss by the temperature.": partial(_chance, T=1),
        },
        fractions=("chance to accept",),
    ),
    "13.4": Function(
        _convergence,
        _convergence_cases,
        slips={
            "That is the factor of plain descent. It must depend on μ too.": (
                _with_factor(lambda a, mu: np.abs(a - mu).max())
            ),
            "The roots can be complex. Add 0j before you take the square root.": (
                _with_factor(
                    lambda a, mu: (np.abs(a) + np.sqrt(a**2 - 4 * mu)).max() / 2
                )
            ),
            "Look at both roots. A negative root can have the larger absolute value.": (
                _with_factor(
                    lambda a, mu: np.abs(a + np.sqrt(a**2 - 4 * mu + 0j)).max() / 2
                )
            ),
            "The slowest direction decides, so take the largest of the factors.": (
                _with_factor(lambda a, mu: _root_sizes(a, mu).min())
            ),
            "The largest curvature need not be the slowest. Try every curvature.": (
                _with_factor(lambda a, mu: _root_sizes(a, mu)[a.argmin()])
            ),
            "Two complex roots have the product μ. What is the size of each?": (
                _with_factor(_without_square_root)
            ),
            "The absolute value of a complex root includes its imaginary part.": (
                _with_factor(
                    lambda a, mu: (
                        (np.abs(a) + np.sqrt(a**2 - 4 * mu + 0j)).real.max() / 2
                    )
                )
            ),
            "That is an estimate from running descent. Use your formula instead.": (
                _with_factor(_measured)
            ),
            "The curvatures are integers, so an array made like them drops decimals.": (
                _with_integer_factor
            ),
            "Check the sign of the constant term in your quadratic equation.": (
                _with_factor(lambda a, mu: _root_sizes(a, -mu).max())
            ),
            "That is the limit of plain descent. Momentum changes the limit.": (
                _with_limit(lambda c, mu: 2 / c.max())
            ),
            "The limit must hold for every curvature. Which one diverges first?": (
                _with_limit(lambda c, mu: 2 * (1 + mu) / c.min())
            ),
        },
    ),
}
