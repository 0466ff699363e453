"""Find the labels of a figure that are clipped, or that overlap."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple, cast
from unittest import mock

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox
from PIL import Image


class Label(NamedTuple):
    words: str
    box: Bbox


def render(figure: Figure) -> tuple[Image.Image, list[Label]]:
    """Return the picture, and each text that was drawn in it."""
    labels = {}
    draw = Text.draw

    def draw_and_record(text: Text, renderer: RendererBase) -> None:
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            box = Text.get_window_extent(text, renderer)
            labels[text] = Label(text.get_text(), box)

    with mock.patch.object(Text, "draw", draw_and_record):
        figure.canvas.draw()
    canvas = cast(FigureCanvasAgg, figure.canvas)
    pixels = np.asarray(canvas.buffer_rgba())
    return Image.fromarray(pixels).convert("RGB"), list(labels.values())


def label_faults(figure: Figure, labels: list[Label]) -> Iterator[str]:
    page = figure.bbox.padded(1)
    for words, box in labels:
        is_inside = page.contains(*box.min) and page.contains(*box.max)
        if not is_inside:
            yield f"{words!r} is clipped"
    for one, other in itertools.combinations(labels, 2):
        if one.box.padded(-2).overlaps(other.box.padded(-2)):
            yield f"{one.words!r} overlaps {other.words!r}"
