"""Put bit strings in two hash tables, and look a query up in them."""

from random import Random

from tools.sheets.answers import Choice, Numbers, Selection, Slips
from tools.sheets.markup import Row, blocks, show, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES = "UVWXYZ"
LENGTH = 10
BITS = 3  # in a key
POSITIONS = range(1, LENGTH + 1)


def _flip(string: str, positions: list[int]) -> str:
    bits = list(string)
    for j in positions:
        bits[j - 1] = "1" if bits[j - 1] == "0" else "0"
    return "".join(bits)


def _key(string: str, positions: list[int]) -> str:
    return "".join(string[j - 1] for j in positions)


def _key_in_tex(positions: list[int]) -> str:
    functions = [f"h_{{{j}}}" for j in positions]
    return f"$({show(functions)})$"


def _candidate_slips(buckets: list[list[str]]) -> dict[str, list[str]]:
    first, second = buckets
    slips = {
        "Add the strings of the query's bucket in table 2.": first,
        "Add the strings of the query's bucket in table 1.": second,
    }
    in_both = [name for name in first if name in second]
    if in_both:
        slips["A candidate needs the query's key in only one table."] = in_both
    return slips


def _search_slips(D: dict[str, int], candidates: list[str]) -> dict[str, str]:
    order = sorted(NAMES, key=lambda name: D[name])
    inside = [name for name in order if name in candidates]
    outside = [name for name in order if name not in candidates]
    return {
        "That string is not a candidate, so the search never measures it.": outside[0],
        "Another candidate is nearer. Count the differences in all "
        "ten positions.": inside[1],
    }


def _probability_slips(P: float) -> Slips:
    return {
        "That is for one table. The string has a second chance in the other.": P**BITS,
        "That is the probability that both tables miss the string.": (1 - P**BITS) ** 2,
        "$D/d$ is the probability that a bit differs, not that it matches.": (
            1 - (1 - (1 - P) ** BITS) ** 2
        ),
    }


def hashing(rng: Random) -> Problem:
    q = "".join(rng.choices("01", k=LENGTH))
    D = dict(zip(NAMES, rng.sample(range(1, 9), len(NAMES))))
    X = {name: _flip(q, rng.sample(POSITIONS, D[name])) for name in NAMES}
    chosen = rng.sample(POSITIONS, 2 * BITS)
    tables = [sorted(chosen[:BITS]), sorted(chosen[BITS:])]

    buckets = []
    key_rows: list[Row] = []
    for number, positions in enumerate(tables, 1):
        keys = {name: _key(X[name], positions) for name in NAMES}
        asked = _key(q, positions)
        bucket = [name for name in NAMES if keys[name] == asked]
        buckets.append(bucket)
        key_rows.append([f"Table {number}", *keys.values(), asked, bucket])
    candidates = sorted(set(buckets[0] + buckets[1]))
    require(all(len(bucket) < len(candidates) for bucket in buckets))
    require(len(candidates) <= 4)
    returned = min(candidates, key=lambda name: D[name])
    nearest = min(NAMES, key=lambda name: D[name])
    if returned == nearest:
        # Left alone, the search would so rarely fail that part (b) could be guessed.
        require(rng.random() < 0.1)
        outcome = "The search finds the nearest string."
    else:
        outcome = f"The search fails to find {nearest}: it is not a candidate."

    P = 1 - D[nearest] / LENGTH
    exact = 1 - (1 - P**BITS) ** 2
    both_fail = rounded((1 - P**BITS) ** 2, 3)
    probability = agreed(1 - both_fail, exact, 2)

    # The string most easily taken for the nearest.
    rival = (
        sorted(NAMES, key=lambda name: D[name])[1] if returned == nearest else returned
    )
    first, second = _key_in_tex(tables[0]), _key_in_tex(tables[1])
    strings = [[name, *X[name]] for name in NAMES]

    nearest_slips = {
        "Compare all six strings, candidates or not, in all ten positions.": rival,
    }
    return Problem(
        "Two hash tables",
        8,
        {"X": list(X.values()), "q": q, "tables": tables},
        blocks(
            r"Six strings are stored. The hash function $h_j(\mathbf{x}) = x_j$ reads "
            f"position $j$, counted from 1. Table 1 uses the key {first}, and table 2 "
            f"uses {second}.",
            table(["$j$", *POSITIONS], *strings, ["Query", *q]),
        ),
        [
            Part(
                "Find each string's key in each table. Which strings are candidates, "
                "because they are in the query's bucket in at least one table?",
                table(["Key", *NAMES, "Query", "Its bucket"], *key_rows),
                {
                    "candidates": Selection(
                        candidates, list(NAMES), slips=_candidate_slips(buckets)
                    )
                },
                marks=3,
                lines=5,
                section="More bits and more tables",
                alone=True,
            ),
            Part(
                "The search returns the candidate with the smallest Hamming distance "
                "$D$ to the query, counted over all ten positions. Which is that? "
                "Which of all six strings is truly nearest?",
                blocks(table(["String", *NAMES], ["$D$", *D.values()]), outcome),
                {
                    "returned": Choice(
                        returned,
                        list(NAMES),
                        label="The search returns",
                        slips=_search_slips(D, candidates),
                    ),
                    "nearest": Choice(
                        nearest, list(NAMES), label="Truly nearest", slips=nearest_slips
                    ),
                },
                marks=2,
                lines=5,
                section="More bits and more tables",
            ),
            Part(
                "Suppose that the six positions of the two keys are drawn again, "
                "independently and at random, with repeats allowed even within a key. "
                "What is the probability, to two decimals, that the truly nearest "
                "string is a candidate?",
                blocks(
                    "One bit matches with probability $P = 1 - D/d = 1 - "
                    f"{D[nearest]}/{LENGTH} = {P:g}$. With $B = {BITS}$ bits and "
                    "$T = 2$ tables,",
                    f"$1 - (1 - P^B)^T = 1 - (1 - {P**BITS:g})^2 = 1 - {both_fail:.3f} "
                    rf"\approx {probability:.2f}$.",
                ),
                {"probability": Numbers(probability, 2, slips=_probability_slips(P))},
                marks=2,
                lines=4,
                section="More bits and more tables",
            ),
        ],
    )
