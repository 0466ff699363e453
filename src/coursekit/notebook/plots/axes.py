"""Axes that several chapters use."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from coursekit.datasets import load_motorcycle

from .marks import data, label
from .style import COLORS


def penguin_axes(
    ax: Axes, names: Sequence[str] = ("Adelie", "Chinstrap", "Gentoo"), **settings: Any
) -> None:
    """Set up axes for the penguins' bills, with each class's name in its own corner.

    `settings` are passed to `ax.set`, to change the limits, say.
    """
    ax.set(xlim=(30, 61), ylim=(12, 23))
    ax.set(xlabel="Bill length (mm)", ylabel="Bill depth (mm)")
    ax.set(**settings)
    corners = [(0.02, 0.94, "left"), (0.98, 0.94, "right"), (0.98, 0.06, "right")]
    for name, color, (x, y, side) in zip(names, COLORS, corners):
        label(ax, x, y, name, color, ha=side, xycoords="axes fraction")


def crash_axes(ax: Axes, **style: Any) -> None:
    """Set up axes for the motorcycle crash, and draw its measurements with `data`."""
    data(ax, *load_motorcycle(), **style)
    ax.set(xlim=(0, 60), ylim=(-150, 100))
    ax.set(xlabel="Time after impact (ms)", ylabel="Acceleration (g)")


def log_axis(ax: Axes, ticks: Sequence[float], axis: str = "x") -> None:
    """Make an axis logarithmic, with the given ticks written as plain numbers."""
    ax.set(**{f"{axis}scale": "log"})
    line = ax.xaxis if axis == "x" else ax.yaxis
    line.set_ticks(ticks, [f"{tick:,.10g}" for tick in ticks])
    line.set_minor_locator(NullLocator())
