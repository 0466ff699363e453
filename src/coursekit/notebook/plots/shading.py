"""Color the plane by what a model predicts there."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_labels
from coursekit._base.types import Array

from .style import BLUE, COLORS, INK, ORANGE, tint


def _grid(ax: Axes, steps: int) -> tuple[Array, Array, Array]:
    """Return a grid over the axes' present limits, and hold those limits fixed."""
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    x = np.linspace(*ax.get_xlim(), steps)
    y = np.linspace(*ax.get_ylim(), steps)
    return x, y, np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)


def regions(
    ax: Axes, model: Any, *, steps: int = 200, order: ArrayLike | None = None
) -> None:
    """Tint the plane by a fitted classifier's predictions. Set the limits first.

    Pass all the classes as `order` when the model may lack some of them.
    """
    x, y, grid = _grid(ax, steps)
    names = model.classes_ if order is None else as_labels(order)
    matches = np.reshape(model.predict(grid), (-1, 1)) == names
    winner = matches.argmax(axis=1) % len(COLORS)
    tints = np.array([tint(color) for color in COLORS])[winner.reshape(steps, steps)]
    ax.imshow(
        (255 * tints).astype(np.uint8),
        extent=(x[0], x[-1], y[0], y[-1]),
        origin="lower",
        aspect=ax.get_aspect(),
        interpolation="nearest",
    )


def surface(ax: Axes, output: Callable[[Array], ArrayLike], *, steps: int = 80) -> None:
    """Shade the plane from blue where `output(X)` is 0 to orange where it is 1.

    A line marks ½. Set the axes' limits first.
    """
    x, y, grid = _grid(ax, steps)
    z = np.reshape(output(grid), (steps, steps))
    strengths = (0.45, 0.35, 0.25, 0.15, 0.05)
    shades = [tint(BLUE, strength) for strength in strengths]
    shades += [tint(ORANGE, strength) for strength in reversed(strengths)]
    ax.contourf(x, y, z.clip(1e-9, 1 - 1e-9), np.linspace(0, 1, 11), colors=shades)
    if z.min() < 0.5 < z.max():
        ax.contour(x, y, z, [0.5], colors=INK, linewidths=1.5)
