"""Which changes of the features leave the neighbors as they were?"""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Choice, Numbers, Selection
from tools.sheets.markup import Exact, blocks, show, table
from tools.sheets.problem import Part, Problem, require

LETTERS = "ABCDEF"
NAMES = "UVW"
SECTION = "Diamonds and squares"

Point = tuple[int, int]
Factors = tuple[Exact, Exact]


class Change(NamedTuple):
    """Each row has a new feature's factors of x₁ and x₂. Its shift is then added."""

    words: str
    rows: list[Factors]
    shifts: Sequence[int] = (0, 0, 0, 0)
    is_cubed: bool = False

    @property
    def features(self) -> list[str]:
        names = ["x_1^3", "x_2^3", ""] if self.is_cubed else ["x_1", "x_2", ""]
        return [
            _sum([*row, shift], names) for row, shift in zip(self.rows, self.shifts)
        ]


class Effect(NamedTuple):
    """What a change makes of a distance, and whether all neighbors stay."""

    formula: str
    is_safe: bool


def _sum(factors: Sequence[Exact], names: Sequence[str]) -> str:
    """Write a sum of factors times names, in TeX."""
    text = ""
    for factor, name in zip(factors, names):
        if factor != 0:
            size = "" if abs(factor) == 1 and name else show(abs(factor))
            text += f" {'-' if factor < 0 else '+'} {size}{name}"
    return text.removeprefix(" +").strip()


def _euclidean(change: Change) -> Effect:
    if change.is_cubed:
        return Effect("depends on the position", False)
    first = sum(a * a for a, _ in change.rows)
    mixed = sum(2 * a * b for a, b in change.rows)
    second = sum(b * b for _, b in change.rows)
    formula = _sum([first, mixed, second], ["v_1^2", "v_1 v_2", "v_2^2"])
    return Effect(f"${formula}$", first == second and mixed == 0)


def _manhattan(change: Change) -> Effect:
    if change.is_cubed:
        return Effect("depends on the position", False)
    first = sum(abs(Fraction(a)) for a, b in change.rows if b == 0)
    second = sum(abs(Fraction(b)) for a, b in change.rows if a == 0)
    mixed = [_sum(row, ["v_1", "v_2"]) for row in change.rows if 0 not in row]
    terms = [rf"\lvert {term} \rvert" for term in ["v_1", "v_2", *mixed]]
    formula = _sum([first, second, 1, 1], terms)
    return Effect(f"${formula}$", first == second and not mixed)


def _changes(rng: Random) -> list[Change]:
    """Draw six changes. One suits both distances, one only L₂, and one neither."""
    a, b = rng.sample(range(2, 10), 2)
    shifts = (rng.randint(1, 9), -rng.randint(1, 9))
    cos, sin = rng.sample([Fraction(3, 5), Fraction(4, 5)], 2)
    c = rng.randint(2, 4)
    same: list[Factors] = [(1, 0), (0, 1)]
    single = rng.choice(same)
    both = [
        Change("Shift", same, shifts),
        Change("Scale", [(b, 0), (0, b)]),
        Change("Scale and shift", [(a, 0), (0, a)], shifts[::-1]),
        Change("Swap", [(0, 1), (1, 0)]),
        Change("Reflect", [(-1, 0), (0, 1)], (b, 0)),
        Change("Rotate", [(0, -1), (1, 0)]),
        Change("Add a feature", [*same, (0, 0)], (0, 0, a)),
        Change("Repeat", same + same),
    ]
    only_euclidean = [
        Change("Rotate", [(cos, -sin), (sin, cos)]),
        Change("Rotate and scale", [(c, -1), (1, c)]),
        Change("Repeat and scale", [(3, 0), (4, 0), (0, 5)]),
    ]
    only_manhattan = [
        Change("Repeat and scale", [(1, 0), (c, 0), (0, c + 1)]),
        Change("Repeat and scale", [(2, 0), (0, 1), (0, 1)]),
    ]
    neither = [
        Change("Scale", [(a, 0), (0, b)]),
        Change("Scale and shift", [(1, 0), (0, a)], (a, 0)),
        Change("Repeat", [*same, single]),
        Change("Cube", same, is_cubed=True),
        Change("Mix", [(1, c), (0, 1)]),
        Change("Add a feature", [*same, (1, 1)]),
        Change("Drop a feature", [single]),
    ]
    chosen = [rng.choice(group) for group in (both, only_euclidean, neither)]
    others = both + only_euclidean + only_manhattan + neither
    chosen += rng.sample([change for change in others if change not in chosen], 3)
    rng.shuffle(chosen)
    return chosen


def _safe(effects: list[Effect]) -> list[str]:
    return [letter for letter, effect in zip(LETTERS, effects) if effect.is_safe]


def _table(heading: str, effects: list[Effect]) -> str:
    rows = []
    for letter, effect in zip(LETTERS, effects):
        rows.append([letter, effect.formula, "yes" if effect.is_safe else "no"])
    return table(["", heading, "Safe"], *rows)


def _turned(x: Point) -> Point:
    return x[0] + x[1], x[0] - x[1]


