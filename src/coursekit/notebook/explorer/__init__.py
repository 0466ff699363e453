"""Figures with sliders.

`sliders` has the positions, and `drawing` makes the picture at one of them. `showing`
hands those to `jupyter_widgets` in a notebook, or to `site_frames` in the book's build.
"""
