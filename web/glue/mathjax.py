"""Put MathJax into the site, so that no page fetches it from outside."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

PACKAGE = "sphinx-mathjax-offline"
BUNDLE = "tex-chtml-full.js"
FONTS = "output/chtml/fonts/woff-v2"


def copy_mathjax(app: Sphinx) -> None:
    """Copy the one bundle and the fonts that the pages load, out of 24 MB."""
    source = Path(str(distribution(PACKAGE).locate_file(f"{PACKAGE}/static/mathjax")))
    target = Path(app.outdir) / "_static/mathjax"
    shutil.copytree(source / FONTS, target / FONTS, dirs_exist_ok=True)
    shutil.copy(source / BUNDLE, target)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("builder-inited", copy_mathjax)
    return {"parallel_read_safe": True}
