"""The mistakes of Rosenblatt's rule, and Novikoff's bound on their number."""

import functools
import math
from fractions import Fraction
from itertools import product
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Numbers
from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, require, rounded

Point = tuple[int, int]

N = 4
LENGTH = 5  # of every separator's weights
SEPARATORS = [(a, b) for a, b in product((-4, -3, 3, 4), repeat=2) if a * a != b * b]
POINTS = [(a, b) for a, b in product(range(-5, 6), repeat=2) if a * b != 0]
SECTION = "Rosenblatt's rule"


class Visit(NamedTuple):
    """What the rule does with one example: a row of the key's table."""

    example: int
    z: int
    y_hat: int
    delta: int
    weights: Point


def _dot(a: Point, b: Point) -> int:
    return a[0] * b[0] + a[1] * b[1]


@functools.cache
def _side(u: Point, target: int, nearest: int = 3) -> list[Point]:
    """Return the points of one class for which |u · x| is at least `nearest`."""
    sign = 1 if target == 1 else -1
    return [x for x in POINTS if sign * _dot(u, x) >= nearest]


def _run(X: list[Point], y: list[int]) -> list[Visit]:
    """Return the visits of three passes."""
    w = (0, 0)
    visits = []
    for i in list(range(N)) * 3:
        z = _dot(w, X[i])
        y_hat = int(z >= 0)
        delta = y[i] - y_hat
        w = (w[0] + delta * X[i][0], w[1] + delta * X[i][1])
        visits.append(Visit(i + 1, z, y_hat, delta, w))
    return visits


def _mistakes(visits: list[Visit]) -> int:
    return sum(visit.delta != 0 for visit in visits)


def _radius_squared(X: list[Point]) -> int:
    return max(_dot(x, x) for x in X)


def _margin(X: list[Point], u: Point) -> Fraction:
    return Fraction(min(abs(_dot(u, x)) for x in X), LENGTH)


def _bound(X: list[Point], u: Point) -> Fraction:
    return _radius_squared(X) / _margin(X, u) ** 2


def _run_the_rule(visits: list[Visit]) -> Part:
    first_pass = visits[:N]
    advice = "This is the result of the first pass. Go on until a pass has no mistake."
    return Part(
        "Run the rule on examples 1 to 4, in this order, again and again until a whole "
        "pass has no mistake. How many mistakes does it make in all, and what are the "
        "final weights?",
        blocks(
            table(["Example", "$z$", r"$\hat y$", r"$y - \hat y$", "Weights"], *visits),
            "The last column has the weights after each example. The third pass "
            "changes nothing, so the rule stops.",
        ),
        {
            "mistakes": Numbers(
                _mistakes(visits), slips={advice: _mistakes(first_pass)}
            ),
            "final weights": Numbers(
                visits[-1].weights,
                items=["$w_1$", "$w_2$"],
                slips={advice: first_pass[-1].weights},
            ),
        },
        marks=3,
        lines=15,
        section=SECTION,
        alone=True,
    )


def _find_the_bound(X: list[Point], u: Point) -> Part:
    R2 = _radius_squared(X)
    gamma = _margin(X, u)
    bound = rounded(_bound(X, u), 1)
    distances = [Fraction(abs(_dot(u, x)), LENGTH) for x in X]
    return Part(
        r"Find $R^2$, the margin $\gamma$ of the line given by $\mathbf{u}$, and the "
        r"bound $(R/\gamma)^2$. Give the bound to one decimal.",
        blocks(
            rf"An example's distance from the line is $\lvert \mathbf{{u}} \cdot "
            r"\mathbf{x} \rvert$ divided by the length of $\mathbf{u}$, which is "
            rf"$\sqrt{{{squares(u)}}} = {LENGTH}$.",
            table(
                ["Example", *range(1, N + 1)],
                ["$x_1^2 + x_2^2$", *(_dot(x, x) for x in X)],
                [r"$\mathbf{u} \cdot \mathbf{x}$", *(_dot(u, x) for x in X)],
                ["Distance", *distances],
            ),
            r"$R^2$ is the largest $x_1^2 + x_2^2$, and $\gamma$ is the "
            f"smallest distance. The bound is ${R2} / {show(gamma)}^2 = "
            f"{bound:.1f}$. The rule may make far fewer mistakes, but never more.",
        ),
        {
            "$R^2$": Numbers(R2),
            "margin": Numbers(
                gamma,
                label=r"Margin $\gamma$",
                slips={
                    r"Divide by the length of $\mathbf{u}$ to get a distance.": (
                        gamma * LENGTH
                    ),
                    "The margin is measured to the nearest example.": max(distances),
                },
            ),
            "bound": Numbers(
                bound,
                1,
                slips={
                    r"This is $R/\gamma$. The bound is its square.": (
                        math.sqrt(R2) / gamma
                    ),
                    r"Square the margin too.": R2 / gamma,
                },
            ),
        },
        marks=3,
        lines=9,
        section=SECTION,
        alone=True,
    )


