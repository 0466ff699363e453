"""Paint the pictures of `coursekit.draw` with Matplotlib, for Jupyter and for paper."""

from .displaying import display_picture, paint

__all__ = ["display_picture", "paint"]
