"""The points that both panels learn from, and how well a panel predicts them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from coursekit._base.types import Array
from coursekit.evaluation import train_test_split

from . import recipe
from .presets import Box
from .state import Point, Refused, State

ABOUT_POINTS = ("data", "size", "noise", "held", "seed", "removed", "added", "box")


class Errors(NamedTuple):
    """The fraction wrong, or the mean squared error. None if nothing is held out."""

    training: float
    held: float | None


@dataclass(frozen=True, eq=False)
class Points:
    names: dict[
        str, Any
    ]  # X_train, y_train, X_held and y_held, as the recipe makes them
    given: list[Point]  # the preset's, before the reader's changes
    box: Box
    classifies: bool

    def part(self, name: str) -> tuple[Array, Any]:
        return self.names[f"X_{name}"], self.names[f"y_{name}"]

    def count(self, name: str) -> int:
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

    def errors(self, predict: Callable[[Array], Any]) -> Errors:
        (X, y), (X_held, y_held) = self.part("train"), self.part("held")
        predicted, truth = predict(np.vstack([X, X_held])), np.append(y, y_held)
        each = predicted != truth if self.classifies else (predicted - truth) ** 2
        held = float(each[len(y) :].mean()) if len(y_held) else None
        return Errors(float(each[: len(y)].mean()), held)

    def describe(self, errors: Errors | None) -> str:
        total = self.count("train") + self.count("held")
        text = f"{total} point{'s' * (total != 1)}."
        if errors is None:
            return text
        form = recipe.ERROR_FORMAT[self.classifies]
        text += f" Training error {errors.training:{form}}"
        kind = "" if self.classifies else " (mean squared)"
        if errors.held is None:
            return f"{text}{kind}.\nNo points are held out."
        return f"{text},\nheld-out error {errors.held:{form}}{kind}."


def _widened(box: Box, points: Any, margin: float) -> Box:
    """Return the box, enlarged where points lie outside it."""
    corners = np.reshape(box, (2, 2)).T
    places = np.reshape([point[:2] for point in points], (-1, 2))
    room = margin * np.ptp(corners, axis=0)
    everything = np.vstack([corners, places - room, places + room])
    (left, bottom), (right, top) = (
        everything.min(0).tolist(),
        everything.max(0).tolist(),
    )
    return left, right, bottom, top


@lru_cache(maxsize=1)
def _given(code: str, classifies: bool) -> tuple[dict[str, Any], list[Point]]:
    names, rows = recipe.run(code, {}), []
    for held, part in enumerate(["train", "held"] if code else []):
        for x, y in zip(names[f"X_{part}"].tolist(), names[f"y_{part}"].tolist()):
            rows.append((x[0], x[1], y, held) if classifies else (x[0], y, 0, held))
    return names, rows


@lru_cache(maxsize=1)
def _points(state: State) -> Points:
    names, given = _given(recipe.given_points(state), state.classifies)
    box = _widened(state.box or state.preset.box, given, 0.02)
    names = recipe.run(recipe.own_points(state), names)
    return Points(names, given, _widened(box, state.added, 0), state.classifies)


def points_of(state: State) -> Points:
    """Return the state's points: the very same object, until they change."""
    return _points(State(**{name: getattr(state, name) for name in ABOUT_POINTS}))


def split_again(state: State) -> State:
    """Choose at random which of the reader's own points are held out."""
    rows, held = np.arange(len(state.added)), set()
    if state.held and len(rows) > 1:
        fraction = state.held / 100
        held = {
            *train_test_split(rows, rows, test_size=fraction, random_state=state.seed)[
                1
            ]
        }
    added = [(a, b, c, int(i in held)) for i, (a, b, c, _) in enumerate(state.added)]
    return replace(state, added=tuple(added))
