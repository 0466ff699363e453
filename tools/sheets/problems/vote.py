"""A k-NN vote, with equal weights and with weights 1/D."""

import math
from itertools import product
from random import Random

from tools.sheets.markup import blocks, show, squares, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES, COLORS = "UVWXYZ", ("red", "blue")
DISTANCES = (1, 2, 3, 4, 5, 6, 8, 10)


def vote(rng: Random) -> Problem:
    q = (rng.randint(2, 9), rng.randint(2, 9))
    D = rng.sample(DISTANCES, len(NAMES))
    X = []
    for distance in D:
        grid = product(range(13), repeat=2)
        ring = [p for p in grid if abs(math.dist(p, q) - distance) < 1e-9]
        require(ring)
        X.append(rng.choice(ring))
    y = rng.sample(COLORS * 3, len(NAMES))
    near = sorted(range(len(NAMES)), key=D.__getitem__)[:3]
    voters = {color: [i for i in near if y[i] == color] for color in COLORS}
    require(all(voters.values()))
    require(any(X[i][0] != q[0] and X[i][1] != q[1] for i in near))

    exact = {color: sum(1 / D[i] for i in voters[color]) for color in COLORS}
    votes = {color: rounded(exact[color], 3) for color in COLORS}
    total = sum(votes.values())
    fraction = agreed(votes["red"] / total, exact["red"] / sum(exact.values()), 2)
    require(abs(fraction - 0.5) > 0.025)

    roots = [rf"$\sqrt{{{squares(a - b for a, b in zip(x, q))}}}$" for x in X]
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
                    show([f"{name}:&nbsp;{root}" for name, root in zip(NAMES, roots)]),
                    table(["Point", *NAMES], ["$D$", *D]),
                    f"The nearest point is {NAMES[near[0]]}.",
                ),
                {"distances": D, "1-NN": y[near[0]]},
                marks=3,
            ),
            Part(
                "Which class wins with $k = 3$ and equal weights?",
                "The three nearest are "
                f"{show([f'{NAMES[i]} ({y[i]})' for i in near])}: two votes to one.",
                {"equal weights": max(COLORS, key=lambda color: len(voters[color]))},
                marks=1,
            ),
            Part(
                "Which class wins with $k = 3$ and weights $1/D$? "
                "What fraction of that vote goes to red, to two decimals?",
                blocks(
                    *(
                        f"{color.title()} gets "
                        f"${' + '.join(f'1/{D[i]}' for i in voters[color])} "
                        f"= {votes[color]:.3f}$."
                        for color in COLORS
                    ),
                    f"The fraction for red is ${votes['red']:.3f} / {total:.3f} = "
                    f"{fraction:.2f}$.",
                ),
                {
                    "weights $1/D$": max(COLORS, key=votes.get),
                    "fraction for red": fraction,
                },
                marks=2,
            ),
        ],
    )
