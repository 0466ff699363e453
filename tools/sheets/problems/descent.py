"""Gradient descent in a narrow valley, with and without momentum."""

import math
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import Exact, blocks, show, table
from tools.sheets.problem import Part, Problem, require, rounded

ITEMS = ("$w_1$", "$w_2$")
WEIGHTS = ("weight 1", "weight 2")
ONE_STEP = "That is after one step. Take a second."

Vector = tuple[Exact, ...]


class Step(NamedTuple):
    """A row of the key's table."""

    number: int
    gradient: Vector
    velocity: Vector
    weights: Vector


def _two_steps(
    c: list[int], best: Vector, w: Vector, eta: Fraction, mu: Fraction
) -> list[Step]:
    v: Vector = (0, 0)
    steps = []
    for t in (1, 2):
        gradient = tuple(c_j * (w_j - b_j) for c_j, w_j, b_j in zip(c, w, best))
        v = tuple(mu * v_j - eta * slope for v_j, slope in zip(v, gradient))
        w = tuple(w_j + v_j for w_j, v_j in zip(w, v))
        steps.append(Step(t, gradient, v, w))
    return steps


def descent(rng: Random) -> Problem:
    eta = Fraction(rng.randint(1, 3), 10)
    mu = Fraction(rng.randint(4, 9), 10)
    c = rng.sample([rng.randint(2, 3), rng.randint(4, 19)], 2)
    factors = [1 - eta * c_j for c_j in c]
    require(-1 < min(factors) < 0)
    require(max(factors) >= 0.4)
    best = tuple(rng.sample(range(1, 7), 2))
    w = tuple(rng.sample(range(-2, 7), 2))
    require(all(0 < abs(w_j - b_j) <= 5 for w_j, b_j in zip(w, best)))
    plain = _two_steps(c, best, w, eta, mu=Fraction(0))
    moving = _two_steps(c, best, w, eta, mu)
    steep, flat = c.index(max(c)), c.index(min(c))

    goal = rng.choice([Fraction(1, n) for n in (10, 20, 50, 100, 200, 1000)])
    ratio = math.log(goal) / math.log(factors[flat])
    require(0.1 < ratio % 1 < 0.9)
    same_change = tuple(w_j + 2 * v_j for w_j, v_j in zip(w, plain[0].velocity))
    uphill = _two_steps(c, best, w, -eta, mu=Fraction(0))
    braking = _two_steps(c, best, w, eta, -mu)
    terms = [
        rf"\frac{{1}}{{2}} \times {c[j]} (w_{j + 1} - {best[j]})^2" for j in (0, 1)
    ]

    plain_slips: Slips = {
        ONE_STEP: plain[0].weights,
        "Find the gradient again at the new weights.": same_change,
        "Step against the gradient, not along it.": uphill[-1].weights,
    }
    zigzag_slips = {
        "A weight zigzags if each step takes it to the other side of its "
        "best value.": WEIGHTS[flat],
    }
    limit_slips: Slips = {
        "Both weights must converge, so the larger curvature sets the limit.": (
            2 / c[flat]
        ),
        "Above that rate a weight zigzags, but it can still converge.": 1 / c[steep],
    }
    count_slips: Slips = {
        "After that many steps the distance is still too large. Round up.": (
            math.floor(ratio)
        ),
        r"Each step removes the fraction $\eta c$ of the distance, where $c$ is the "
        "curvature. Use the fraction that is left.": (
            math.ceil(math.log(goal) / math.log(eta * c[flat]))
        ),
    }
    momentum_slips: Slips = {
        ONE_STEP: moving[0].weights,
        r"The second step also contains $\mu$ times the first.": plain[-1].weights,
        r"Check the sign of $\mu v$: the velocity keeps its direction.": (
            braking[-1].weights
        ),
    }
    return Problem(
        "Descent in a narrow valley",
        13,
        {"c": c, "best": best, "w": w, "eta": eta, "mu": mu, "goal": goal},
        rf"The loss is $\bar L = {' + '.join(terms)}$. Descent starts at "
        rf"$(w_1, w_2) = {show(w)}$, with the learning rate $\eta = {show(eta)}$.",
        [
            Part(
                "Find $(w_1, w_2)$ after two steps of plain gradient descent. Which "
                "weight zigzags across its best value?",
                blocks(
                    table(["Step", "Gradient", "Change", "Weights after"], *plain),
                    "Each step multiplies a weight's difference from its best value by "
                    r"$1 - \eta c$, where $c$ is the curvature. The factors are "
                    f"{show(factors[0])} and {show(factors[1])}, and the negative "
                    "factor makes a zigzag.",
                ),
                {
                    "plain": Numbers(
                        plain[-1].weights,
                        items=ITEMS,
                        label="After two steps",
                        slips=plain_slips,
                    ),
                    "zigzags": Choice(
                        WEIGHTS[steep],
                        WEIGHTS,
                        label="Which zigzags?",
                        slips=zigzag_slips,
                    ),
                },
                marks=3,
                lines=6,
                section="The learning rate",
                alone=True,
            ),
            Part(
                "On this loss, plain descent converges for every positive learning "
                "rate below some limit, and diverges above it. Find this limit, to "
                "three decimals.",
                "Both factors must lie between −1 and 1. The larger curvature sets the "
                rf"limit: $\eta < 2/{c[steep]}$.",
                {
                    "limit": Numbers(
                        rounded(Fraction(2, c[steep]), 3), 3, slips=limit_slips
                    )
                },
                marks=1,
                lines=2,
                section="The learning rate",
                alone=True,
            ),
            Part(
                rf"With $\eta = {show(eta)}$, what is the smallest number of plain "
                f"steps after which the distance of $w_{flat + 1}$ from its best value "
                f"is below {show(100 * goal)}% of that distance at the start?",
                f"After $t$ steps we need ${show(factors[flat])}^t < {show(goal)}$, so "
                rf"$t > \ln({show(goal)}) / \ln({show(factors[flat])}) = {ratio:.2f}$.",
                {"steps": Numbers(math.ceil(ratio), slips=count_slips)},
                marks=1,
                lines=3,
                section="The learning rate",
                alone=True,
            ),
            Part(
                rf"Descend from the start with $\eta = {show(eta)}$ and the momentum "
                rf"$\mu = {show(mu)}$. Each weight has a velocity $v$, which starts at "
                r"0. A step first sets $v \leftarrow \mu v - \eta\, \partial \bar L / "
                r"\partial w$, and then $w \leftarrow w + v$. Find $(w_1, w_2)$ after "
                "two steps.",
                table(["Step", "Gradient", "Velocity", "Weights after"], *moving),
                {
                    "with momentum": Numbers(
                        moving[-1].weights,
                        items=ITEMS,
                        label="After two steps with momentum",
                        slips=momentum_slips,
                    )
                },
                marks=2,
                lines=6,
                section="Momentum",
                alone=True,
            ),
        ],
    )
