"""Put the whole book in one page, behind its cover and its contents."""

from pathlib import Path

import yaml

from tools.notebooks import ROOT
from tools.templating import templates_beside
from web.glue.markup import first
from web.pdf.pages import Chapter, Heading, by_part, public_address, read_page

CONFIG = yaml.safe_load((ROOT / "_config.yml").read_text("utf-8"))
BOOK = templates_beside(__file__).get_template("book.html")


def styles_and_math(site: Path) -> str:
    """Return the tags with which an ordinary page loads its styles and MathJax."""
    pages = sorted(site.glob("book/*.html"))
    ordinary = next(page for page in pages if page.stem != "playground")
    head = first(read_page(ordinary), "head")
    styles = head.select("link[rel=stylesheet]")
    math = [script for script in head("script") if "mathjax" in str(script).lower()]
    html = "".join(str(tag) for tag in [*styles, *math])
    return html.replace("../_static", (site / "_static").as_uri())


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
        site=site.as_uri(),
        address=public_address(site),
        parts=by_part(chapters),
        chapters=chapters,
    )
