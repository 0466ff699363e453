"""The leave-one-out error of k-NN for three values of k, and the best of them."""

from fractions import Fraction
from itertools import combinations
from random import Random

from tools.sheets.answers import Choice, Numbers, Selection
from tools.sheets.drawings import number_line
from tools.sheets.markup import blocks, show, table
from tools.sheets.problem import Part, Problem, require

NAMES = "STUVWXYZ"
N = len(NAMES)
KS = (1, 3, 5)
END = 20
SECTION = "Picking k by cross-validation"

# Every way to give the class + to half of the points.
LABELINGS = [
    ["+" if i in chosen else "−" for i in range(N)]
    for chosen in combinations(range(N), N // 2)
]


def _others(x: list[int], i: int) -> list[int]:
    """Return the other points, nearest first, refusing a tie for the k-th place."""
    ranked = sorted((abs(x[j] - x[i]), j) for j in range(N) if j != i)
    require(all(ranked[k - 1][0] < ranked[k][0] for k in KS))
    return [j for _, j in ranked]


def _wrong(y: list[str], orders: list[list[int]], k: int) -> list[str]:
    """Name the points that lose the vote of the first k points in their order."""
    names = []
    for name, label, order in zip(NAMES, y, orders):
        if [y[j] for j in order[:k]].count(label) < k / 2:
            names.append(name)
    return names


def _is_best(k: int, y: list[str], orders: list[list[int]]) -> bool:
    errors = {other: len(_wrong(y, orders, other)) for other in KS}
    fewest = errors.pop(k)
    return 0 < fewest < min(errors.values())


def _votes(y: list[str], orders: list[list[int]], k: int) -> str:
    wrong = _wrong(y, orders, k)
    rows = []
    for name, label, order in zip(NAMES, y, orders):
        voters = " ".join(NAMES[j] for j in order[:k])
        votes = " ".join(y[j] for j in order[:k])
        verdict = "wrong" if name in wrong else "right"
        rows.append([f"{name} ({label})", voters, votes, verdict])
    return blocks(
        table(["Left out", "Nearest", "Votes", "Result"], *rows),
        f"With $k = {k}$, the error is ${len(wrong)}/{N} = {show(len(wrong) / N)}$.",
    )


def _error(y: list[str], orders: list[list[int]], k: int) -> Numbers:
    count = len(_wrong(y, orders, k))
    with_itself = [[i, *order] for i, order in enumerate(orders)]
    training = Fraction(len(_wrong(y, with_itself, k)), N)
    return Numbers(
        Fraction(count, N),
        label=f"Error with $k = {k}$",
        slips={
            "This is the error on the training set. A point that is left out must "
            "not vote for itself.": training,
            "This is the number of mistakes. Give their fraction of all the "
            "points.": count,
            "This is the fraction that is classified correctly.": Fraction(
                N - count, N
            ),
        },
    )


def leave_one_out(rng: Random) -> Problem:
    x = sorted(rng.sample(range(END + 1), N))
    orders = [_others(x, i) for i in range(N)]
    # The best k is chosen before the classes, or it would seldom be the largest.
    best = rng.choice(KS)
    shuffled = rng.sample(LABELINGS, len(LABELINGS))
    y = next((y for y in shuffled if _is_best(best, y, orders)), [])
    require(len(y) == N)

    counts = [len(_wrong(y, orders, k)) for k in KS]
    return Problem(
        "Leave one out",
        3,
        {"x": x, "y": y, "ks": KS},
        blocks(
            "Eight points have one feature $x$, and the class + or −. In "
            "*leave-one-out*, each point in turn is left out, and classified by a vote "
            "of the $k$ nearest of the other seven, with equal weights. The "
            "*leave-one-out error* is the fraction of the eight points that are "
            "classified wrongly.",
            table(["Point", *NAMES], ["$x$", *x], ["Class", *y]),
            number_line(dict(zip(NAMES, x)), dict(zip(NAMES, y)), END),
        ),
        [
            Part(
                "With $k = 1$, which points are classified wrongly, and what is the "
                "leave-one-out error? Do not round it.",
                _votes(y, orders, 1),
                {
                    "wrong": Selection(
                        _wrong(y, orders, 1), list(NAMES), label="Classified wrongly"
                    ),
                    "error at 1": _error(y, orders, 1),
                },
                marks=2,
                lines=10,
                section=SECTION,
                alone=True,
            ),
            Part(
                "Find the leave-one-out error with $k = 3$ and with $k = 5$. Do not "
                "round.",
                blocks(_votes(y, orders, 3), _votes(y, orders, 5)),
                {
                    "error at 3": _error(y, orders, 3),
                    "error at 5": _error(y, orders, 5),
                },
                marks=4,
                lines=19,
                section=SECTION,
                alone=True,
            ),
            Part(
                "Which of $k = 1$, 3 and 5 does leave-one-out choose?",
                f"They make {counts[0]}, {counts[1]} and {counts[2]} mistakes, and we "
                "choose the fewest. The error on the training set could not choose: "
                "with $k = 1$ it is always 0, as each point is its own nearest "
                "neighbor.",
                {"best $k$": Choice(best, KS)},
                marks=1,
                lines=3,
                section=SECTION,
            ),
        ],
    )
