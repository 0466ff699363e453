"""The whole book as one PDF, made from the built site.

`pages` reads the site, `solutions` moves those to the back, `joining` puts it all in
one page with a cover and contents, and `printing` has Chromium print that page.
"""

PDF = "neighbors-and-neurons.pdf"  # in the site's folder
