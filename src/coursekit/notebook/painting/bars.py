"""Bars from left to right, between their names and their values."""

from matplotlib.figure import Figure

from coursekit._base.pictures import Bars
from coursekit.notebook.plots.style import BLUE, GRAY, figure

from .parts import LINE, add_title, height_of, title_height, wrapped

NAME_LETTERS = 26
LETTER = 0.1  # inches


def paint_bars(picture: Bars) -> Figure:
    bars = picture["bars"]
    names = [wrapped(bar["name"], NAME_LETTERS) for bar in bars]
    row_height = 0.08 + max(LINE, *map(height_of, names))
    longest_name = min(NAME_LETTERS, max(len(bar["name"]) for bar in bars))
    longest_value = max(len(bar["value"]) for bar in bars)
    top = title_height(picture["title"])
    fig, ax = figure(
        bare=True,
        height=top + row_height * len(bars) + 0.1,
        top=top,
        left=0.3 + LETTER * longest_name,
        right=0.3 + LETTER * longest_value,
    )
    for row, (bar, name) in enumerate(zip(bars, names)):
        length = bar["end"] - bar["start"]
        ax.barh(row, length, 0.2 / row_height, bar["start"], color=BLUE)
        ax.text(-0.02, row, name, ha="right", va="center", size=11)
        ax.text(1.02, row, bar["value"], ha="left", va="center", size=11)
    ax.axvline(picture["zero"], color=GRAY, linewidth=1, clip_on=False)
    ax.set(xlim=(0, 1), ylim=(len(bars) - 0.5, -0.5))
    add_title(fig, picture["title"])
    return fig
