"""Put the whole book in one page, behind its cover and its contents."""

import re
from pathlib import Path

import yaml

from tools.notebooks import ROOT
from tools.templating import templates_beside
from web.glue.markup import first
from web.pdf.pages import (
    Chapter,
    Heading,
    by_part,
    public_address,
    read_page,
    read_sidebar,
)

CONFIG = yaml.safe_load((ROOT / "_config.yml").read_text("utf-8"))
BOOK = templates_beside(__file__).get_template("book.html")


def styles_and_math(site: Path) -> str:
    """Return the tags with which the first page loads its styles and MathJax."""
    page = site / next(iter(read_sidebar(site)))
    head = first(read_page(page), "head")
    styles = head.select("link[rel=stylesheet]")
    math = [script for script in head("script") if "mathjax" in str(script).lower()]
    html = "".join(str(tag) for tag in [*styles, *math])
    return re.sub(r'(?<=")(\.\./)*_static', (site / "_static").as_uri(), html)


def running_head(heading: Heading) -> str:
    """Return the CSS that puts a chapter's title at the top of its pages."""
    name = heading.target
    title = heading.text.replace('"', '\\"')
    return (
        f"#{name} {{ page: {name} }}"
        f'@page {name} {{ @top-center {{ content: "{title}" }} }}'
    )


def whole_book(site: Path, chapters: list[Chapter]) -> str:
    """Return one page, with the site's own style sheets and math."""
    style = Path(__file__).with_name("book.css").read_text("utf-8")
    style += "".join(running_head(chapter.heading) for chapter in chapters)
    return BOOK.render(
        config=CONFIG,
        head=styles_and_math(site),
        style=style,
        picture=(ROOT / "book/spirals.webp").as_uri(),
        address=public_address(site),
        parts=by_part(chapters),
        chapters=chapters,
    )
