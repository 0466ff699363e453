"""Look into HTML that the build itself has written."""

from bs4 import BeautifulSoup, Tag


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def first(parent: Tag, selector: str) -> Tag:
    """Return the first tag that a CSS selector finds. There must be one."""
    tag = parent.select_one(selector)
    if tag is None:
        raise ValueError(f"There is no {selector!r} in {str(parent)[:200]!r}")
    return tag


def attribute(tag: Tag, name: str) -> str:
    """Return an attribute that holds one value, unlike `class`."""
    return str(tag[name])