def _change_the_data(X: list[Point], u: Point, c: int, extra: Point) -> Part:
    exact = _bound(X, u)
    R2 = _radius_squared([*X, extra])
    gamma = _margin([*X, extra], u)
    with_extra = rounded(_bound([*X, extra], u), 1)
    return Part(
        rf"Keep $\mathbf{{u}}$. What is the bound if all features are multiplied by "
        f"{c}? What is it if, instead, a fifth example ${show(extra)}$ with the target "
        f"{int(_dot(u, extra) > 0)} is added? Give one decimal.",
        blocks(
            rf"Multiplying the features by {c} multiplies both $R$ and $\gamma$ by "
            f"{c}, so the bound stays the same.",
            f"The fifth example has $x_1^2 + x_2^2 = {_dot(extra, extra)}$, and its "
            f"distance from the line is ${abs(_dot(u, extra))}/{LENGTH}$. For all "
            rf"five, $R^2 = {R2}$ and $\gamma = {show(gamma)}$, so the bound is "
            f"${R2} / {show(gamma)}^2 = {with_extra:.1f}$. The number of examples "
            "does not enter it.",
        ),
        {
            "scaled": Numbers(
                rounded(exact, 1),
                1,
                label="Bound after multiplying",
                slips={
                    "The distances from the line grow too.": exact * c**2,
                    "The distances from the origin grow too.": exact / c**2,
                },
            ),
            "with a fifth": Numbers(
                with_extra,
                1,
                label="Bound with the fifth example",
                slips={
                    r"Find $R$ and $\gamma$ over all five examples, not from the new "
                    "one alone.": _bound([extra], u),
                    r"Check whether the new example changes $R$ or $\gamma$.": exact,
                },
            ),
        },
        marks=2,
        lines=5,
        section=SECTION,
    )


def margin(rng: Random) -> Problem:
    u = rng.choice(SEPARATORS)
    # With the target 0, the first example is a mistake under the stated tie rule.
    y = [0, *rng.sample([0, 1, 1], N - 1)]
    X = [rng.choice(_side(u, target)) for target in y]
    require(len(set(X)) == N)
    visits = _run(X, y)
    # Every version takes three passes, of which only the last has no mistake.
    require(_mistakes(visits[N:]) > 0 and _mistakes(visits[2 * N :]) == 0)
    require(all(visit.z != 0 for visit in visits[1:]))
    require(_margin(X, u) != 1)
    extra = rng.choice(_side(u, rng.randint(0, 1), nearest=1))
    require(extra not in X)
    # Most fifth examples would leave the bound as it is, so few of those are kept.
    require(_bound([*X, extra], u) != _bound(X, u) or rng.random() < 0.08)
    c = rng.choice((2, 3, 5, 10))
    return Problem(
        "Mistakes and the margin",
        10,
        {"X": X, "y": y, "u": u, "factor": c, "extra": extra},
        blocks(
            r"A neuron with no bias computes $z = w_1 x_1 + w_2 x_2$. It predicts "
            r"$\hat y = 1$ if $z \ge 0$, and 0 otherwise. Rosenblatt's rule starts "
            r"from the weights $(0, 0)$, and adds $(y - \hat y)\, \mathbf{x}$ to them "
            "after each example. So it makes a correction after each mistake.",
            table(["Example", *range(1, N + 1)], [r"$\mathbf{x}$", *X], ["$y$", *y]),
            rf"With $\mathbf{{u}} = {show(u)}$, the line "
            r"$\mathbf{u} \cdot \mathbf{x} = 0$ separates the classes. Its *margin* "
            r"$\gamma$ is its distance from the nearest example. Let $R$ be the "
            "largest distance of an example from the origin. Novikoff's theorem says "
            r"that the rule makes at most $(R/\gamma)^2$ mistakes.",
        ),
        [
            _run_the_rule(visits),
            _find_the_bound(X, u),
            _change_the_data(X, u, c, extra),
        ],
        fair=_mistakes(visits) in (3, 4),
    )
