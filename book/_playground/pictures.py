"""Ask a model for its predictions all over the picture, a little at a time."""

import base64
from collections.abc import Callable, Generator, Iterator
from time import perf_counter
from typing import Any, TypeAlias

import numpy as np

from coursekit._types import Array

from .presets import Box

Json: TypeAlias = dict[str, Any]
Model: TypeAlias = Callable[[Array], Array]
Steps: TypeAlias = Iterator[Callable[[], Json] | None]

FIRST_SIDE, LAST_SIDE, CURVE_STEPS = 33, 257, 600
# Seconds. A turn is short, since a new point must wait until it ends.
TURN, STEP, LONGEST = 0.008, 0.006, 4.0
SHADES = 64  # a cell's byte is its class × SHADES + that class's lead


def as_text(values: Array) -> str:
    return base64.b64encode(values.astype(np.uint8).tobytes()).decode()


def grid(box: Box, side: int) -> Array:
    """Return side × side places, in rows from the top, as a picture has them."""
    left, right, bottom, top = box
    across, up = np.linspace(left, right, side), np.linspace(top, bottom, side)
    return np.column_stack([np.tile(across, side), np.repeat(up, side)])


def line(box: Box, steps: int) -> Array:
    return np.linspace(box[0], box[1], steps)[:, None]


def _doubled(cells: Any) -> Any:
    """Put the mean of its neighbors between each two rows, and each two columns."""
    finer = np.empty([2 * len(cells) - 1] * 2, cells.dtype)
    finer[::2, ::2] = cells
    finer[1::2, ::2] = (cells[:-1] + cells[1:]) // 2
    finer[:, 1::2] = (finer[:, :-1:2] + finer[:, 2::2]) // 2
    return finer


def _between_classes(cells: Any) -> Any:
    """Mark the cells of the doubled map whose neighbors differ in class."""
    # No mean of different ones among these three numbers is one of them.
    marks = _doubled(np.array([0, 16, 160], np.int16)[cells // SHADES])
    return (marks != 0) & (marks != 16) & (marks != 160)


class Regions:
    """A map of the winning class. Rough ones come first, and then sharper ones."""

    def __init__(self, scores: Model, classes: Any, box: Box) -> None:
        self.scores, self.classes, self.box = scores, classes, box
        self.speed = 100_000.0  # places a second, until it has been measured

    def _cells(self, places: Array) -> Generator[None, None, Any]:
        cells, done = np.empty(len(places), np.int16), 0
        while done < len(places):
            start, part = (
                perf_counter(),
                places[done : done + int(self.speed * STEP) + 64],
            )
            scores = self.scores(part)
            second, best = np.sort(scores, axis=1)[:, -2:].T
            lead = (best - second).clip(0, 1) * (SHADES - 1)
            winners = self.classes[scores.argmax(axis=1)]
            cells[done : done + len(part)] = winners * SHADES + lead
            done += len(part)
            self.speed = len(part) / max(perf_counter() - start, STEP / 10)
            yield None
        return cells

    def steps(self) -> Steps:
        def picture(cells: Any) -> Callable[[], Json]:
            return lambda: {"side": len(cells), "cells": as_text(cells)}

        cells = yield from self._cells(grid(self.box, FIRST_SIDE))
        yield picture(cells := cells.reshape(FIRST_SIDE, -1))
        while len(cells) < LAST_SIDE:
            open_, cells = _between_classes(cells), _doubled(cells)
            places = grid(self.box, len(cells))
            cells[open_] = yield from self._cells(places[open_.ravel()])
            yield picture(cells)
        # So far only the boundaries were refined, which can miss a small island.
        if len(places) < self.speed * LONGEST:
            cells = yield from self._cells(places)
            yield picture(cells.reshape(LAST_SIDE, -1))


def curve(predict: Model, box: Box) -> Steps:
    heights = predict(line(box, CURVE_STEPS)).tolist()
    yield lambda: {"curve": heights}


class Sketch:
    """Work on a picture for a limited time, and go on later."""

    def __init__(self, steps: Steps) -> None:
        self.steps, self.begun, self.done = steps, False, False

    def advance(self) -> Json:
        """Return the newest picture, if there is a new one. The first call has one."""
        deadline, newest = perf_counter() + TURN, None
        for picture in self.steps:
            newest = picture or newest
            if (newest or self.begun) and perf_counter() > deadline:
                break
        else:
            self.done = True
        self.begun = True
        return {"picture": newest()} if newest else {}
