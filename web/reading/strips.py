"""Give each figure with sliders a strip of the positions that its text discusses.

The cell's metadata lists them as `printed`, each as its sliders show it: "9 | equal".
"""

import itertools
import json
from html import escape

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.util import logging

logger = logging.getLogger(__name__)
BETWEEN = " | "


def strip(figure, printed):
    """Return the strip's HTML. Unless told, it has the opening and both ends."""
    sliders = figure("input")
    names = [json.loads(slider["data-names"]) for slider in sliders]
    positions = map(BETWEEN.join, itertools.product(*names))
    frames = dict(zip(positions, json.loads(figure["data-frames"])))
    opening = BETWEEN.join(slider["aria-valuetext"] for slider in sliders)
    first, *_, last = frames
    parts = []
    for position in printed or dict.fromkeys([first, opening, last]):
        address, readout = frames[position]
        shown = zip(sliders, position.split(BETWEEN))
        setting = "; ".join(f"{slider.parent.text}: {name}" for slider, name in shown)
        # A lazy picture that is not displayed is fetched only when the page is printed.
        parts.append(
            f'<div><b>{escape(setting)}</b><img src="{address}" loading="lazy" '
            f'alt="{escape(figure.img["alt"])}" width="{figure.img["width"]}" '
            f'height="{figure.img["height"]}"><p>{escape(readout)}</p></div>'
        )
    return f'<div class="strip mathjax_ignore">{"".join(parts)}</div>'


def add_strips(app, doctree, docname):
    for output in list(doctree.findall(nodes.raw)):
        if "explorer-control" not in output.astext():
            continue
        figure = BeautifulSoup(output.astext(), "html.parser").figure
        cell = output.parent
        while cell.get("nb_element") != "cell_code":
            cell = cell.parent
        try:
            html = strip(figure, cell["cell_metadata"].get("printed", []))
        except KeyError as position:
            message = f"`printed` has {position}, which is no position of the sliders"
            logger.warning(message, location=cell)
        else:
            output.replace_self([output.deepcopy(), nodes.raw("", html, format="html")])


def setup(app):
    app.connect("doctree-resolved", add_strips)
