"""The Bayes error against the error of 1-NN, and what more neighbors cost and gain."""

from fractions import Fraction
from itertools import product
from random import Random

from tools.sheets.answers import Choice, Numbers
from tools.sheets.markup import Exact, added, blocks, products, show, table
from tools.sheets.problem import Part, Problem, require, rounded

REGIONS = "ABC"
RULES = [show(list(rule)) for rule in product(["blue", "orange"], repeat=3)]
K = 4


def bayes(rng: Random) -> Problem:
    low, high = sorted(rng.sample(range(1, 10), 2))
    sizes = [Fraction(tenths, 10) for tenths in (low, high - low, 10 - high)]
    P = [Fraction(tenths, 10) for tenths in rng.sample([1, 2, 3, 4, 6, 7, 8, 9], 3)]
    r = [min(p, 1 - p) for p in P]
    rule = ["orange" if p > 0.5 else "blue" for p in P]
    require(len(set(rule)) == 2)
    require(len(set(r)) == 3)
    best = sum(size * r_i for size, r_i in zip(sizes, r))
    differ = [2 * r_i * (1 - r_i) for r_i in r]
    R = sum(size * chance for size, chance in zip(sizes, differ))
    bound = 2 * best * (1 - best)

    truth = rng.randint(5, 15)
    sigma = rng.randint(2, 4)
    # Farther neighbors differ more from the query, as they do near a top or an edge.
    side = rng.choice([-1, 1])
    steps = sorted(rng.choices(range(7), k=K))
    f = [truth + side * step for step in steps]
    require(0 < steps[0] <= 2)
    require(min(f) >= 0)
    mean = Fraction(sum(f), K)
    bias: dict[int, Exact] = {1: f[0] - truth, K: mean - truth}
    variance = {k: Fraction(sigma**2, k) for k in bias}
    mse = {k: rounded(bias[k] ** 2 + variance[k], 2) for k in bias}
    require(abs(mse[1] - mse[K]) > 0.4)
    better = min(mse, key=lambda k: mse[k])
    return Problem(
        "The Bayes error, bias and variance",
        3,
        {"sizes": sizes, "P": P, "truth": truth, "f": f, "sigma": sigma},
        blocks(
            "There are two classes, blue and orange. Every query falls in one of three "
            "regions. Within a region, the probability $P$ that a point is orange is "
            "the same everywhere.",
            table(["Region", *REGIONS], ["Fraction of queries", *sizes], ["$P$", *P]),
        ),
        [
            Part(
                "Which class does the Bayes rule predict in each region? Find the "
                "Bayes error $R^*$ over all queries.",
                blocks(
                    "The rule predicts the more probable class, so it is wrong with "
                    rf"probability $r = \min(P, 1 - P)$. These are {show(r)}.",
                    f"$R^* = {products(sizes, r)} = {show(best)}$.",
                ),
                {
                    "predictions": Choice(
                        show(rule), RULES, label="Predictions in A, B and C"
                    ),
                    "$R^*$": Numbers(best),
                },
                marks=2,
                lines=4,
                section="The best possible rule",
                alone=True,
            ),
            Part(
                "Find the error rate $R$ of 1-NN over all queries, with unlimited "
                "training data, and its upper bound $2R^*(1 - R^*)$. Give three "
                "decimals.",
                blocks(
                    "1-NN is wrong when two independent labels differ, which has "
                    f"probability $2r(1 - r)$. These are {show(differ)}.",
                    f"$R = {products(sizes, differ)} = {show(R)}$.",
                    rf"The bound is $2 \times {show(best)} \times {show(1 - best)} = "
                    f"{show(bound)}$.",
                ),
                {
                    "$R$": Numbers(float(R), 3),
                    "bound": Numbers(rounded(bound, 3), 3, label="Its upper bound"),
                },
                marks=2,
                lines=5,
                section="At most twice the Bayes error",
            ),
            Part(
                "In a separate regression problem, the true value at the query is "
                f"$f(q) = {truth}$. At the four nearest training inputs, nearest "
                f"first, $f$ has the values {show(f)}. These inputs are fixed. Each "
                "training output is $f$ plus independent noise with mean 0 and "
                rf"standard deviation $\sigma = {sigma}$. Find the mean squared error "
                r"$\mathbb{E}[(\hat y - f(q))^2]$ of k-NN with equal weights, for "
                f"$k = 1$ and for $k = {K}$, to two decimals. Which $k$ is better?",
                blocks(
                    f"The mean prediction $m$ is {f[0]} for $k = 1$, and "
                    f"$({added(f)})/{K} = {show(mean)}$ for $k = {K}$.",
                    table(
                        [
                            "$k$",
                            "Bias, $m - f(q)$",
                            "Its square",
                            r"Variance, $\sigma^2/k$",
                        ],
                        *([k, bias[k], bias[k] ** 2, variance[k]] for k in bias),
                    ),
                    "The mean squared error is the squared bias plus the variance.",
                ),
                {
                    "error for $k = 1$": Numbers(mse[1], 2),
                    f"error for $k = {K}$": Numbers(mse[K], 2),
                    "better $k$": Choice(better, (1, K)),
                },
                marks=3,
                lines=6,
                section="Bias and variance",
                alone=True,
            ),
        ],
    )
