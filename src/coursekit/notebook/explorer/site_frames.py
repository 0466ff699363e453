"""An explorer for the static site: every position drawn, and HTML to swap them."""

import hashlib
import itertools
import json
import math
from html import escape
from pathlib import Path

from matplotlib.figure import Figure

from coursekit.notebook.explorer.drawing import Explorer, encode
from coursekit.notebook.explorer.sliders import Slider

MOST_FRAMES = 60


def _control(name: str, slider: Slider) -> str:
    label = escape(slider.label or name)
    shown = escape(slider.names[slider.opening])
    button = f'<button type="button" aria-label="Play: {label}" disabled>Play</button>'
    play = button if slider.play else ""
    return (
        f'<div class="explorer-control"><label><span>{label}</span>'
        f'<input type="range" min="0" max="{len(slider.values) - 1}" '
        f'value="{slider.opening}" aria-valuetext="{shown}" autocomplete="off" '
        f'data-names="{escape(json.dumps(slider.names))}" disabled></label>'
        f'<span class="explorer-value" aria-hidden="true">{shown}</span>'
        f"{play}</div>"
    )


def save_frame(figure: Figure, folder: Path) -> tuple[str, tuple[int, int]]:
    """Write a figure into `folder`. Return its address on the site, and its size."""
    picture, size = encode(figure)
    name = f"{hashlib.sha256(picture).hexdigest()[:16]}.webp"
    (folder / name).write_bytes(picture)
    return f"_frames/{name}", size


def static_html(explorer: Explorer, folder: Path) -> str:
    """Write each position's picture into `folder`, and return the page's HTML."""
    counts = [len(slider.values) for slider in explorer.sliders.values()]
    if math.prod(counts) > MOST_FRAMES:
        raise ValueError(
            f"These sliders have {math.prod(counts)} positions in all, but the site "
            f"holds at most {MOST_FRAMES} frames for a figure. Use fewer values."
        )
    frames = {}
    for position in itertools.product(*(range(count) for count in counts)):
        figure, readout = explorer.at(position)
        source, (width, height) = save_frame(figure, folder)
        frames[position] = (source, readout)
    source, readout = frames[tuple(explorer.opening)]
    controls = "".join(_control(name, s) for name, s in explorer.sliders.items())
    return (
        '<figure class="explorer mathjax_ignore" '
        f'data-frames="{escape(json.dumps(list(frames.values())))}">'
        f'<img src="{source}" alt="{escape(explorer.alt)}" width="{width}" '
        f'height="{height}" loading="lazy">{controls}'
        f'<figcaption aria-live="polite">{escape(readout)}</figcaption></figure>'
    )
