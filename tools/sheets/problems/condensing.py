"""Hart's rule and Wilson's editing, on eight points on a line."""

from random import Random

from tools.sheets.answers import Selection
from tools.sheets.drawings import number_line
from tools.sheets.markup import blocks, table
from tools.sheets.problem import Part, Problem, require

NAMES = "STUVWXYZ"
END = 28


def _nearest(x: dict[str, int], name: str, among: list[str], k: int) -> list[str]:
    """Return the k nearest other points, refusing a tie for the last place."""
    D = {other: abs(x[other] - x[name]) for other in among if other != name}
    order = sorted(D, key=lambda other: D[other])
    if len(order) > k:
        require(D[order[k - 1]] < D[order[k]])
    return order[:k]


def _one_pass(
    x: dict[str, int], y: dict[str, str], kept: list[str]
) -> tuple[list[str], str]:
    """Return the points that a pass keeps, and the table of its steps."""
    tested = [name for name in NAMES if name not in kept]
    new: list[str] = []
    nearest = []
    for name in tested:
        [near] = _nearest(x, name, kept + new, 1)
        nearest.append(near)
        if y[near] != y[name]:
            new.append(name)
    steps = table(
        ["Point tested", *tested],
        ["Nearest kept point", *nearest],
        ["Prediction", *("wrong" if name in new else "right" for name in tested)],
        ["Kept?", *("yes" if name in new else "no" for name in tested)],
    )
    return new, steps


def condensing(rng: Random) -> Problem:
    x = dict(zip(NAMES, rng.sample(range(END + 1), len(NAMES))))
    y = dict(zip(NAMES, rng.sample("AB" * 4, len(NAMES))))
    voters = {name: _nearest(x, name, list(NAMES), 3) for name in NAMES}
    against = {}
    for name in NAMES:
        against[name] = sum(y[voter] != y[name] for voter in voters[name])
    removed = [name for name in NAMES if against[name] >= 2]
    require(1 <= len(removed) <= 3)

    first, first_steps = _one_pass(x, y, [NAMES[0]])
    first = [NAMES[0], *first]
    second, second_steps = _one_pass(x, y, first)
    third, third_steps = _one_pass(x, y, first + second)
    require(len(second) > 0)
    require(len(third) == 0)
    require(len(first + second) <= 6)

    unlike_first = [name for name in NAMES if y[name] != y[NAMES[0]]]
    opposed = [name for name in NAMES if against[name] >= 1]
    staying = [name for name in NAMES if name not in removed]

    first_slips = {
        "S is kept too.": first[1:],
        "Stop after the first pass. A point that was classified correctly is not "
        "tested again until the next.": first + second,
        "Test each point against all the points kept so far, not against S alone.": [
            NAMES[0],
            *unlike_first,
        ],
    }
    second_slips = {
        "Give only the points that the later passes add.": first + second,
    }
    removed_slips = {
        "One neighbor of the other class is not enough. Most of the three "
        "must be.": opposed,
        "Those are the points that stay.": staying,
    }
    return Problem(
        "Condensing and editing",
        9,
        {"x": list(x.values()), "y": list(y.values())},
        blocks(
            "Eight training points lie on a line. Each belongs to class A or class B.",
            table(["Point", *NAMES], ["$x$", *x.values()], ["Class", *y.values()]),
            number_line(x, y, END),
        ),
        [
            Part(
                "Run Hart's rule. Start by keeping only S, and test the other points "
                "in the order of the table. A point that you keep counts at once, for "
                "the next test. Which points, including S, are kept at the end of the "
                "first pass?",
                blocks(
                    "A point is kept if 1-NN on the points kept so far gets it wrong.",
                    first_steps,
                ),
                {
                    "after the first pass": Selection(
                        first,
                        list(NAMES),
                        label="Kept after the first pass",
                        slips=first_slips,
                    )
                },
                marks=3,
                lines=6,
                section="Keep what you get wrong",
                alone=True,
            ),
            Part(
                "Continue with more passes in the same order, until the rule stops. "
                "Which further points are kept?",
                blocks(
                    "The second pass:",
                    second_steps,
                    "The third pass keeps no point, so the rule stops:",
                    third_steps,
                ),
                {"kept later": Selection(second, list(NAMES), slips=second_slips)},
                marks=2,
                lines=11,
                section="Keep what you get wrong",
            ),
            Part(
                "Start from all eight points, and edit them: remove each point "
                "whose class differs from the class of most of its three nearest "
                "other points. Test all eight before you remove any. Which points are "
                "removed?",
                blocks(
                    table(
                        ["Point", *NAMES],
                        ["Three nearest", *("".join(voters[name]) for name in NAMES)],
                        ["Of the other class", *against.values()],
                    ),
                    "A point is removed if its number in the last row is 2 or 3.",
                ),
                {"removed": Selection(removed, list(NAMES), slips=removed_slips)},
                marks=2,
                lines=5,
                section="Wrong labels are kept",
                alone=True,
            ),
        ],
        fair=len(first) == 4 and len(second) == 1,
    )