def _distances(X: list[Point], q: Point) -> list[int]:
    return [abs(x[0] - q[0]) + abs(x[1] - q[1]) for x in X]


def _by_hand(X: list[Point], q: Point) -> Part:
    turned = [_turned(x) for x in X]
    before = _distances(X, q)
    after = _distances(turned, _turned(q))
    nearest_before = NAMES[before.index(min(before))]
    nearest_after = NAMES[after.index(min(after))]
    items = list(NAMES)
    without_bars = [abs(x[0] - q[0] + x[1] - q[1]) for x in X]
    return Part(
        rf"The query is ${show(q)}$, and the stored points are U&nbsp;${show(X[0])}$, "
        f"V&nbsp;${show(X[1])}$ and W&nbsp;${show(X[2])}$. Find their Manhattan "
        "distances to the query, before and after all features are replaced by "
        "$(x_1 + x_2, x_1 - x_2)$. Which point is nearest afterward?",
        blocks(
            f"The query changes too, and becomes ${show(_turned(q))}$.",
            table(
                ["Point", *NAMES],
                ["$D$ before", *before],
                ["New features", *turned],
                ["$D$ after", *after],
            ),
            f"The nearest point was {nearest_before}, and becomes {nearest_after}. "
            "This change only rotates, reflects and scales the plane. That keeps a "
            "circle a circle, but it turns a diamond into a square.",
        ),
        {
            "before": Numbers(
                before,
                items=items,
                label="Distances before",
                slips={
                    "Take the absolute value of each difference before you add "
                    "them.": without_bars
                },
            ),
            "after": Numbers(
                after,
                items=items,
                label="Distances after",
                slips={"The query's features change too.": _distances(turned, q)},
            ),
            "nearest": Choice(nearest_after, items, label="Nearest afterward"),
        },
        marks=3,
        lines=8,
        section=SECTION,
        alone=True,
    )


def invariance(rng: Random) -> Problem:
    q = (rng.randint(3, 6), rng.randint(3, 6))
    X = [(rng.randint(0, 9), rng.randint(0, 9)) for _ in NAMES]
    before = _distances(X, q)
    after = _distances([_turned(x) for x in X], _turned(q))
    require(len(set(before)) == len(set(after)) == 3 and q not in X)
    require(before.index(min(before)) != after.index(min(after)))

    changes = _changes(rng)
    euclidean = [_euclidean(change) for change in changes]
    manhattan = [_manhattan(change) for change in changes]
    rows = []
    for letter, change in zip(LETTERS, changes):
        rows.append([letter, change.words, f"$({', '.join(change.features)})$"])
    cubes = [letter for letter, change in zip(LETTERS, changes) if change.is_cubed]
    slips = {
        "Your choice suits the Manhattan distance. Write out the new sum of squared "
        "differences.": _safe(manhattan)
    }
    if cubes:
        advice = (
            "A change can keep the order of each feature's values, and still stretch "
            "some differences more than others."
        )
        slips[advice] = sorted(_safe(euclidean) + cubes)
    return Problem(
        "Which changes keep the neighbors?",
        2,
        {"changes": [change.features for change in changes], "X": X, "q": q},
        blocks(
            "Points have two features, $(x_1, x_2)$, which may be any numbers. Each "
            "change below gives new features to all stored points and to the query. "
            "Call a change *safe* for a distance if, for every data set and every "
            "query, it keeps the order of the stored points from nearest to farthest.",
            table(["", "Change", "New features"], *rows),
        ),
        [
            Part(
                "Which changes are safe for the Euclidean distance ($L_2$)? Select all "
                "that apply.",
                blocks(
                    "Let $v_1$ and $v_2$ be the differences between a point and the "
                    "query in the old features, so that $D^2 = v_1^2 + v_2^2$. A "
                    "constant cancels in a difference. A safe change is one that "
                    "multiplies every $D^2$ by the same positive number.",
                    _table("New $D^2$", euclidean),
                ),
                {
                    "safe for $L_2$": Selection(
                        _safe(euclidean),
                        list(LETTERS),
                        slips=slips,
                    )
                },
                marks=3,
                lines=10,
                section=SECTION,
                alone=True,
            ),
            Part(
                "Which changes are safe for the Manhattan distance ($L_1$), the sum of "
                "the absolute differences? Select all that apply.",
                blocks(
                    "With the differences $v_1$ and $v_2$ in the old features, "
                    r"$D = \lvert v_1 \rvert + \lvert v_2 \rvert$. A safe change "
                    "is one that multiplies every $D$ by the same positive number.",
                    _table("New $D$", manhattan),
                ),
                {
                    "safe for $L_1$": Selection(
                        _safe(manhattan),
                        list(LETTERS),
                        slips={
                            "Your choice suits the Euclidean distance. Write out the "
                            "new sum of absolute differences.": _safe(euclidean)
                        },
                    )
                },
                marks=3,
                lines=10,
                section=SECTION,
                alone=True,
            ),
            _by_hand(X, q),
        ],
        fair=sum(x[0] == q[0] or x[1] == q[1] for x in X) == 1,
    )
