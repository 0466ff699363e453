"""One example forward and back through chapter 12's network of five units."""

import math
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple, TypeVar

from tools.sheets.answers import Numbers, Slips
from tools.sheets.drawings import network
from tools.sheets.markup import blocks, show, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

EDGES = [(1, 3), (2, 3), (1, 4), (2, 4), (3, 5), (4, 5)]
FEEDING = {3: (1, 2), 4: (1, 2), 5: (3, 4)}
WEIGHTS = (-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2)

Edge = tuple[int, int]
Key = TypeVar("Key")


class Step(NamedTuple):
    """Each unit's sum, output and delta, and each edge's new weight."""

    z: dict[int, float]
    o: dict[int, float]
    delta: dict[int, float]
    new: dict[Edge, float]


def _step(
    x: tuple[float, ...],
    y: int,
    w: dict[Edge, float],
    eta: int,
    keep: Callable[[float], float],
) -> Step:
    """Go forward and back. `keep` is applied to each result."""
    z = {}
    o = {1: x[0], 2: x[1]}
    for j, sources in FEEDING.items():
        z[j] = keep(sum(w[i, j] * o[i] for i in sources))
        o[j] = keep(1 / (1 + math.exp(-z[j])))
    delta = {5: keep((y - o[5]) * o[5] * (1 - o[5]))}
    for h in (3, 4):
        delta[h] = keep(o[h] * (1 - o[h]) * w[h, 5] * delta[5])
    new = {(i, j): keep(w[i, j] + eta * delta[j] * o[i]) for i, j in EDGES}
    return Step(z, o, delta, new)


def _require_agreed(by_hand: Mapping[Key, float], exact: Mapping[Key, float]) -> None:
    for key in by_hand:
        agreed(by_hand[key], exact[key], 3)


def _output_slips(j: int, w: dict[Edge, float], step: Step) -> Slips:
    slips: Slips = {
        "That is the weighted sum. Apply the sigmoid to it.": step.z[j],
        r"Check the sign in $\exp(-z)$.": 1 - step.o[j],
    }
    if j == 5:
        z = sum(w[h, 5] * step.z[h] for h in FEEDING[5])
        slips["Unit 5 reads the hidden units' outputs, not their sums."] = 1 / (
            1 + math.exp(-z)
        )
    return slips


def _delta_slips(j: int, w: dict[Edge, float], step: Step) -> Slips:
    delta = step.delta[j]
    slope = step.o[j] * (1 - step.o[j])
    slips: Slips = {
        "Multiply by the slope of this unit's sigmoid, $o (1 - o)$.": delta / slope,
        "Check the sign: a delta is *minus* the derivative of the loss.": -delta,
    }
    if j != 5:
        too_early = slope * step.new[j, 5] * step.delta[5]
        slips["Find all the deltas before you change any weight."] = too_early
    return slips


def _weight_slips(edge: Edge, w: dict[Edge, float], eta: int, step: Step) -> Slips:
    _, j = edge
    change = step.new[edge] - w[edge]
    return {
        "Add the change. The delta already contains the minus sign.": w[edge] - change,
        r"Multiply the change by the learning rate $\eta$.": w[edge] + change / eta,
        "Use the output of the unit where the weight starts, not where it ends.": (
            w[edge] + eta * step.delta[j] * step.o[j]
        ),
    }


