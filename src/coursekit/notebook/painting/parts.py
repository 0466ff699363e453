"""What the kinds of picture share."""

import base64
import textwrap
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from coursekit._base.pictures import Raster
from coursekit.notebook.plots.style import literal

LINE = 0.22  # inches, for a line of text
TITLE_LETTERS = 62


def wrapped(text: str, letters: int) -> str:
    """Return a label as Matplotlib must get it, in lines of limited length."""
    return literal(textwrap.fill(text, letters))


def height_of(text: str) -> float:
    return LINE * len(text.splitlines())


def title_height(title: str) -> float:
    return 0.15 + height_of(wrapped(title, TITLE_LETTERS))


def add_title(figure: Figure, title: str) -> None:
    top = 1 - 0.08 / figure.get_figheight()
    figure.text(0.5, top, wrapped(title, TITLE_LETTERS), ha="center", va="top")


def cells(raster: Raster) -> NDArray[Any]:
    values = np.frombuffer(base64.b64decode(raster["cells"]), np.uint8)
    return values.reshape(raster["height"], raster["width"])
