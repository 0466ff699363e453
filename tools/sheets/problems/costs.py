"""Prepare a column without a leak, and count the work of 1-NN and of a network."""

import math
import statistics
from fractions import Fraction
from random import Random

from tools.sheets.answers import Numbers
from tools.sheets.markup import added, blocks, show, squares, table
from tools.sheets.problem import Part, Problem, require, rounded

ROWS = 5


def _column(rng: Random) -> list[int]:
    """Draw training values whose mean and standard deviation are whole numbers."""
    mean = rng.randint(15, 60)
    deviations = [rng.randint(-9, 9) for _ in range(ROWS - 1)]
    deviations.append(-sum(deviations))
    variance = Fraction(sum(v * v for v in deviations), ROWS)
    require(variance in (9, 16, 25, 36, 49))
    require(len(set(deviations)) == ROWS)
    return [mean + v for v in deviations]


def _standardized(test: list[int], mean: float, spread: float) -> list[float]:
    return [(x - mean) / spread for x in test]


def _prepare(train: list[int], test: list[int]) -> Part:
    mean = sum(train) // ROWS
    deviations = [x - mean for x in train]
    variance = sum(v * v for v in deviations) // ROWS
    spread = math.isqrt(variance)
    scaled = [rounded(value, 2) for value in _standardized(test, mean, spread)]
    require(mean not in test)

    everything = train + test
    leaked_mean = statistics.fmean(everything)
    leaked_spread = statistics.pstdev(everything)
    leak = "The test rows must not help to compute this."
    steps = [f"$({x} - {mean})/{spread} = {show(s, 2)}$" for x, s in zip(test, scaled)]
    return Part(
        blocks(
            "Here are a few rows of one numeric column. Standardize it, so that the "
            "test stays fair (no *data leakage*). From these rows, which mean do "
            "you subtract, and by which standard deviation do you divide? What do the "
            "two test values become? Give two decimals. For the variance, divide by "
            "the number of values.",
            table(["Rows", "Values"], ["Training", train], ["Test", test]),
        ),
        blocks(
            "Everything that we compute from the data must come from the training "
            f"rows alone. Their mean is $({added(train)})/{ROWS} = {mean}$.",
            f"Their variance is $[{squares(deviations)}]/{ROWS} = {variance}$, so the "
            f"standard deviation is {spread}.",
            f"The test values use these same numbers: {steps[0]} and {steps[1]}.",
        ),
        {
            "mean": Numbers(mean, 2, slips={leak: leaked_mean}),
            "standard deviation": Numbers(
                spread,
                2,
                slips={
                    leak: leaked_spread,
                    "This is the variance. Take its square root.": variance,
                    "Divide by the number of values, not by one less.": (
                        statistics.stdev(train)
                    ),
                },
            ),
            "test values": Numbers(
                scaled,
                2,
                [f"{x} becomes" for x in test],
                slips={
                    "The test rows must not help to compute the mean and the standard "
                    "deviation.": _standardized(test, leaked_mean, leaked_spread),
                    "The test set must not be standardized with its own mean and "
                    "standard deviation.": [-1, 1],
                    "Divide by the standard deviation, not by the variance.": (
                        _standardized(test, mean, variance)
                    ),
                },
            ),
        },
        marks=3,
        lines=6,
        section="Gaps and categories",
        alone=True,
    )


def costs(rng: Random) -> Problem:
    train = _column(rng)
    test = sorted(rng.sample(range(min(train) - 4, max(train) + 9), 2))
    n = 100 * rng.randint(4, 30)
    d = rng.randint(8, 30)
    hidden = rng.randint(8, 20)
    classes = rng.randint(3, 6)
    T = 10 * rng.randint(2, 8)

    m = (d + 1) * hidden + (hidden + 1) * classes
    training = 3 * m * n * T
    crossing = Fraction(training, n * d - m)
    require(0.1 < crossing % 1 < 0.9)
    queries = math.ceil(crossing)
    return Problem(
        "Two methods on one table",
        18,
        {
            "n": n,
            "d": d,
            "hidden": hidden,
            "classes": classes,
            "epochs": T,
            "train": train,
            "test": test,
        },
        f"A training set has $n = {n}$ rows and $d = {d}$ features. We compare 1-NN, "
        "by linear search, with a fully connected network that has one hidden layer of "
        f"{hidden} units, and {classes} outputs. Work is counted in *multiply-adds*. A "
        "distance takes one for each feature. A forward pass takes one for each "
        "weight, and the biases count as weights.",
        [
            Part(
                "How many multiply-adds does one query take with 1-NN, and with the "
                "network?",
                blocks(
                    rf"1-NN computes a distance to every row: ${n} \times {d} = "
                    f"{n * d}$.",
                    "Each neuron has a weight for each of its inputs, and a bias: "
                    rf"$({d} + 1) \times {hidden} + ({hidden} + 1) \times {classes} = "
                    f"{m}$. This does not depend on $n$.",
                ),
                {
                    "1-NN": Numbers(
                        n * d,
                        label="With 1-NN",
                        slips={"This counts the distances, not their terms.": n},
                    ),
                    "network": Numbers(
                        m,
                        label="With the network",
                        slips={
                            "Count the biases too.": m - hidden - classes,
                            "Count the weights of the outputs too.": (d + 1) * hidden,
                        },
                    ),
                },
                marks=2,
                lines=4,
                section="Accuracy and its cost",
                alone=True,
            ),
            Part(
                f"The network is trained for {T} epochs. Each epoch takes three "
                "multiply-adds for each weight and each row, and 1-NN needs no "
                "training. What is the smallest number of queries for which the "
                "network's total work, with its training, is less than that of 1-NN?",
                blocks(
                    rf"Training takes $3 \times {m} \times {n} \times {T} = "
                    f"{training}$ multiply-adds.",
                    f"Each query then saves ${n * d} - {m} = {n * d - m}$.",
                    f"The savings equal the training after ${training} / {n * d - m} "
                    f"= {float(crossing):.2f}$ queries, so we round up.",
                ),
                {
                    "queries": Numbers(
                        queries,
                        slips={
                            "At this number the network has still done slightly more "
                            "work.": queries - 1,
                            "The network's queries take work too, so each saves less "
                            "than the whole work of 1-NN.": math.ceil(
                                Fraction(training, n * d)
                            ),
                            "Training takes three multiply-adds for each weight, not "
                            "one.": math.ceil(crossing / 3),
                        },
                    )
                },
                marks=3,
                lines=5,
                section="Work in training and work in queries",
            ),
            _prepare(train, test),
        ],
        fair=Fraction(sum(train), ROWS) not in train,
    )
