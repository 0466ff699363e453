"""What the chapters draw and check with. Only this part imports matplotlib."""

from coursekit.exercises import check
from coursekit.notebook import plots
from coursekit.notebook.explorer.showing import explore, show
from coursekit.notebook.explorer.sliders import Slider
from coursekit.notebook.source import show_source

__all__ = ["Slider", "check", "explore", "plots", "show", "show_source"]
