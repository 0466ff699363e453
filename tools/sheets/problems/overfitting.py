"""Early stopping, the parts of the test error, and a step with weight decay."""

from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import NamedTuple

from tools.sheets.answers import Numbers, Slips
from tools.sheets.markup import added, blocks, show, squares, table, term
from tools.sheets.problem import Given, Part, Problem, draw, require

EPOCHS = range(1, 13)


class Piece(NamedTuple):
    """A part that has numbers of its own."""

    given: Given
    part: Part
    fair: bool = True


def _losses(start: int, changes: list[int]) -> list[float]:
    return [hundredths / 100 for hundredths in accumulate(changes, initial=start)]


def _records(validation: list[float], patience: int) -> list[int]:
    """Return the epochs that bring a new lowest loss before training stops."""
    records = [EPOCHS[0]]
    for epoch in EPOCHS[1:]:
        best = records[-1]
        if epoch > best + patience:
            break
        if validation[epoch - 1] < validation[best - 1]:
            records.append(epoch)
    return records


def _early_stopping(rng: Random) -> Piece:
    falls = sorted(-rng.randint(2, 9) for _ in EPOCHS[1:])
    training = _losses(rng.randint(85, 95), falls)
    changes = [rng.randint(-14, 0) + 3 * t // 2 + 1 for t in EPOCHS[:-1]]
    validation = _losses(rng.randint(96, 99), changes)
    patience = rng.randint(2, 4)
    require(len(set(validation)) == len(EPOCHS))
    require(min(training) > 0)
    require(all(a < b for a, b in zip(training, validation)))
    records = _records(validation, patience)
    best = records[-1]
    # The loss rises once before its minimum, so that the patience matters.
    require(len(records) < best)
    require(best + patience < EPOCHS[-1])

    stop_slips: Slips = {
        "We cannot know then that the loss will not fall again. Wait until the "
        "patience is used up.": best,
        "The patience is not used up yet. Count only the epochs after the best "
        "one.": best + patience - 1,
        "Training stops as soon as the patience is used up, not one epoch later.": (
            best + patience + 1
        ),
    }
    best_slips: Slips = {
        "Keep the weights with the lowest validation loss, not the last ones.": (
            best + patience
        ),
        "One rise does not use up the patience. A lower loss comes in time.": (
            _records(validation, patience=1)[-1]
        ),
    }
    part = Part(
        blocks(
            "The table shows a network's losses after each epoch, if training is never "
            f"stopped. We use early stopping with a patience of {patience}: we stop as "
            f"soon as {patience} epochs in a row have brought no new best. After which "
            "epoch does training stop? From which epoch are the weights that we keep?",
            table(
                ["Epoch", *EPOCHS],
                ["Training", *training],
                ["Validation", *validation],
                digits=2,
            ),
        ),
        "Only the validation loss counts. It reaches a new lowest value at epochs "
        f"{show(records)}. The {patience} epochs after epoch {best} bring no lower "
        "value, so training stops.",
        {
            "stops after": Numbers(
                best + patience, label="Training stops after epoch", slips=stop_slips
            ),
            "weights from": Numbers(
                best, label="We keep the weights of epoch", slips=best_slips
            ),
        },
        marks=2,
        lines=3,
        section="Early stopping",
        alone=True,
    )
    # Each epoch is one comparison. The last is also an answer, so it must vary.
    fair = 8 <= best + patience <= 10
    return Piece({"validation": validation, "patience": patience}, part, fair)


def _bias_and_variance(rng: Random) -> Piece:
    truth = rng.randint(4, 12)
    sigma = Fraction(rng.choice([1, 2, 3, 4]), 2)
    predictions = rng.sample(range(1, 16), 5)
    m = Fraction(sum(predictions), 5)
    require(m.denominator == 1)
    require(0 < abs(m - truth) <= 3)
    differences = [y_hat - m for y_hat in predictions]
    bias = m - truth
    variance = Fraction(sum(d * d for d in differences), 5)
    error = bias**2 + variance + sigma**2

    bias_slips: Slips = {
        "Square the bias.": bias,
        "Average the predictions first. The bias compares their mean with $f(x)$.": (
            bias**2 + variance
        ),
    }
    variance_slips: Slips = {
        "Each value has the probability 1/5, so divide by 5, not by 4.": (
            variance * 5 / 4
        ),
        "The variance measures the spread around the mean prediction, not around "
        "$f(x)$.": variance + bias**2,
    }
    error_slips: Slips = {
        "The new output has noise, which adds to the error.": error - sigma**2,
        r"The noise adds $\sigma^2$, not $\sigma$.": error - sigma**2 + sigma,
    }
    part = Part(
        f"At one input $x$, the true function has the value $f(x) = {truth}$, and a "
        "new output $y$ has independent noise with mean 0 and standard deviation "
        rf"$\sigma = {show(sigma)}$. Depending on its training set, a network predicts "
        f"one of the values {show(predictions)} there, each with probability 1/5. Find "
        "the squared bias, the variance, and the expected squared error "
        r"$\mathbb{E}[(y - \hat y)^2]$.",
        blocks(
            f"The mean prediction is $m = ({added(predictions)})/5 = {show(m)}$, so "
            f"the squared bias is $({show(m)} - {truth})^2 = {show(bias**2)}$.",
            f"The variance is $[{squares(differences)}]/5 = {show(variance)}$.",
            r"The error also contains the noise $\sigma^2$, so it is "
            f"${added([bias**2, variance, sigma**2])} = {show(error)}$.",
        ),
        {
            "squared bias": Numbers(bias**2, slips=bias_slips),
            "variance": Numbers(variance, slips=variance_slips),
            "error": Numbers(error, label="Expected squared error", slips=error_slips),
        },
        marks=3,
        lines=5,
        section="Bias and variance",
        alone=True,
    )
    given: Given = {"truth": truth, "sigma": sigma, "predictions": predictions}
    return Piece(given, part, fair=0 not in differences)


def _weight_decay(rng: Random) -> Piece:
    x = rng.choice([-2, 2, 3])
    y = rng.randint(-4, 9)
    w = rng.choice([-3, -2, 2, 3, 4])
    b = rng.choice([-2, -1, 1, 2, 3])
    eta = Fraction(1, 10)
    decay = Fraction(rng.choice([1, 2, 3, 4, 5]), 10)
    delta = y - (w * x + b)
    require(0 < abs(delta) <= 4)
    new_w = (1 - eta * decay) * w + eta * delta * x
    new_b = b + eta * delta

    weight_slips: Slips = {
        "The penalty adds a term to the gradient of $w$.": w + eta * delta * x,
        "The learning rate multiplies the gradient of the penalty too.": (
            (1 - decay) * w + eta * delta * x
        ),
        "Check the sign of the penalty: it pulls $w$ toward 0.": (
            (1 + eta * decay) * w + eta * delta * x
        ),
    }
    bias_slips: Slips = {
        "The penalty does not contain the bias.": new_b - eta * decay * b,
        r"Check the sign: the step must move $\hat y$ toward $y$.": b - eta * delta,
    }
    part = Part(
        rf"A linear neuron $\hat y = wx + b$ has $w = {w}$ and $b = {b}$. Its only "
        f"training example is $x = {x}$, $y = {y}$, and its loss is "
        r"$\frac{1}{2} (y - \hat y)^2$. Weight decay adds the penalty "
        rf"$\frac{{\lambda}}{{2}} w^2$, with $\lambda = {show(decay)}$. Find $w$ and "
        rf"$b$ after one step of plain gradient descent with $\eta = {show(eta)}$.",
        blocks(
            rf"The prediction is $\hat y = {w * x + b}$, so "
            rf"$\delta = y - \hat y = {delta}$.",
            r"$w \leftarrow (1 - \eta \lambda)\, w + \eta\, \delta\, x = "
            rf"{show(1 - eta * decay)} \times {term(w)} + {show(eta)} \times "
            rf"{term(delta)} \times {term(x)} = {show(new_w)}$.",
            r"The bias has no penalty: $b \leftarrow b + \eta\, \delta = "
            rf"{b} + {show(eta)} \times {term(delta)} = {show(new_b)}$.",
        ),
        {
            "$w$": Numbers(new_w, slips=weight_slips),
            "$b$": Numbers(new_b, slips=bias_slips),
        },
        marks=2,
        lines=5,
        section="Weight decay",
        alone=True,
    )
    return Piece({"x": x, "y": y, "w": w, "b": b, "eta": eta, "decay": decay}, part)


def overfitting(rng: Random) -> Problem:
    # The parts have no numbers in common, so each is drawn again by itself.
    seed = rng.getrandbits(128)
    attempts = (_early_stopping, _bias_and_variance, _weight_decay)
    pieces = [draw(attempt, seed) for attempt in attempts]
    given: Given = {}
    for piece in pieces:
        given |= piece.given
    return Problem(
        "Keeping the variance low",
        14,
        given,
        "Each part is about a network of its own.",
        [piece.part for piece in pieces],
        fair=all(piece.fair for piece in pieces),
    )
