"""Put bit strings in two hash tables, and look a query up in them."""

from random import Random

from tools.sheets.markup import blocks, show, table
from tools.sheets.problem import Part, Problem, agreed, require, rounded

NAMES, LENGTH, BITS = "UVWXYZ", 10, 3
POSITIONS = range(1, LENGTH + 1)


def _flip(string: str, positions: list[int]) -> str:
    return "".join(str(int(b) ^ (j in positions)) for j, b in zip(POSITIONS, string))


def _key(string: str, positions: list[int]) -> str:
    return "".join(string[j - 1] for j in positions)


def hashing(rng: Random) -> Problem:
    q = "".join(rng.choices("01", k=LENGTH))
    D = dict(zip(NAMES, rng.sample(range(1, 9), len(NAMES))))
    X = {name: _flip(q, rng.sample(POSITIONS, D[name])) for name in NAMES}
    chosen = rng.sample(POSITIONS, 2 * BITS)
    tables = [sorted(chosen[:BITS]), sorted(chosen[BITS:])]

    keys = [{name: _key(X[name], t) for name in NAMES} for t in tables]
    asked = [_key(q, t) for t in tables]
    buckets = [[n for n in NAMES if k[n] == key] for k, key in zip(keys, asked)]
    candidates = sorted({*buckets[0], *buckets[1]})
    require(all(len(bucket) < len(candidates) <= 4 for bucket in buckets))
    returned, nearest = min(candidates, key=D.get), min(NAMES, key=D.get)
    # Left alone, the search would so rarely fail that part (b) could be guessed.
    require(returned != nearest or rng.random() < 0.1)

    P = 1 - D[nearest] / LENGTH
    exact = 1 - (1 - P**BITS) ** 2
    both_fail = rounded((1 - P**BITS) ** 2, 3)
    probability = agreed(1 - both_fail, exact, 2)

    first, second = ("$(" + show([f"h_{{{j}}}" for j in t]) + ")$" for t in tables)
    return Problem(
        "Two hash tables",
        8,
        {"X": list(X.values()), "q": q, "tables": tables},
        blocks(
            r"Six strings are stored. The hash function $h_j(\mathbf{x}) = x_j$ reads "
            f"position $j$, counted from 1. Table 1 uses the key {first}, and table 2 "
            f"uses {second}.",
            table(["$j$", *POSITIONS], *([n, *X[n]] for n in NAMES), ["Query", *q]),
        ),
        [
            Part(
                "Find each string's key in each table. Which strings are candidates, "
                "because they are in the query's bucket in at least one table?",
                table(
                    ["Key", *NAMES, "Query", "Its bucket"],
                    *(
                        [f"Table {t + 1}", *keys[t].values(), asked[t], buckets[t]]
                        for t in range(2)
                    ),
                ),
                {"candidates": candidates},
                marks=3,
            ),
            Part(
                "The search returns the candidate with the smallest Hamming distance "
                "$D$ to the query. Which is that? Which of all six is truly nearest?",
                blocks(
                    table(["String", *NAMES], ["$D$", *D.values()]),
                    "The search finds the nearest string."
                    if returned == nearest
                    else f"The search fails to find {nearest}: it is not a candidate.",
                ),
                {"returned": returned, "nearest": nearest},
                marks=2,
            ),
            Part(
                "Suppose that the six positions of the two keys are drawn again, "
                "independently and at random, with repeats allowed. What is the "
                "probability, to two decimals, that the truly nearest string is a "
                "candidate?",
                blocks(
                    "One bit matches with probability $P = 1 - D/d = 1 - "
                    f"{D[nearest]}/{LENGTH} = {P:g}$. With $B = {BITS}$ bits and "
                    "$T = 2$ tables,",
                    f"$1 - (1 - P^B)^T = 1 - (1 - {P**BITS:g})^2 = 1 - {both_fail:.3f} "
                    rf"\approx {probability:.2f}$.",
                ),
                {"probability": probability},
                marks=2,
            ),
        ],
    )
