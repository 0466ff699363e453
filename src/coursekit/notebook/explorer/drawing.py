"""A drawing that depends on sliders, and the pictures made of it."""

import io
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from matplotlib import rcParams
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from PIL import Image

from coursekit.notebook.explorer.sliders import Slider

TEXT_SETTINGS = [k for k in rcParams if k.startswith(("font.", "text.", "mathtext."))]


@dataclass
class Explorer:
    """A drawing function, the sliders that feed it, and its picture's description."""

    draw: Callable[..., tuple[Figure, str]]
    sliders: dict[str, Slider]
    alt: str

    @property
    def opening(self) -> list[int]:
        return [slider.opening for slider in self.sliders.values()]

    def describe(self, position: Sequence[int]) -> str:
        pairs = zip(self.sliders.items(), position)
        return ", ".join(f"{name}={slider.names[i]}" for (name, slider), i in pairs)

    def at(self, position: Sequence[int]) -> tuple[Figure, str]:
        """Return the figure and its readout, given each slider's position."""
        pairs = zip(self.sliders.items(), position)
        try:
            result = self.draw(**{name: s.values[i] for (name, s), i in pairs})
        except Exception as error:
            error.add_note(f"The sliders were at {self.describe(position)}.")
            raise
        match result:
            case (Figure() as figure, str() as readout):
                if figure.canvas.manager is not None:  # or pyplot would show it again
                    from matplotlib import pyplot

                    pyplot.close(figure)
                return figure, readout
        raise ValueError(
            f"The drawing function returned {result!r}. "
            'End it with: return fig, "a line that says what it shows".'
        )


@lru_cache(maxsize=4)
def _renderer(
    size: tuple[int, int], dpi: float, fonts: str, thread: int
) -> RendererAgg:
    """Keep a renderer, since it remembers the texts and formulas that it has laid out.

    Other font settings, or another thread, need a renderer of their own.
    """
    return RendererAgg(*size, dpi)


def encode(figure: Figure, *, quick: bool = False) -> tuple[bytes, tuple[int, int]]:
    """Return the figure as a lossless WebP image, and its size in pixels.

    `quick` gives the same pixels in a larger file. It skips a search for a transform of
    the colors, which for some pictures takes as long as drawing them.
    """
    size = FigureCanvasAgg(figure).get_width_height(physical=True)
    fonts = repr([rcParams[key] for key in TEXT_SETTINGS])
    renderer = _renderer(size, figure.dpi, fonts, threading.get_ident())
    renderer.clear()
    figure.draw(renderer)
    image = Image.frombytes("RGBA", size, renderer.buffer_rgba()).convert("RGB")
    method, effort = (0, 100) if quick else (1, 20)
    file = io.BytesIO()
    image.save(file, "webp", lossless=True, method=method, quality=effort)
    return file.getvalue(), size
