"""A drawing that depends on sliders, and the pictures made of it."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from coursekit.notebook.explorer.sliders import Slider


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


def encode(figure: Figure) -> tuple[bytes, tuple[int, int]]:
    """Return the figure as a lossless WebP image, and its size in pixels."""
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    image, file = Image.frombytes("RGBA", size, pixels).convert("RGB"), io.BytesIO()
    image.save(file, "webp", lossless=True, method=1, quality=20)
    return file.getvalue(), size
