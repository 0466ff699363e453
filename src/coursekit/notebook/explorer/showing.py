"""One call that gives live sliders in Jupyter and drawn frames on the site."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from IPython.display import display
from matplotlib.figure import Figure

from coursekit._base.site import FRAMES_VARIABLE
from coursekit.notebook.explorer.drawing import Explorer
from coursekit.notebook.explorer.jupyter_widgets import live_outputs, still_outputs
from coursekit.notebook.explorer.site_frames import static_html
from coursekit.notebook.explorer.sliders import Slider


def _ends(explorer: Explorer) -> list[str]:
    """Return the readouts with all sliders at the left, then all at the right."""
    lines = []
    for end in (0, -1):
        position = [end] * len(explorer.sliders)
        try:
            readout = explorer.at(position)[1]
        except Exception as error:  # the slider's other positions may still work
            readout = f"Error: {error!r}"
        lines.append(f"[{explorer.describe(position)}] {readout}")
    return lines


def present(explorer: Explorer) -> None:
    """Display an explorer in the form that suits where the code is running."""
    if folder := os.environ.get(FRAMES_VARIABLE):
        display({"text/html": static_html(explorer, Path(folder))}, raw=True)
        return
    # The text is what nbval compares, and what a notebook shows before it is run.
    lines = [f"Figure (run the cell to see it): {explorer.alt}"]
    if explorer.sliders:
        sliders = {name: s.in_jupyter for name, s in explorer.sliders.items()}
        explorer = Explorer(explorer.draw, sliders, explorer.alt)
        outputs, readout = live_outputs(explorer)
        lines.append(f"[{explorer.describe(explorer.opening)}] {readout}")
        lines += _ends(explorer)
    else:
        outputs, readout = still_outputs(explorer)
        lines.append(readout)
    outputs[0]["text/plain"] = "\n".join(lines)
    display(*outputs, raw=True)


def _check_text(name: str, value: object) -> None:
    if not isinstance(value, str):
        raise ValueError(f"{name}={value!r} must be text. Pass str({name}), say.")


def explore(
    draw: Callable[..., tuple[Figure, str]],
    /,
    *,
    alt: str = "A figure that changes with its sliders",
    **sliders: Slider | Iterable[Any],
) -> None:
    """Show a figure with one slider for each keyword argument.

    Parameters
    ----------
    draw : function
        Takes the sliders' values by name. Returns a figure and a readout: a line of
        plain text, which becomes the caption.
    alt : str
        What the picture shows, for a reader who cannot see it.
    **sliders : Slider, or a plain list of values

    Examples
    --------
    >>> from coursekit.notebook import plots
    >>> def power(p):
    ...     fig, ax = plots.figure()
    ...     ax.plot([0, 1, 2], [0, 1, 2**p])
    ...     return fig, f"2 to the power {p} is {2**p}"
    >>> explore(power, p=[1, 2, 3], alt="A power curve")  # doctest: +ELLIPSIS
    {...[p=3] 2 to the power 3 is 8...}
    """
    _check_text("alt", alt)
    made = {n: s if isinstance(s, Slider) else Slider(s) for n, s in sliders.items()}
    present(Explorer(draw, made, alt))


def show(figure: Figure, caption: str = "", *, alt: str = "A figure") -> None:
    """Show a figure that has no sliders, with a caption and a description.

    Examples
    --------
    >>> from coursekit.notebook import plots
    >>> show(plots.figure()[0], "Nothing yet", alt="Empty axes")  # doctest: +ELLIPSIS
    {...Nothing yet...}
    """
    if not isinstance(figure, Figure):
        raise ValueError(f"show needs a figure, not {figure!r}. Pass fig or ax.figure.")
    _check_text("caption", caption)
    explore(lambda: (figure, caption), alt=alt)
