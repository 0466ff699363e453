"""Load a feature's Jinja2 templates."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def templates_of(package: str) -> Environment:
    """Return the templates in a package's folder `templates`. They escape all text."""
    return Environment(
        loader=PackageLoader(package), autoescape=True, undefined=StrictUndefined
    )
