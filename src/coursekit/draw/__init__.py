"""Draw what you have computed, in a lab, in an exercise's box or in Jupyter.

Each call draws one picture, and keeps nothing for the next.
"""

from coursekit.draw._bars import bars
from coursekit.draw._curves import curves
from coursekit.draw._pictures import pictures
from coursekit.draw._points import points

__all__ = ["curves", "points", "pictures", "bars"]
