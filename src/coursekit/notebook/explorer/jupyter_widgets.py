"""An explorer for Jupyter: ipywidgets that call the drawing function."""

import base64
import traceback
from html import escape
from typing import Any

import ipywidgets as widgets
from matplotlib.figure import Figure

from coursekit.notebook.explorer.drawing import Explorer, encode
from coursekit.notebook.explorer.sliders import Slider

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
RUN_IT = (
    "To move the sliders, run the notebook from the top. If you have just installed "
    "the kit, reload this page first."
)
# A widget dies with its kernel, so a still picture follows it and is saved. The live
# widget hides that picture; otherwise the picture hides JupyterLab's "model not found".
STAND_IN_STYLE = (
    "<style>:root:has(.live-{id}) .still-{id}, .jp-OutputArea-child:not(:has(.live-{id}"
    ")):has(+ .jp-OutputArea-child .still-{id}) {{ display: none }}</style>"
)

Bundle = dict[str, Any]  # one output of a cell, by media type


def image_html(figure: Figure, alt: str, quick: bool = False) -> str:
    picture, (width, height) = encode(figure, quick=quick)
    # The stated size and decoding="sync" keep the picture from jumping or blinking.
    return (
        f'<img src="data:image/webp;base64,{base64.b64encode(picture).decode()}" '
        f'alt="{escape(alt)}" width="{width}" height="{height}" '
        'decoding="sync" style="width: 640px; max-width: 100%; height: auto">'
    )


def _picture_html(
    explorer: Explorer, position: list[int], quick: bool = False
) -> tuple[str, str]:
    figure, readout = explorer.at(position)
    return image_html(figure, explorer.alt, quick), readout


def _caption_html(readout: str) -> str:
    return f'<p style="line-height: 1.4; max-width: 640px">{escape(readout)}</p>'


def _still_html(picture: str, *captions: str) -> str:
    lines = "".join(_caption_html(caption) for caption in captions)
    return f'<div class="mathjax_ignore">{picture}{lines}</div>'


def still_outputs(explorer: Explorer) -> tuple[list[Bundle], str]:
    """Return plain HTML for a figure that has no sliders, and its readout."""
    picture, readout = _picture_html(explorer, [])
    return [{"text/html": _still_html(picture, readout)}], readout


def _control(name: str, slider: Slider) -> widgets.HBox:
    handle = widgets.SelectionSlider(
        options=[(shown, i) for i, shown in enumerate(slider.names)],
        value=slider.opening,
        description=slider.label or name,
        style={"description_width": "initial"},
        layout={"width": "540px", "max_width": "100%"},
    )
    if not handle.has_trait("description_allow_html"):  # ipywidgets 7 takes it as HTML
        handle.description = escape(handle.description)
    if not slider.play:
        return widgets.HBox([handle])
    # From its end, a Play starts again. So it waits there until the slider is moved.
    last = len(slider.values) - 1
    play = widgets.Play(value=last, max=last, interval=500)
    play.observe(lambda change: setattr(handle, "index", change.new), "value")
    handle.observe(lambda change: setattr(play, "value", change.new), "index")
    return widgets.HBox([handle, play])


def live_outputs(explorer: Explorer) -> tuple[list[Bundle], str]:
    """Return the figure as one widget and as its stand-in, and the first readout."""
    html, readout = _picture_html(explorer, explorer.opening)
    picture = widgets.HTML(html)
    caption = widgets.HTML(_caption_html(readout))
    controls = [_control(name, slider) for name, slider in explorer.sliders.items()]
    handles = [control.children[0] for control in controls]

    def redraw(change: object) -> None:
        try:
            position = [handle.value for handle in handles]
            picture.value, text = _picture_html(explorer, position, quick=True)
        except Exception:  # Jupyter would bury it in a log that nobody opens
            picture.layout.visibility = "hidden"
            caption.value = f"<pre>{escape(traceback.format_exc())}</pre>"
        else:
            picture.layout.visibility = "visible"
            caption.value = _caption_html(text)

    for handle in handles:
        handle.observe(redraw, "value")
    box = widgets.VBox([picture, *controls, caption])
    box.add_class(f"live-{box.model_id}")
    # Written out, because ipywidgets 7, which Colab has, has no method that gives it.
    view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
    stand_in = (
        f'{STAND_IN_STYLE.format(id=box.model_id)}<div class="still-{box.model_id}">'
        f"{_still_html(html, readout, RUN_IT)}</div>"
    )
    return [{WIDGET_VIEW: view}, {"text/html": stand_in}], readout
