"""One example forward and back through chapter 12's network of five units."""

import math
from collections.abc import Callable
from random import Random

from tools.sheets.drawings import network
from tools.sheets.markup import blocks, show, term
from tools.sheets.problem import Part, Problem, agreed, require, rounded

EDGES = [(1, 3), (2, 3), (1, 4), (2, 4), (3, 5), (4, 5)]
FEEDING = {3: (1, 2), 4: (1, 2), 5: (3, 4)}
WEIGHTS = (-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2)


def _step(x: tuple, y: int, w: dict, eta: int, keep: Callable) -> list[dict]:
    """Return z, o, δ and the new weights. `keep` is applied to each result."""
    z, o = {}, {1: x[0], 2: x[1]}
    for j, sources in FEEDING.items():
        z[j] = keep(sum(w[i, j] * o[i] for i in sources))
        o[j] = keep(1 / (1 + math.exp(-z[j])))
    delta = {5: keep((y - o[5]) * o[5] * (1 - o[5]))}
    for h in (3, 4):
        delta[h] = keep(o[h] * (1 - o[h]) * w[h, 5] * delta[5])
    new = {(i, j): keep(w[i, j] + eta * delta[j] * o[i]) for i, j in EDGES}
    return [z, o, delta, new]


def backpropagation(rng: Random) -> Problem:
    x = tuple(rng.sample([-1, 0.5, 1, 2], 2))
    y, eta = rng.choice([0, 1]), rng.choice([1, 2])
    w = dict(zip(EDGES, rng.sample(WEIGHTS, len(EDGES))))
    exact = _step(x, y, w, eta, float)
    z, o, delta, new = by_hand = _step(x, y, w, eta, lambda value: rounded(value, 3))
    for ours, true in zip(by_hand, exact):
        for name in ours:
            agreed(ours[name], true[name], 3)
    # With o_h = o_5, mixing the two up would go unnoticed.
    require(len({o[3], o[4], o[5]}) == 3 and min(map(abs, delta.values())) >= 0.015)

    out = {i: term(value, 3 if i > 2 else None) for i, value in o.items()}
    sums = {
        j: " + ".join(rf"{term(w[i, j])} \times {out[i]}" for i in sources)
        for j, sources in FEEDING.items()
    }
    forward = [
        f"$z_{j} = {sums[j]} = {show(z[j], 3)}$, so $o_{j} = g(z_{j}) = {out[j]}$"
        for j in FEEDING
    ]
    backward = [
        rf"$\delta_5 = (y - o_5)\, o_5 (1 - o_5) = {term(y - o[5], 3)} \times {out[5]} "
        rf"\times {1 - o[5]:.3f} = {show(delta[5], 3)}$",
        *(
            rf"$\delta_{h} = o_{h} (1 - o_{h})\, w_{{{h}5}}\, \delta_5 = {out[h]} "
            rf"\times {1 - o[h]:.3f} \times {term(w[h, 5])} \times {term(delta[5], 3)} "
            f"= {show(delta[h], 3)}$"
            for h in (3, 4)
        ),
    ]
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
                {f"$o_{j}$": o[j] for j in FEEDING},
                marks=3,
            ),
            Part(
                r"Do the backward pass: find $\delta_5$, $\delta_3$ and $\delta_4$, "
                r"where $\delta_j = -\partial L / \partial z_j$.",
                blocks(*backward),
                {rf"$\delta_{j}$": value for j, value in delta.items()},
                marks=3,
            ),
            Part(
                "Find all six weights after one step of gradient descent with the "
                rf"learning rate $\eta = {eta}$.",
                blocks(
                    "Each weight follows "
                    r"$w_{ij} \leftarrow w_{ij} + \eta\, \delta_j\, o_i$.",
                    *updates,
                ),
                {f"$w_{{{i}{j}}}$": new[i, j] for i, j in EDGES},
                marks=3,
            ),
        ],
        digits=3,
    )
