"""Show a painted picture in the form that suits where the code is running."""

import json
import os
from collections import Counter
from html import escape
from pathlib import Path

from IPython.core.getipython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure

from coursekit._base.limits import check_size
from coursekit._base.pictures import Picture
from coursekit._base.site import FRAMES_VARIABLE
from coursekit.notebook.explorer.jupyter_widgets import image_html
from coursekit.notebook.explorer.site_frames import save_frame

from .bars import paint_bars
from .plot import paint_plot
from .tiles import paint_tiles

_drawn: Counter[str] = Counter()  # by the request that a kernel is answering


def paint(picture: Picture) -> Figure:
    if picture["kind"] == "plot":
        return paint_plot(picture)
    if picture["kind"] == "tiles":
        return paint_tiles(picture)
    return paint_bars(picture)


def _count_in_this_run() -> None:
    """A run is a cell's, or a widget's call. A script has none, and fills no page."""
    request = getattr(get_ipython(), "parent_header", None)
    if request:
        run = request["header"]["msg_id"]
        _drawn[run] += 1
        check_size(_drawn[run], "pictures in one run")


def _site_html(picture: Picture, folder: Path) -> str:
    """Return the image, with the data from which the page paints it in its colors."""
    source, (width, height) = save_frame(paint(picture), folder)
    return (
        f'<img src="{source}" alt="{escape(picture["description"])}" width="{width}" '
        f'height="{height}" loading="lazy" role="img" '
        f'data-picture="{escape(json.dumps(picture))}">'
    )


def display_picture(picture: Picture) -> None:
    _count_in_this_run()
    if folder := os.environ.get(FRAMES_VARIABLE):
        display({"text/html": _site_html(picture, Path(folder))}, raw=True)
        return
    # The text is what nbval compares, and what a notebook shows before it is run.
    text = f"Picture (run the cell to see it): {picture['title'] or 'no title'}"
    html = image_html(paint(picture), picture["description"])
    display({"text/html": html, "text/plain": text}, raw=True)
