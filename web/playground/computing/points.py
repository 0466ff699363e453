"""The points that both panels learn from, and how well a panel predicts them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from coursekit.evaluation import train_test_split

from . import recipe
from .aliases import Array, Box, Model, Part, Point, Targets, Variables
from .state import Refused, State

ABOUT_SAMPLE = ("data", "size", "noise", "held", "seed")
ABOUT_POINTS = (*ABOUT_SAMPLE, "removed", "added", "box")


class Errors(NamedTuple):
    """The fraction wrong, or the mean squared error. None if nothing is held out."""

    training: float
    held: float | None


def written_error(error: float, classifies: bool) -> str:
    """Return the digits that the recipe prints, in the form of an axis's numbers."""
    printed = format(error, recipe.ERROR_FORMAT[classifies])
    if classifies or not np.isfinite(error):
        return printed
    value = float(printed)
    if value >= 1e9 or 0 < value < 1e-3:
        digits, power = f"{value:e}".split("e")
        return f"{float(digits):g}e{int(power)}".replace("-", "−")
    return f"{value:,.0f}" if value >= 1e4 else printed


@dataclass(frozen=True, eq=False)
class Points:
    names: Variables  # X_train, y_train, X_held and y_held, as the recipe makes them
    given: list[Point]  # the preset's, before the reader's changes
    box: Box
    classifies: bool

    def part(self, name: Part) -> tuple[Array, Targets]:
        return self.names[f"X_{name}"], self.names[f"y_{name}"]

    def count(self, name: Part) -> int:
        return len(self.part(name)[1])

    def check_learnable(self) -> None:
        if not self.count("train") + self.count("held"):
            raise Refused(
                "There are no points yet. Click or tap the picture to add some."
            )
        if not self.count("train"):
            raise Refused("All the points are held out. Add a training point.")
        if self.classifies and not np.ptp(self.part("train")[1]):
            raise Refused(
                "All the training points are in one class, so there is nothing to "
                "tell apart. Choose another class above, and add a point."
            )

    def errors(self, predict: Model) -> Errors:
        X, y = self.part("train")
        X_held, y_held = self.part("held")
        predicted = predict(np.vstack([X, X_held]))
        truth = np.append(y, y_held)
        each = predicted != truth if self.classifies else (predicted - truth) ** 2
        held = float(each[len(y) :].mean()) if len(y_held) else None
        return Errors(float(each[: len(y)].mean()), held)

    def describe(self, errors: Errors | None) -> str:
        total = self.count("train") + self.count("held")
        text = "1 point." if total == 1 else f"{total} points."
        if errors is None:
            return text
        text += f" Training error {written_error(errors.training, self.classifies)}"
        kind = "" if self.classifies else " (mean squared)"
        if errors.held is None:
            return f"{text}{kind}.\nNo points are held out."
        held = written_error(errors.held, self.classifies)
        return f"{text},\nheld-out error {held}{kind}."


def _widened(box: Box, points: Sequence[Point], margin: float) -> Box:
    """Return the box, enlarged where points lie outside it."""
    corners = np.reshape(box, (2, 2)).T
    places = np.reshape([point[:2] for point in points], (-1, 2))
    room = margin * np.ptp(corners, axis=0)
    everything = np.vstack([corners, places - room, places + room])
    left, bottom = everything.min(axis=0).tolist()
    right, top = everything.max(axis=0).tolist()
    return left, right, bottom, top


@lru_cache(maxsize=1)
def _given(code: str, classifies: bool) -> tuple[Variables, list[Point]]:
    """Run a preset's code. Return what it defines, and its points."""
    names = recipe.run(code, {})
    points: list[Point] = []
    if not code:
        return names, points
    for held, part in enumerate(["train", "held"]):
        for x, y in zip(names[f"X_{part}"].tolist(), names[f"y_{part}"].tolist()):
            points.append((x[0], x[1], y, held) if classifies else (x[0], y, 0, held))
    return names, points


@lru_cache(maxsize=1)
def _points(state: State) -> Points:
    names, given = _given(recipe.given_points(state), state.classifies)
    box = _widened(state.box or state.preset.box, given, 0.02)
    names = recipe.run(recipe.own_points(state), names)
    return Points(names, given, _widened(box, state.added, 0), state.classifies)


def points_of(state: State) -> Points:
    """Return the state's points: the very same object, until they change."""
    return _points(State(**{name: getattr(state, name) for name in ABOUT_POINTS}))


@lru_cache(maxsize=1)
def _data_rows(state: State) -> list[int]:
    names, _ = _given(recipe.given_points(state), state.classifies)
    rows = names.get("rows", np.arange(state.given))  # a part of real data has these
    if state.held and state.given:
        training, held, _, _ = train_test_split(
            rows, rows, test_size=state.held / 100, random_state=state.seed
        )
        rows = np.append(training, held)
    return [int(row) for row in rows]


def data_rows(state: State) -> list[int]:
    """Return the row that each given point has in the whole data, before the split."""
    return _data_rows(State(**{name: getattr(state, name) for name in ABOUT_SAMPLE}))


def split_again(state: State) -> State:
    """Choose at random which of the reader's own points are held out."""
    rows = np.arange(len(state.added))
    held: set[int] = set()
    if state.held and len(rows) > 1:
        _, chosen, _, _ = train_test_split(
            rows, rows, test_size=state.held / 100, random_state=state.seed
        )
        held = set(chosen)
    added = [
        (across, up, group, int(row in held))
        for row, (across, up, group, _) in enumerate(state.added)
    ]
    return replace(state, added=tuple(added))
