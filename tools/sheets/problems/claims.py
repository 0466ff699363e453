"""Four claims about k-NN on a small data set: true or false, and why?

Each claim has the same four options in every version. The method that it names and
the data decide which of them has both the right verdict and a true reason.
"""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Choice
from tools.sheets.drawings import number_line
from tools.sheets.markup import Value, blocks, show, table
from tools.sheets.problem import Part, Problem, require

NAMES = "TUVWXYZ"
N = len(NAMES)
END = 16
OPPOSITE = {"+": "−", "−": "+"}
VOTE = "Let k neighbors vote"
WEIGHTS = "Average the neighbors"


class Claim(NamedTuple):
    """Two options say "True" and the next two say "False". `right` counts from 0."""

    given: dict[str, Value]
    text: str
    reasons: list[str]
    right: int
    working: str
    slips: dict[str, int]
    section: str = VOTE


def _ranked(x: list[int], q: int) -> list[int]:
    return sorted(range(N), key=lambda i: abs(x[i] - q))


def _has_no_tie(x: list[int], q: int) -> bool:
    """Say whether the nearest four points are all at different distances."""
    return len({abs(x[i] - q) for i in _ranked(x, q)[:4]}) == 4


def _listed(points: list[int], y: list[str]) -> str:
    return show([f"{NAMES[i]}&nbsp;({y[i]})" for i in points])


def _winner(rng: Random, x: list[int], y: list[str], q: int) -> Claim:
    """Claim a winner, where the nearest voter outweighs the two that outnumber it."""
    voters = _ranked(x, q)[:3]
    D = [abs(x[i] - q) for i in voters]
    is_weighted = rng.choice((False, True))
    claimed = rng.choice("+−")
    weights = "weights $1/D$" if is_weighted else "equal weights"
    nearest = y[voters[0]]
    by_count = 0 if claimed != nearest else 2
    by_weight = 1 if claimed == nearest else 3
    if is_weighted:
        result = (
            f"Class {nearest} has the weight $1/{D[0]}$, which is more than the "
            f"$1/{D[1]} + 1/{D[2]}$ of class {OPPOSITE[nearest]}, so it wins."
        )
        slips = {"With weights $1/D$, the votes do not count equally.": by_count}
    else:
        result = f"Each has one vote, so class {OPPOSITE[nearest]} wins by 2 to 1."
        slips = {"With equal weights, a nearer voter counts no more.": by_weight}
    other = OPPOSITE[claimed]
    return Claim(
        {"k": 3, "weights": "1/D" if is_weighted else "equal", "class": claimed},
        f"With $k = 3$ and {weights}, the query $q = {q}$ gets class {claimed}.",
        [
            f"class {claimed} has the larger number of voters",
            f"the voters of class {claimed} have the larger sum of $1/D$",
            f"class {other} has the larger number of voters",
            f"the voters of class {other} have the larger sum of $1/D$",
        ],
        by_weight if is_weighted else by_count,
        f"The voters are {_listed(voters, y)}, at the distances {show(D)}. {result}",
        slips,
        WEIGHTS,
    )


def _relabeled(rng: Random, x: list[int], y: list[str], q: int) -> Claim:
    """Claim that one label matters. The nearest point is alone in its class."""
    ranked = _ranked(x, q)
    right = rng.randrange(4)
    k, i = [
        (1, ranked[0]),
        (3, rng.choice(ranked[1:3])),
        rng.choice([(1, ranked[1]), (3, ranked[3])]),
        (3, ranked[0]),
    ][right]
    name = NAMES[i]
    voters = ranked[:k]
    after = [OPPOSITE[y[j]] if j == i else y[j] for j in voters]
    return Claim(
        {"k": k, "point": name},
        f"With $k = {k}$ and equal weights, giving {name} the other class changes the "
        f"prediction at $q = {q}$.",
        [
            f"{name} votes, and no other point has a vote",
            f"{name} votes, and its class had won by 2 to 1",
            f"{name} is too far from the query to have a vote",
            f"{name} votes, but its class had already lost",
        ],
        right,
        f"The vote comes from {_listed(voters, y)}. After the change it is "
        f"{' '.join(after)}, so the prediction "
        f"{'changes' if right < 2 else 'stays the same'}.",
        {},
    )


