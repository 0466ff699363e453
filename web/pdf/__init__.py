"""The whole book as one PDF, made from the built site.

`pages` reads the site, `solutions` moves those to the back, `front` writes the cover
and the contents, and `printing` has Chromium print it all as one page.
"""

PDF = "neighbors-and-neurons.pdf"  # in the site's folder
