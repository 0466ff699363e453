"""Give each figure with sliders a strip of the positions that its text discusses.

The cell's metadata lists them as `printed`, each as its sliders show it: "9 | equal".
"""

import itertools
import json
from dataclasses import dataclass

from bs4 import Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from tools.notebooks import BETWEEN
from tools.templating import templates_beside
from web.glue.markup import attribute, first, parse

logger = logging.getLogger(__name__)
STRIP = templates_beside(__file__).get_template("strip.html")


@dataclass
class Frame:
    setting: str  # such as "Neighbors k: 9; Weights: equal"
    address: str
    readout: str


def frames_of(figure: Tag) -> dict[str, Frame]:
    """Return all of a figure's frames, by their positions as `printed` names them."""
    labels = [label.text for label in figure("label")]
    names = [json.loads(attribute(slider, "data-names")) for slider in figure("input")]
    pictures = json.loads(attribute(figure, "data-frames"))
    frames = {}
    for position, (address, readout) in zip(itertools.product(*names), pictures):
        setting = "; ".join(f"{label}: {name}" for label, name in zip(labels, position))
        frames[BETWEEN.join(position)] = Frame(setting, address, readout)
    return frames


def opening_and_ends(figure: Tag, positions: list[str]) -> list[str]:
    shown = [attribute(slider, "aria-valuetext") for slider in figure("input")]
    opening = BETWEEN.join(shown)
    return list(dict.fromkeys([positions[0], opening, positions[-1]]))


def cell_of(output: nodes.Element) -> nodes.Element:
    cell = output.parent
    while cell.get("nb_element") != "cell_code":
        cell = cell.parent
    return cell


def add_strip(output: nodes.raw) -> None:
    figure = first(parse(output.astext()), "figure")
    frames = frames_of(figure)
    cell = cell_of(output)
    printed = cell["cell_metadata"].get("printed")
    if not printed:
        printed = opening_and_ends(figure, list(frames))
    for position in printed:
        if position not in frames:
            message = f"`printed` has {position!r}, which is no position of the sliders"
            logger.warning(message, location=cell)
            return
    html = STRIP.render(
        frames=[frames[position] for position in printed],
        picture=first(figure, "img").attrs,
    )
    output.replace_self([output.deepcopy(), nodes.raw("", html, format="html")])


def add_strips(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for output in list(doctree.findall(nodes.raw)):
        if "explorer-control" in output.astext():
            add_strip(output)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-resolved", add_strips)
    return {"parallel_read_safe": True}