def _own_class(rng: Random, x: list[int], y: list[str]) -> Claim:
    """Claim that a query at a stored point gets that point's class."""
    cases: list[list[tuple[int, bool, int]]] = [[], [], [], []]
    for i in range(N):
        if _has_no_tie(x, x[i]):
            _, second, third, *_ = _ranked(x, x[i])
            cases[0].append((1, False, i))
            cases[1 if y[i] in (y[second], y[third]) else 2].append((3, False, i))
            cases[1 if y[i] == y[second] else 3].append((1, True, i))
    require(all(cases))
    right = rng.randrange(4)
    k, is_removed, i = rng.choice(cases[right])
    name = NAMES[i]
    ranked = _ranked(x, x[i])
    if is_removed:
        fate = "is removed from the stored points"
        voters = ranked[1 : k + 1]
        opening = f"{name} is not stored, so it has no vote."
        slips = {"A point that is removed cannot vote.": 0}
    else:
        fate = "stays among the stored points"
        voters = ranked[:k]
        opening = f"{name} is at the distance 0, so it is the nearest point."
        slips = {"A stored point at the distance 0 votes like any other.": 3}
    return Claim(
        {"k": k, "point": name, "stored": "no" if is_removed else "yes"},
        f"{name} {fate}. With $k = {k}$ and equal weights, a query at $x = {x[i]}$ "
        f"then gets {name}'s class.",
        [
            f"{name} votes, and no other point has a vote",
            f"another point of {name}'s class has a vote",
            f"{name} votes, but the other voters outvote it",
            f"{name} has no vote, and the other class is nearer",
        ],
        right,
        f"{opening} The vote comes from {_listed(voters, y)}, so the query gets "
        f"class {y[i] if right < 2 else OPPOSITE[y[i]]}.",
        slips,
    )


def _everywhere(rng: Random, y: list[str]) -> Claim:
    """Claim that the prediction is the same for all queries."""
    k, weights = rng.choice([(5, "equal"), (5, "equal"), (N, "equal"), (N, "1/D")])
    slips = {}
    if k == 5:
        groups = [f"{NAMES[i]} to {NAMES[i + 4]}" for i in range(3)]
        winners = [max("+−", key=y[i : i + 5].count) for i in range(3)]
        right = 1 if len(set(winners)) == 1 else 2
        working = (
            "The five voters always stand next to each other. From left to right "
            f"they are {groups[0]}, {groups[1]} and {groups[2]}, and the winners are "
            f"{winners[0]}, {winners[1]} and {winners[2]}."
        )
        slips["Only five of the seven points vote."] = 0
    elif weights == "equal":
        right = 0
        working = (
            "All seven points vote, wherever the query is, so class "
            f"{max('+−', key=y.count)} always wins by 4 to 3."
        )
        slips["With equal weights, a nearer voter counts no more."] = 3
    else:
        right = 3
        working = (
            "All seven points vote. But very near to a stored point, its weight $1/D$ "
            "is larger than all the others together. So each class wins somewhere."
        )
        slips["The weights $1/D$ depend on where the query is."] = 0
    words = "equal weights" if weights == "equal" else "weights $1/D$"
    return Claim(
        {"k": k, "weights": weights},
        f"With $k = {k}$ and {words}, all possible queries get the same class.",
        [
            "all points vote, with weights that never change",
            "the voters change, but their majority does not",
            "the voters change, and so does their majority",
            "all points vote, but one can outweigh the rest",
        ],
        right,
        working,
        slips,
        WEIGHTS,
    )


def _part(rng: Random, number: int, claim: Claim) -> Part:
    verdicts = ["True", "True", "False", "False"]
    options = [f"{v}, because {reason}." for v, reason in zip(verdicts, claim.reasons)]
    choice = Choice(
        options[claim.right],
        rng.sample(options[:2], 2) + rng.sample(options[2:], 2),
        listed=True,
        label="Verdict and reason",
        slips={advice: options[place] for advice, place in claim.slips.items()},
    )
    return Part(
        claim.text,
        claim.working,
        {f"claim {number}": choice},
        marks=2,
        lines=3,
        section=claim.section,
        alone=True,
    )


def _is_split(x: list[int], y: list[str], q: int) -> bool:
    """Say whether equal weights and weights 1/D give 3-NN different winners."""
    first, second, third, *_ = _ranked(x, q)
    if q in x or y[first] in (y[second], y[third]) or not _has_no_tie(x, q):
        return False
    weights = [Fraction(1, abs(x[i] - q)) for i in (first, second, third)]
    return weights[0] > weights[1] + weights[2]


def claims(rng: Random) -> Problem:
    x = sorted(rng.sample(range(END + 1), N))
    y = rng.sample("+−" * 4, N)
    queries = [q for q in range(END + 1) if _is_split(x, y, q)]
    require(len(queries) > 0)
    q = rng.choice(queries)
    drawn = [
        _winner(rng, x, y, q),
        _relabeled(rng, x, y, q),
        _own_class(rng, x, y),
        _everywhere(rng, y),
    ]
    return Problem(
        "True or false, and why?",
        1,
        {"x": x, "y": y, "q": q, "claims": [claim.given for claim in drawn]},
        blocks(
            "Seven points are stored, each with one feature $x$ and the class + or −. "
            "In k-NN, the *voters* are the $k$ stored points at the smallest distances "
            "$D$ from the query, and the class with the larger sum of weights wins. "
            "Each claim starts again from these points. For each, choose the one "
            "option whose verdict and reason are both right.",
            table(["Point", *NAMES], ["$x$", *x], ["Class", *y]),
            number_line(dict(zip(NAMES, x)), dict(zip(NAMES, y)), END),
        ),
        [_part(rng, number, claim) for number, claim in enumerate(drawn, 1)],
    )
