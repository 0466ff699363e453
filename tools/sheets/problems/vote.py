"""A k-NN vote, with equal weights and with weights 1/D."""

import functools
import math
from collections.abc import Sequence
from itertools import product
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips, other
from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES = "UVWXYZ"
COLORS = ("red", "blue")

Point = tuple[int, int]


@functools.cache
def _ring(center: Point, distance: int, side: int) -> list[Point]:
    """Return the points of a square grid that lie at this distance from the center."""
    grid = product(range(side), range(side))
    return [p for p in grid if abs(math.dist(p, center) - distance) < 1e-9]


def _is_slanted(x: Point, q: Point) -> bool:
    """Say whether a point lies on neither of the query's grid lines."""
    return x[0] != q[0] and x[1] != q[1]


def split_vote(rng: Random) -> Problem:
    """Draw a vote in which the second and third neighbors oppose the nearest."""
    q = (rng.randint(9, 13), rng.randint(9, 13))
    D = rng.sample(range(2, 14), len(NAMES))
    X = [rng.choice(_ring(q, distance, side=25)) for distance in D]
    y = rng.sample(COLORS * 3, len(NAMES))
    first, second, third, *_ = [color for _, color in sorted(zip(D, y))]
    require(first != second and first != third)
    require(sum(_is_slanted(x, q) for x in X) == 2)
    return _problem(q, X, y, D)


def vote(rng: Random) -> Problem:
    """Draw a vote for format 1. With these distances, weights 1/D follow 1-NN."""
    q = (rng.randint(2, 9), rng.randint(2, 9))
    D = rng.sample((1, 2, 3, 4, 5, 6, 8, 10), len(NAMES))
    X = []
    for distance in D:
        ring = _ring(q, distance, side=13)
        require(len(ring) > 0)
        X.append(rng.choice(ring))
    y = rng.sample(COLORS * 3, len(NAMES))
    return _problem(q, X, y, D)


def _distance_slips(q: Point, X: list[Point], D: list[int]) -> Slips:
    manhattan = [abs(x[0] - q[0]) + abs(x[1] - q[1]) for x in X]
    return {
        "Take the square root of the sum of the squares.": [D_i**2 for D_i in D],
        "Adding the absolute differences gives the Manhattan distance. The Euclidean "
        "distance adds their squares, and takes the root.": manhattan,
    }


def _fraction_slips(y: list[str], D: list[int], near: list[int]) -> Slips:
    def for_red(voters: Sequence[int], power: int) -> float:
        red = sum(1 / D[i] ** power for i in voters if y[i] == "red")
        return red / sum(1 / D[i] ** power for i in voters)

    undivided = sum(1 / D[i] for i in near if y[i] == "red")
    return {
        "Divide red's weight by the sum of all three weights.": undivided,
        "The weights are $1/D$, not $1/D^2$.": for_red(near, power=2),
        "That is red's fraction of the voters. Give each its weight $1/D$.": (
            for_red(near, power=0)
        ),
        "Only the three nearest points vote.": for_red(range(len(D)), power=1),
    }


def _problem(q: Point, X: list[Point], y: list[str], D: list[int]) -> Problem:
    near = sorted(range(len(NAMES)), key=lambda i: D[i])[:3]
    voters: dict[str, list[int]] = {color: [] for color in COLORS}
    for i in near:
        voters[y[i]].append(i)
    require(all(len(voters[color]) > 0 for color in COLORS))
    require(any(_is_slanted(X[i], q) for i in near))

    exact = {}
    votes = {}
    tallies = []
    for color in COLORS:
        exact[color] = sum(1 / D[i] for i in voters[color])
        votes[color] = rounded(exact[color], 3)
        terms = " + ".join(f"1/{D[i]}" for i in voters[color])
        tallies.append(f"{color.title()} gets ${terms} = {votes[color]:.3f}$.")
    total = sum(votes.values())
    fraction = agreed(votes["red"] / total, exact["red"] / sum(exact.values()), 2)
    require(abs(fraction - 0.5) > 0.025)

    majority = max(COLORS, key=lambda color: len(voters[color]))
    weighted = max(COLORS, key=lambda color: votes[color])

    roots = []
    for name, x in zip(NAMES, X):
        differences = [x[0] - q[0], x[1] - q[1]]
        roots.append(rf"{name}:&nbsp;$\sqrt{{{squares(differences)}}}$")
    nearest_three = [f"{NAMES[i]} ({y[i]})" for i in near]

    nearest_slips = {
        "1-NN takes no vote. It copies the class of the one nearest point.": (
            other(COLORS, y[near[0]])
        ),
    }
    majority_slips = {
        "Each of the three nearest points has one vote, however near it is.": (
            other(COLORS, majority)
        ),
    }
    weighted_slips = {
        "Add $1/D$ for each class, over the three nearest points. The larger "
        "sum wins.": other(COLORS, weighted),
    }
    return Problem(
        "A vote among neighbors",
        1,
        {"X": X, "y": y, "q": q},
        blocks(
            rf"Six points are stored, and the query is $\mathbf{{q}} = {show(q)}$.",
            table(["Point", *NAMES], ["Position", *X], ["Class", *y]),
        ),
        [
            Part(
                "Find each point's Euclidean distance $D$ to the query. "
                "Which class does 1-NN predict?",
                blocks(
                    show(roots),
                    table(["Point", *NAMES], ["$D$", *D]),
                    f"The nearest point is {NAMES[near[0]]}.",
                ),
                {
                    "distances": Numbers(
                        D,
                        items=list(NAMES),
                        label="Distances $D$",
                        slips=_distance_slips(q, X, D),
                    ),
                    "1-NN": Choice(
                        y[near[0]], COLORS, label="1-NN predicts", slips=nearest_slips
                    ),
                },
                marks=3,
                lines=6,
                section="Copy the nearest point",
                alone=True,
            ),
            Part(
                "Which class wins with $k = 3$ and equal weights?",
                f"The three nearest are {show(nearest_three)}: two votes to one.",
                {
                    "equal weights": Choice(
                        majority,
                        COLORS,
                        label="The winner with equal weights",
                        slips=majority_slips,
                    )
                },
                marks=1,
                lines=2,
                section="Let k neighbors vote",
            ),
            Part(
                "Which class wins with $k = 3$ and weights $1/D$? "
                "What fraction of the three weights' sum goes to red, to two decimals?",
                blocks(
                    *tallies,
                    f"The fraction for red is ${votes['red']:.3f} / {total:.3f} = "
                    f"{fraction:.2f}$.",
                ),
                {
                    "weights $1/D$": Choice(
                        weighted,
                        COLORS,
                        label="The winner with weights $1/D$",
                        slips=weighted_slips,
                    ),
                    "fraction for red": Numbers(
                        fraction, 2, slips=_fraction_slips(y, D, near)
                    ),
                },
                marks=2,
                lines=5,
                section="Average the neighbors",
            ),
        ],
    )
