"""A network as units and edges."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from numpy.typing import ArrayLike

from coursekit._base.types import Array

from .style import BLUE, GREEN, INK, LIGHT, ORANGE, tint


def _edge_color(weight: float) -> str:
    if weight == 0:
        return LIGHT
    return ORANGE if weight > 0 else BLUE


def network(
    ax: Axes,
    weights: Sequence[ArrayLike],
    *,
    text: Sequence[Sequence[str]] = (),
    fill: Sequence[ArrayLike] = (),
    limit: float | None = None,
    size: float = 30,
) -> list[Array]:
    """Draw a layered network, and return each layer's (x, y) places, for more labels.

    Parameters
    ----------
    weights : one array of shape (inputs, outputs) for each layer
        Positive weights are solid orange, negative ones dashed blue; an edge is
        thickest at `limit`.
    text : for each layer, inputs first, what to write in each unit
    fill : for each layer, each unit's shade, from 0 (white) to 1 (green)
    size : a unit's diameter, in points
    """
    matrices = [np.asarray(W, dtype=float) for W in weights]
    sizes = [len(matrices[0])] + [W.shape[1] for W in matrices]
    places = [
        np.column_stack([np.full(n, layer), (n - 1) / 2 - np.arange(n)])
        for layer, n in enumerate(sizes)
    ]
    limit = limit or max(np.abs(W).max() for W in matrices) or 1.0
    for W, starts, ends in zip(matrices, places, places[1:]):
        lines = LineCollection(
            [np.array([start, end]) for start in starts for end in ends],
            colors=[_edge_color(w) for w in W.flat],
            linewidths=(0.6 + 3.4 * np.minimum(np.abs(W) / limit, 1)).ravel().tolist(),
            linestyles=["--" if w < 0 else "-" for w in W.flat],
        )
        ax.add_collection(lines)
    for layer, units in enumerate(places):
        levels = np.ravel(fill[layer]) if layer < len(fill) else np.zeros(len(units))
        x, y = units.T
        shades = [tint(GREEN, 0.6 * level) for level in levels.clip(0, 1)]
        ax.scatter(x, y, s=size**2, c=shades, edgecolors=INK, zorder=3, clip_on=False)
    for units, layer_text in zip(places, text):
        for (x, y), words in zip(units, layer_text):
            ax.text(x, y, words, ha="center", va="center", fontsize=11, zorder=4)
    ax.set(xlim=(-0.3, len(sizes) - 0.7), ylim=(-max(sizes) / 2, max(sizes) / 2))
    ax.set_axis_off()
    return places
