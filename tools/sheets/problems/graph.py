"""A forward and a backward pass through a graph in which two values are used twice."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Numbers
from tools.sheets.drawings import computational_graph
from tools.sheets.markup import Row, blocks, products, show, table, term
from tools.sheets.problem import Part, Problem, require

INPUTS = {"u": ("a", "b"), "v": ("b", "c"), "r": ("u", "v"), "L": ("r", "u")}
VALUES = (-5, -4, -3, -2, 2, 3, 4, 5)
SECTION = "The computational graph"


class Operation(NamedTuple):
    """Its TeX, its result, and its local gradients for its two inputs."""

    pattern: str
    result: Callable[[int, int], int]
    local: Callable[[int, int], tuple[int, int]]


OPERATIONS = {
    "add": Operation("{} + {}", lambda p, q: p + q, lambda p, q: (1, 1)),
    "subtract": Operation("{} - {}", lambda p, q: p - q, lambda p, q: (1, -1)),
    "multiply": Operation(r"{} \times {}", lambda p, q: p * q, lambda p, q: (q, p)),
    "max": Operation(r"\max({}, {})", max, lambda p, q: (int(p > q), int(q > p))),
}


class Arrow(NamedTuple):
    start: str
    end: str
    local: int


def _gradients(arrows: list[Arrow]) -> dict[str, int]:
    """Go backward along arrows that are listed from the loss to the inputs."""
    gradients = dict.fromkeys("abcuvr", 0) | {"L": 1}
    for start, end, local in arrows:
        gradients[start] += gradients[end] * local
    return gradients


def _derivative(name: str) -> str:
    return rf"\partial L / \partial {name}"


def _backward(names: str, twice: str, arrows: list[Arrow]) -> tuple[str, Numbers]:
    """Return the working and the answer for three nodes, of which one is used twice."""
    gradients = _gradients(arrows)
    rows: list[Row] = []
    sums = []
    for name in names:
        leaving = [arrow for arrow in arrows if arrow.start == name]
        for _, end, local in leaving:
            rows.append([f"${name}$ to ${end}$", gradients[end], local])
        terms = products(
            [gradients[arrow.end] for arrow in leaving],
            [arrow.local for arrow in leaving],
        )
        sums.append(f"${_derivative(name)} = {terms} = {show(gradients[name])}$.")

    slips = {}
    for forgotten in [arrow for arrow in arrows if arrow.start == twice]:
        without = _gradients([arrow for arrow in arrows if arrow != forgotten])
        advice = (
            f"${twice}$ is used twice, so its gradient is a sum of two terms. You have "
            f"left out the one through ${forgotten.end}$."
        )
        slips[advice] = [without[name] for name in names]
    working = blocks(
        table(["Arrow", "Gradient at its end", "Local gradient"], *rows), *sums
    )
    answer = Numbers(
        [gradients[name] for name in names],
        items=[f"${_derivative(name)}$" for name in names],
        label="Gradients",
        slips=slips,
    )
    return working, answer


def graph(rng: Random) -> Problem:
    chosen = rng.sample(
        ["multiply", "multiply", "max", rng.choice(["add", "subtract"])], 4
    )
    # A maximum near the loss would make the gradients of a whole branch 0.
    require("max" in chosen[:2])
    operations = dict(zip(INPUTS, chosen))
    inputs = dict(zip("abc", rng.sample(VALUES, 3)))

    values = dict(inputs)
    formulas = []
    steps = []
    arrows: list[Arrow] = []
    for name, (p, q) in INPUTS.items():
        pattern, result, local = OPERATIONS[operations[name]]
        values[name] = result(values[p], values[q])
        formulas.append(f"${name} = {pattern.format(p, q)}$")
        written = show if operations[name] == "max" else term
        numbers = pattern.format(written(values[p]), written(values[q]))
        steps.append(f"${name} = {numbers} = {show(values[name])}$.")
        for start, gradient in zip((p, q), local(values[p], values[q])):
            arrows.insert(0, Arrow(start, name, gradient))
    require(all(1 < abs(value) <= 200 for value in values.values()))

    inner_working, inner = _backward("rvu", "u", arrows)
    outer_working, outer = _backward("abc", "b", arrows)
    return Problem(
        "Backward through a graph",
        19,
        {"inputs": inputs, "operations": operations, "arguments": INPUTS},
        blocks(
            computational_graph(INPUTS),
            f"A program computes {formulas[0]}, then {formulas[1]}, then "
            f"{formulas[2]}, and finally the loss {formulas[3]}. Its inputs are "
            f"$(a, b, c) = {show(tuple(inputs.values()))}$. The *gradient* of a node "
            "is the derivative of $L$ with respect to that node, through all the paths "
            "from it to $L$.",
        ),
        [
            Part(
                "Do the forward pass: find $u$, $v$, $r$ and $L$.",
                blocks(*steps),
                {
                    "values": Numbers(
                        [values[name] for name in INPUTS],
                        items=[f"${name}$" for name in INPUTS],
                    )
                },
                marks=1,
                lines=5,
                section=SECTION,
                alone=True,
            ),
            Part(
                "Start the backward pass: find the gradients of $r$, $v$ and $u$.",
                blocks(
                    "The gradient of $L$ is 1. For each arrow that leaves a node, "
                    "multiply the gradient at its end by its local gradient, and add "
                    "these products. In a product, the local gradient of each factor "
                    "is the other factor.",
                    inner_working,
                ),
                {"gradients of $r, v, u$": inner},
                marks=3,
                lines=11,
                section=SECTION,
            ),
            Part(
                "Finish it: find the gradients of $a$, $b$ and $c$.",
                blocks(
                    "A maximum has the local gradient 1 for its larger input, and 0 "
                    "for the other, in which a small change has no effect.",
                    outer_working,
                ),
                {"gradients of $a, b, c$": outer},
                marks=3,
                lines=10,
                section=SECTION,
            ),
        ],
        fair=all(_gradients(arrows)[name] != 0 for name in "rvub"),
    )
