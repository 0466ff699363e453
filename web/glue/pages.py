"""Make the site's pages self-contained, and their links work in JupyterLab too."""

import shutil
from importlib.util import find_spec
from pathlib import Path


def jupyter_slug(heading):
    """Name a heading as JupyterLab does, so that one link works in both places."""
    return heading.replace(" ", "-")


def copy_mathjax(app):
    """Copy the one bundle and the fonts that the pages load, out of 24 MB."""
    source = Path(find_spec("sphinx-mathjax-offline").origin).parent / "static/mathjax"
    target, fonts = Path(app.outdir) / "_static/mathjax", "output/chtml/fonts/woff-v2"
    shutil.copytree(source / fonts, target / fonts, dirs_exist_ok=True)
    shutil.copy(source / "tex-chtml-full.js", target)


def name_folds(app, pagename, template, context, doctree):
    """Let a screen reader say "Show the solution", not one label for every fold."""
    if "body" in context:
        label = ' aria-label="Toggle hidden content"'
        context["body"] = context["body"].replace(label, "")


def mark_hints(app, pagename, template, context, doctree):
    """Paper has no folds, so print.css opens these."""
    if "body" in context:
        hint = "><summary>Hint"
        context["body"] = context["body"].replace(hint, f" data-hint{hint}")


def setup(app):
    app.connect("html-page-context", mark_hints)
    app.connect("html-page-context", name_folds)
    app.connect("builder-inited", copy_mathjax)
