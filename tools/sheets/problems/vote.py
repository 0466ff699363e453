"""A k-NN vote, with equal weights and with weights 1/D."""

import math
from itertools import product
from random import Random

from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES = "UVWXYZ"
COLORS = ("red", "blue")
DISTANCES = (1, 2, 3, 4, 5, 6, 8, 10)


def vote(rng: Random) -> Problem:
    q = (rng.randint(2, 9), rng.randint(2, 9))
    D = rng.sample(DISTANCES, len(NAMES))
    X = []
    for distance in D:
        grid = product(range(13), range(13))
        ring = [p for p in grid if abs(math.dist(p, q) - distance) < 1e-9]
        require(len(ring) > 0)
        X.append(rng.choice(ring))
    y = rng.sample(COLORS * 3, len(NAMES))
    near = sorted(range(len(NAMES)), key=lambda i: D[i])[:3]
    voters: dict[str, list[int]] = {color: [] for color in COLORS}
    for i in near:
        voters[y[i]].append(i)
    require(all(len(voters[color]) > 0 for color in COLORS))
    # One of the three lies on neither of the query's grid lines.
    require(any(X[i][0] != q[0] and X[i][1] != q[1] for i in near))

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

    roots = []
    for name, x in zip(NAMES, X):
        differences = [x[0] - q[0], x[1] - q[1]]
        roots.append(rf"{name}:&nbsp;$\sqrt{{{squares(differences)}}}$")
    nearest_three = [f"{NAMES[i]} ({y[i]})" for i in near]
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
                {"distances": D, "1-NN": y[near[0]]},
                marks=3,
            ),
            Part(
                "Which class wins with $k = 3$ and equal weights?",
                f"The three nearest are {show(nearest_three)}: two votes to one.",
                {"equal weights": max(COLORS, key=lambda color: len(voters[color]))},
                marks=1,
            ),
            Part(
                "Which class wins with $k = 3$ and weights $1/D$? "
                "What fraction of that vote goes to red, to two decimals?",
                blocks(
                    *tallies,
                    f"The fraction for red is ${votes['red']:.3f} / {total:.3f} = "
                    f"{fraction:.2f}$.",
                ),
                {
                    "weights $1/D$": max(COLORS, key=lambda color: votes[color]),
                    "fraction for red": fraction,
                },
                marks=2,
            ),
        ],
    )
