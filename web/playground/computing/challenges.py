"""Goals for the reader. Links name them, so none may be taken away."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeAlias

from . import links
from .aliases import Json
from .neighbors_panel import Neighbors
from .network_panel import Network
from .points import ABOUT_POINTS, written_error
from .settings import LAST_EPOCH, SETTINGS
from .state import Refused, State

Panel: TypeAlias = Neighbors | Network
Progress: TypeAlias = tuple[bool, str]  # whether the goal is met, and how things stand
Measure: TypeAlias = Callable[[State, Panel], Progress]

TRAINING = ("hidden", "activation", "rate", "momentum", "batch", "decay", "start")
ABOUT = {
    "neighbors": (
        "metric",
        "standardize",
        "k",
        "weighting",
        "width",
        "degree",
        "condense",
    ),
    "network": (*TRAINING, "inputs", "edits"),
}
CALLED = {name: f"“{setting.label}”" for name, setting in SETTINGS.items()} | {
    "hidden": "the layers",
    "start": "the starting weights",
    "inputs": "the inputs",
    "edits": "a weight",
}


@dataclass(frozen=True)
class Challenge:
    title: str
    panel: str
    link: str  # where it starts
    goal: str
    free: tuple[str, ...]  # what may change, of the points and that panel's settings
    measure: Measure
    lesson: str
    epochs: range = range(LAST_EPOCH + 1)  # those at which it can be met

    @cached_property
    def start(self) -> State:
        return links.read(self.link)


def _held_below(limit: float) -> Measure:
    def measure(state: State, panel: Panel) -> Progress:
        assert panel.errors and panel.errors.held is not None  # the points are fixed
        error = panel.errors.held
        shown = written_error(error, state.classifies)
        return error < limit, f"The held-out error is {shown}."

    return measure


@lru_cache(maxsize=1)  # it is asked again in every turn, while the map sharpens
def _one_loses(state: State, panel: Panel) -> Progress:
    held = panel.points.count("held")
    if not held:
        raise Refused("Hold out some points, to count mistakes on.")

    def mistakes(k: int) -> int:
        error = Neighbors(replace(state, k=k), panel.points).errors.held
        return round(held * (error or 0))

    one = mistakes(1)
    many = mistakes(15)
    return one >= many + 5, f"Held-out mistakes: {one} for 1-NN, and {many} for 15-NN."


def _few_kept(state: State, panel: Panel) -> Progress:
    assert isinstance(panel, Neighbors)
    erased = len(state.removed)
    kept = len(panel.kept)
    met = erased <= 15 and kept <= 17
    return met, f"You erased {erased}, and the rule keeps {kept}."


def _fits(state: State, panel: Panel) -> Progress:
    assert panel.errors
    error = panel.errors.training
    return error < 0.02, f"The training error is {error:.1%}."


def _fits_with_two(state: State, panel: Panel) -> Progress:
    fits, words = _fits(state, panel)
    units = sum(state.hidden)
    return fits and units <= 2, f"{words} Hidden units: {units}."


CHALLENGES = {
    "units": Challenge(
        "Make the bill count",
        "neighbors",
        "data=mass&k=5&query=48,3800&v=1",
        "The neighbors' map has horizontal stripes, as if bill length did not matter. "
        "Bring their held-out error below 10%.",
        ABOUT["neighbors"],
        _held_below(0.1),
        "In the original units, 25 g of mass counted as much as 25 mm of bill.",
    ),
    "lose": Challenge(
        "Make 1-NN lose to 15-NN",
        "neighbors",
        "data=xor&v=1",
        "Change the points until 1-NN makes at least 5 more mistakes than 15-NN on the "
        "held-out ones. You may draw, erase or add noise.",
        (*ABOUT_POINTS, "k"),
        _one_loses,
        "1-NN copies a point that lies among the other class. 15-NN outvotes it.",
    ),
    "vote": Challenge(
        "Follow the crash",
        "neighbors",
        "data=crash&k=all&weighting=gaussian&width=10&query=22,0&v=1",
        "Keep k at “all”, and bring the neighbors' held-out error below 700. The width "
        "alone will not get you there.",
        ("weighting", "width", "degree", "standardize"),
        _held_below(700),
        "An average is pulled toward the side with more points. A fitted line is not.",
    ),
    "condense": Challenge(
        "Keep fewer penguins",
        "neighbors",
        "data=penguins&size=200&held=0&condense=1&v=1",
        "Hart's rule keeps the large points, and drops the small ones. Erase at most "
        "15 points, so that it keeps at most 17. Which penguins cause it trouble?",
        ("removed",),
        _few_kept,
        "The rule keeps each unusual point, and then more points all around it.",
    ),
    "diverge": Challenge(
        "Stop a divergence",
        "network",
        "data=crash&rate=1&epoch=200&v=1",
        "This network diverges. Bring its held-out error below 650 within 200 epochs.",
        TRAINING,
        _held_below(650),
        "A step that is too long overshoots, and the next one overshoots more.",
        range(201),
    ),
    "xor": Challenge(
        "XOR with the fewest units",
        "network",
        "data=xor&noise=0.1&hidden=4&rate=0.03&epoch=100&v=1",
        "Get the network's training error below 2% with at most two hidden units. "
        "If training gets stuck, try new weights.",
        (*TRAINING, "edits"),  # to place the two lines by hand is to learn the lesson
        _fits_with_two,
        "A tanh unit draws one line, and XOR needs two. One unit is enough only if its "
        "activation function rises and then falls.",
    ),
    "hurry": Challenge(
        "Spirals in 200 steps",
        "network",
        "data=spirals&rate=0.1&momentum=0&batch=all&epoch=200&v=1",
        "Bring the network's training error below 2% within 200 epochs of one step "
        "each. Keep the learning rate and the batch size as they are.",
        ("hidden", "activation", "momentum", "decay", "start"),
        _fits,
        "Momentum is one way: it adds up the steps that point the same way.",
        range(201),
    ),
    "overfit": Challenge(
        "Cure overfitting",
        "network",
        "data=crash&size=50&noise=0.3&held=50&rate=0.1&batch=all&epoch=1000&v=1",
        "The held-out loss falls and then rises again. Without stopping before epoch "
        "1,000, bring the held-out error below 1,100.",
        ("hidden", "activation", "decay"),
        _held_below(1100),
        "With fewer units or smaller weights, it is harder to follow the noise.",
        range(1000, LAST_EPOCH + 1),
    ),
}


def known(state: State) -> State:
    if state.challenge and state.challenge not in CHALLENGES:
        raise Refused("it names a challenge that this book does not have")
    return state


def _check_changes(challenge: Challenge, state: State) -> None:
    for name in (*ABOUT_POINTS, *ABOUT[challenge.panel]):
        changed = getattr(state, name) != getattr(challenge.start, name)
        if changed and name not in challenge.free:
            what = CALLED.get(name, "the points")
            raise Refused(
                f"This challenge does not allow that change to {what}. Press Undo."
            )


def _progress(challenge: Challenge, state: State, panel: Panel | None) -> Progress:
    _check_changes(challenge, state)
    if panel is None:
        raise Refused(f"There is no result yet. The {challenge.panel} panel says why.")
    met, words = challenge.measure(state, panel)
    if isinstance(panel, Neighbors):
        return met, words
    words = f"Epoch {panel.epoch:,}. {words}"
    if panel.epoch >= challenge.epochs.stop:
        words += " That is too many epochs: press Restart."
    # On its way to a chosen epoch, a network may pass the goal and leave it again.
    arrived = panel.epoch == state.epoch
    return met and arrived and panel.epoch in challenge.epochs, words


def judge(state: State, name: str, panel: Panel | None) -> Json:
    """Return a verdict, if the state's challenge is about this panel."""
    challenge = CHALLENGES.get(state.challenge)
    if challenge is None or challenge.panel != name:
        return {}
    try:
        solved, words = _progress(challenge, state, panel)
    except Refused as reason:
        solved = False
        words = str(reason)
    text = f"Solved. {words} {challenge.lesson}" if solved else words
    return {"verdict": {"solved": solved, "text": text}}
