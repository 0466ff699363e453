"""Ask a model for its predictions all over the picture, a little at a time."""

import base64
from collections.abc import Iterator
from time import perf_counter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .aliases import Array, Box, Indices, Json, Model
from .points import Points

Cells: TypeAlias = NDArray[np.int16]  # a square map
Steps: TypeAlias = Iterator[Json | None]  # pictures, and chances to pause

FIRST_SIDE = 17
LAST_SIDE = 257
CURVE_STEPS = 600
FIRST_TURN = 0.005  # seconds, to make the first picture less rough
TURN = 0.003  # seconds; short, since a new point must wait until a turn ends
STEP = 0.004  # seconds between two chances to pause
LONGEST = 4.0  # seconds that predicting every cell may take
SHADES = 64  # a cell's byte is its class × SHADES + that class's lead


def as_text(values: Array | Cells) -> str:
    return base64.b64encode(values.astype(np.uint8).tobytes()).decode()


def places(box: Box, side: int, cells: Indices) -> Array:
    """Return where some cells of a square picture are. They count from the top left."""
    left, right, bottom, top = box
    across = np.linspace(left, right, side)
    up = np.linspace(top, bottom, side)
    return np.column_stack([across[cells % side], up[cells // side]])


def grid(box: Box, side: int) -> Array:
    return places(box, side, np.arange(side**2))


def line(box: Box, steps: int) -> Array:
    return np.linspace(box[0], box[1], steps)[:, None]


def _doubled(cells: Cells) -> Cells:
    """Put the mean of its neighbors between each two rows, and each two columns."""
    side = 2 * len(cells) - 1
    finer = np.empty((side, side), cells.dtype)
    finer[::2, ::2] = cells
    finer[1::2, ::2] = (cells[:-1] + cells[1:]) // 2
    finer[:, 1::2] = (finer[:, :-1:2] + finer[:, 2::2]) // 2
    return finer


def _between_classes(cells: Cells) -> NDArray[np.bool_]:
    """Mark the cells of the doubled map whose neighbors differ in class."""
    # No mean of different ones among these three numbers is one of them.
    marks = _doubled(np.array([0, 16, 160], np.int16)[cells // SHADES])
    return (marks != 0) & (marks != 16) & (marks != 160)


def _picture(cells: Cells) -> Json:
    return {"side": len(cells), "cells": as_text(cells)}


class Regions:
    """A map of the winning class. Rough ones come first, and then sharper ones."""

    def __init__(self, scores: Model, points: Points) -> None:
        self.scores = scores
        self.box = points.box
        self.X, self.y = points.part("train")
        self.classes = np.unique(self.y)
        self.speed = 100_000.0  # places a second, until it has been measured

    def _fill(self, cells: Cells, todo: Indices) -> Iterator[None]:
        """Predict the cells with these numbers, and pause after every few."""
        while len(todo):
            start = perf_counter()
            count = int(self.speed * STEP) + 64
            part, todo = todo[:count], todo[count:]
            scores = self.scores(places(self.box, len(cells), part))
            second, best = np.sort(scores, axis=1)[:, -2:].T
            lead = (best - second).clip(0, 1) * (SHADES - 1)
            cells.flat[part] = self.classes[scores.argmax(axis=1)] * SHADES + lead
            self.speed = len(part) / max(perf_counter() - start, STEP / 10)
            yield None

    def _under_other_classes(self, cells: Cells) -> Indices:
        """Return the cells nearest to points of another class: islands may be there."""
        left, right, bottom, top = self.box
        fractions = (self.X - [left, top]) / [right - left, bottom - top]
        column, row = np.rint(fractions * (len(cells) - 1)).astype(np.intp).T
        differs = cells[row, column] // SHADES != self.y
        return (row * len(cells) + column)[differs]

    def steps(self) -> Steps:
        cells = np.empty((FIRST_SIDE, FIRST_SIDE), np.int16)
        yield from self._fill(cells, np.arange(cells.size))
        while len(cells) < LAST_SIDE:
            unsure = _between_classes(cells)
            cells = _doubled(cells)
            unsure.flat[self._under_other_classes(cells)] = True
            yield None
            yield from self._fill(cells, np.flatnonzero(unsure))
            yield _picture(cells)
        # So far the cells inside the regions were only filled in from their neighbors.
        if cells.size < self.speed * LONGEST:
            yield from self._fill(cells, np.arange(cells.size))
            yield _picture(cells)


def curve(predict: Model, box: Box) -> Steps:
    yield {"curve": predict(line(box, CURVE_STEPS)).tolist()}


class Sketch:
    """Work on a picture for a limited time, and go on later."""

    def __init__(self, steps: Steps) -> None:
        self.steps = steps
        self.begun = False
        self.done = False

    def advance(self) -> Json:
        """Return the newest picture, if there is a new one. The first call has one."""
        deadline = perf_counter() + (TURN if self.begun else FIRST_TURN)
        newest = None
        for picture in self.steps:
            newest = picture or newest
            can_pause = self.begun or newest is not None
            if can_pause and perf_counter() > deadline:
                break
        else:
            self.done = True
        self.begun = True
        return {"picture": newest} if newest else {}