def backpropagation(rng: Random) -> Problem:
    x = tuple(rng.sample([-1, 0.5, 1, 2], 2))
    y = rng.choice([0, 1])
    eta = rng.choice([1, 2])
    w = dict(zip(EDGES, rng.sample(WEIGHTS, len(EDGES))))
    exact = _step(x, y, w, eta, keep=float)
    z, o, delta, new = _step(x, y, w, eta, keep=lambda value: rounded(value, 3))
    _require_agreed(z, exact.z)
    _require_agreed(o, exact.o)
    _require_agreed(delta, exact.delta)
    _require_agreed(new, exact.new)
    # With o_h = o_5, mixing the two up would go unnoticed.
    require(len({o[3], o[4], o[5]}) == 3)
    require(all(abs(delta_j) >= 0.015 for delta_j in delta.values()))

    out = {1: term(o[1]), 2: term(o[2])}
    forward = []
    for j, sources in FEEDING.items():
        out[j] = term(o[j], 3)
        terms = " + ".join(rf"{term(w[i, j])} \times {out[i]}" for i in sources)
        forward.append(
            f"$z_{j} = {terms} = {show(z[j], 3)}$, so $o_{j} = g(z_{j}) = {out[j]}$"
        )
    backward = [
        rf"$\delta_5 = (y - o_5)\, o_5 (1 - o_5) = {term(y - o[5], 3)} \times {out[5]} "
        rf"\times {1 - o[5]:.3f} = {show(delta[5], 3)}$"
    ]
    for h in (3, 4):
        backward.append(
            rf"$\delta_{h} = o_{h} (1 - o_{h})\, w_{{{h}5}}\, \delta_5 = {out[h]} "
            rf"\times {1 - o[h]:.3f} \times {term(w[h, 5])} \times {term(delta[5], 3)} "
            f"= {show(delta[h], 3)}$"
        )
    updates = [
        rf"$w_{{{i}{j}}} \leftarrow {show(w[i, j])} + {eta} \times {term(delta[j], 3)} "
        rf"\times {out[i]} = {show(new[i, j], 3)}$"
        for i, j in EDGES
    ]
    weights = show([f"$w_{{{i}{j}}} = {show(w[i, j])}$" for i, j in EDGES])
    return Problem(
        "One step of back-propagation",
        12,
        {"x": x, "y": y, "w": w, "eta": eta},
        blocks(
            network(w),
            "Units 1 and 2 are the inputs, 3 and 4 are hidden, and 5 is the output. "
            f"The weight $w_{{ij}}$ goes from unit $i$ to unit $j$: {weights}. There "
            "are no biases. Units 3, 4 and 5 apply the sigmoid activation function to "
            r"their weighted sum $z$, so $o = g(z) = 1/(1 + \exp(-z))$.",
            f"The example has inputs $o_1 = {show(x[0])}$ and $o_2 = {show(x[1])}$, "
            rf"and the target $y = {y}$. The loss is $L = \frac{{1}}{{2}} (y - o_5)^2$."
            " Work to three decimals.",
        ),
        [
            Part(
                "Do the forward pass: find $o_3$, $o_4$ and $o_5$.",
                blocks(*forward),
                {
                    f"$o_{j}$": Numbers(o[j], 3, slips=_output_slips(j, w, exact))
                    for j in FEEDING
                },
                marks=3,
                lines=5,
                section="Forward and back with numbers",
                alone=True,
            ),
            Part(
                r"Do the backward pass: find $\delta_5$, $\delta_3$ and $\delta_4$, "
                r"where $\delta_j = -\partial L / \partial z_j$.",
                blocks(*backward),
                {
                    rf"$\delta_{j}$": Numbers(
                        delta[j], 3, slips=_delta_slips(j, w, exact)
                    )
                    for j in delta
                },
                marks=3,
                lines=5,
                section="Forward and back with numbers",
            ),
            Part(
                "Find all six weights after one step of gradient descent with the "
                rf"learning rate $\eta = {eta}$.",
                blocks(
                    "Each weight follows "
                    r"$w_{ij} \leftarrow w_{ij} + \eta\, \delta_j\, o_i$.",
                    *updates,
                ),
                {
                    f"$w_{{{i}{j}}}$": Numbers(
                        new[i, j], 3, slips=_weight_slips((i, j), w, eta, exact)
                    )
                    for i, j in EDGES
                },
                marks=3,
                lines=8,
                section="Forward and back with numbers",
            ),
        ],
        # A rate of 1 forgives a student who leaves it out, and g(0) takes no work.
        fair=eta != 1 and 0 not in z.values(),
    )
