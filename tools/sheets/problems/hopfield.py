"""Store three patterns by the associative rule, and update each unit once."""

from itertools import combinations, permutations
from random import Random

from tools.sheets.answers import Choice, Numbers, Slips
from tools.sheets.markup import Row, added, blocks, show, table
from tools.sheets.problem import Part, Problem, require

NAMES = "ABC"
N = 5
UNITS = range(1, N + 1)
UNDIVIDED = "Each weight has the factor $1/N$."
PAIRS = list(combinations(UNITS, 2))

State = dict[int, int]  # −1 or 1 for each unit


def _state(rng: Random) -> State:
    return {j: rng.choice([-1, 1]) for j in UNITS}


def _same_or_opposite(a: State, b: State) -> bool:
    return abs(sum(a[j] * b[j] for j in UNITS)) == N


def _energy_slips(E: float) -> Slips:
    return {
        "The energy has a minus sign in front of the sum.": -E,
        "The double sum contains each pair twice, and the 1/2 cancels that.": 2 * E,
        "If you count each pair only once, leave out the 1/2.": E / 2,
    }


def hopfield(rng: Random) -> Problem:
    X = [_state(rng) for _ in NAMES]
    require(not any(_same_or_opposite(a, b) for a, b in combinations(X, 2)))
    # N times the weights: whole numbers, so that a sum of 0 is exactly 0.
    Nw = {}
    for i, j in permutations(UNITS, 2):
        Nw[i, j] = sum(x[i] * x[j] for x in X)
    s = _state(rng)
    order = rng.sample(UNITS, N)
    require(not any(_same_or_opposite(x, s) for x in X))

    def total(j: int) -> float:
        return sum(Nw[i, j] * s[i] for i in UNITS if i != j) / N

    def energy() -> float:
        return -sum(Nw[i, j] * s[i] * s[j] for i, j in PAIRS) / N

    start = tuple(s.values())
    before = energy()
    all_at_once = [total(j) for j in order]
    products = [Nw[i, j] * s[i] * s[j] / N for i, j in PAIRS]
    steps: list[Row] = []
    sums = []
    flips = []
    for j in order:
        z = total(j)
        require(z != 0)
        sums.append(z)
        terms = added(Nw[i, j] * s[i] / N for i in UNITS if i != j)
        if z * s[j] < 0:
            s[j] = -s[j]
            flips.append(z)
            action = "flips"
        else:
            action = "stays"
        steps.append([j, terms, z, action, tuple(s.values())])
    is_stable = all(total(j) * s[j] > 0 for j in UNITS)
    require(len(flips) == 2)
    require(s in X and is_stable)

    falls = " - ".join(rf"2 \times {abs(z):g}" for z in flips)
    pattern_rows: list[Row] = [
        [f"Pattern {name}", *x.values()] for name, x in zip(NAMES, X)
    ]
    weight_rows: list[Row] = []
    for i in UNITS:
        weights = [Nw.get((i, j), 0) / N for j in UNITS]
        weight_rows.append([i, *weights])
    recalled = NAMES[X.index(s)]
    wrong_patterns = {
        f"Compare your final state with pattern {name}, unit by unit.": name
        for name in NAMES
        if name != recalled
    }
    weight_slips: Slips = {
        UNDIVIDED: [Nw[pair] for pair in PAIRS],
        "Divide by the number of units, not by the number of patterns.": [
            Nw[pair] / len(X) for pair in PAIRS
        ],
    }
    sum_slips: Slips = {
        UNDIVIDED: [N * z for z in sums],
        "A flip counts at once. Use the new state for the next unit.": all_at_once,
    }
    state_slips: Slips = {
        "Give the state in the order of the units, not of the updates.": (
            tuple(s[j] for j in order)
        ),
        "A unit flips if its sum and its state have different signs.": start,
    }
    return Problem(
        "A Hopfield update",
        17,
        {"X": [list(x.values()) for x in X], "s": start, "order": order},
        blocks(
            rf"A network of $N = {N}$ units stores three patterns $\mathbf{{x}}$ by "
            r"the associative rule: $w_{ij} = \frac{1}{N} \sum x_i x_j$, summed over "
            "the patterns. No unit feeds itself, so $w_{ii} = 0$. The network starts "
            r"in the state $\mathbf{s}$. Give weights, sums and energies to one "
            "decimal.",
            table(
                ["Unit", *UNITS],
                *pattern_rows,
                [r"State $\mathbf{s}$", *start],
            ),
        ),
        [
            Part(
                "Find the ten weights $w_{ij}$ with $i < j$.",
                blocks(
                    f"For example, $w_{{12}} = [{added(x[1] * x[2] for x in X)}]/{N} = "
                    f"{show(Nw[1, 2] / N)}$.",
                    table(["$w_{ij}$", *UNITS], *weight_rows),
                ),
                {
                    "above the diagonal, by rows": Numbers(
                        [Nw[pair] / N for pair in PAIRS],
                        1,
                        [f"$w_{{{i}{j}}}$" for i, j in PAIRS],
                        label="Weights",
                        slips=weight_slips,
                    )
                },
                marks=3,
                lines=8,
                section="The associative rule",
                alone=True,
            ),
            Part(
                f"Update each unit once, one at a time, in the order {show(order)}. "
                r"Unit $j$ takes the sign of $z_j = \sum_i w_{ij} s_i$, computed from "
                "the current state. Give each sum, and the final state. Which pattern "
                "is recalled?",
                table(["Unit", "Terms", "$z_j$", "The unit", "State after"], *steps),
                {
                    "sums": Numbers(
                        sums, 1, [f"$z_{j}$" for j in order], slips=sum_slips
                    ),
                    "state": Numbers(
                        tuple(s.values()),
                        items=[f"$s_{j}$" for j in UNITS],
                        label="Final state",
                        slips=state_slips,
                    ),
                    "pattern": Choice(
                        recalled,
                        list(NAMES),
                        label="Pattern recalled",
                        slips=wrong_patterns,
                    ),
                },
                marks=4,
                lines=8,
                section="A network with cycles",
            ),
            Part(
                r"Find the energy $E = -\frac{1}{2} \sum_i \sum_j w_{ij} s_i s_j$ at "
                "the start and after these five updates.",
                blocks(
                    r"Each pair occurs twice, which cancels the $\frac{1}{2}$. Over "
                    "the pairs above the diagonal, "
                    f"$E$&nbsp;=&nbsp;−[{added(products)}]&nbsp;= {show(before)}.",
                    r"A flip lowers $E$ by $2 \lvert z_j \rvert$, so at the end "
                    f"$E = {show(before)} - {falls} = {show(energy())}$.",
                ),
                {
                    "start": Numbers(
                        before, 1, label="$E$ at the start", slips=_energy_slips(before)
                    ),
                    "end": Numbers(
                        energy(),
                        1,
                        label="$E$ at the end",
                        slips=_energy_slips(energy()),
                    ),
                },
                marks=2,
                lines=4,
                section="Why the network comes to rest",
            ),
        ],
    )
