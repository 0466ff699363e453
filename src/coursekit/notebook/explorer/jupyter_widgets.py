"""An explorer for Jupyter: ipywidgets that call the drawing function."""

import base64
import traceback
from html import escape

import ipywidgets as widgets

from coursekit.notebook.explorer.drawing import Explorer, encode
from coursekit.notebook.explorer.sliders import Slider


def _picture_html(explorer: Explorer, position: list[int]) -> tuple[str, str]:
    figure, readout = explorer.at(position)
    picture, (width, height) = encode(figure)
    # The stated size and decoding="sync" keep the picture from jumping or blinking.
    return (
        f'<img src="data:image/webp;base64,{base64.b64encode(picture).decode()}" '
        f'alt="{escape(explorer.alt)}" width="{width}" height="{height}" '
        'decoding="sync" style="width: 640px; max-width: 100%; height: auto">',
        readout,
    )


def _caption_html(readout: str) -> str:
    return f'<p style="line-height: 1.4; max-width: 640px">{escape(readout)}</p>'


def still_html(explorer: Explorer) -> tuple[str, str]:
    """Return plain HTML for a figure that has no sliders, and its readout."""
    picture, readout = _picture_html(explorer, [])
    return (
        f'<div class="mathjax_ignore">{picture}{_caption_html(readout)}</div>',
        readout,
    )


def _control(name: str, slider: Slider) -> widgets.HBox:
    handle = widgets.SelectionSlider(
        options=[(shown, i) for i, shown in enumerate(slider.names)],
        value=slider.opening,
        description=slider.label or name,
        style={"description_width": "initial"},
        layout={"width": "540px", "max_width": "100%"},
    )
    if not slider.play:
        return widgets.HBox([handle])
    play = widgets.Play(slider.opening, max=len(slider.values) - 1, interval=500)
    widgets.jslink((play, "value"), (handle, "index"))
    return widgets.HBox([handle, play])


def live_widget(explorer: Explorer) -> tuple[widgets.VBox, str]:
    """Return the picture, sliders and caption as one widget, and the first readout."""
    html, readout = _picture_html(explorer, explorer.opening)
    picture, caption = widgets.HTML(html), widgets.HTML(_caption_html(readout))
    controls = [_control(name, slider) for name, slider in explorer.sliders.items()]
    handles = [control.children[0] for control in controls]

    def redraw(change: object) -> None:
        try:
            picture.value, text = _picture_html(explorer, [h.value for h in handles])
        except Exception:  # Jupyter would bury it in a log that nobody opens
            picture.layout.visibility = "hidden"
            caption.value = f"<pre>{escape(traceback.format_exc())}</pre>"
        else:
            picture.layout.visibility = "visible"
            caption.value = _caption_html(text)

    for handle in handles:
        handle.observe(redraw, "value")
    return widgets.VBox([picture, *controls, caption]), readout
