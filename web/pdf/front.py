"""Write the cover and the contents, and put the whole book in one page."""

from html import escape
from itertools import groupby
from pathlib import Path

import yaml
from bs4 import Tag

from tools.notebooks import ROOT
from web.pdf.pages import Chapter, page_link, parse, public_address

CONFIG = yaml.safe_load((ROOT / "_config.yml").read_bytes())
COVER = """
<div class="cover">
  <h1>{title}</h1>
  <p class="subtitle">A companion to two lectures on nearest neighbors and neural
  networks</p>
  <img src="{picture}" alt="Two spirals, as nearest neighbors and a network learn them">
  <p>This is the paper edition of an interactive book. Where the text asks you to move a
  slider, a strip of pictures shows the positions that it discusses. The solutions are
  at the back. The sliders, the playground, the checks of your answers, and the code
  that imports and draws are on {site}.</p>
  <p>© {copyright} {author}. {terms}</p>
</div>
"""


def sections(chapter: Chapter) -> list[Tag]:
    return [heading.parent for heading in chapter.article.select("section > h2")]


def cover(site: Path) -> str:
    address = public_address(site)
    return COVER.format(
        **{key: escape(CONFIG[key]) for key in ("title", "author", "copyright")},
        terms=CONFIG["html"]["extra_footer"],
        picture=(site / "_images/spirals.webp").as_uri(),
        site=f'<a href="{address}">{address}</a>' if address else "the book's site",
    )


def contents(chapters: list[Chapter]) -> str:
    lines = []
    for part, members in groupby(chapters, lambda chapter: chapter.part):
        lines.append(f"<h2>{escape(part)}</h2>")
        for chapter in members:
            links = [page_link(chapter.article["id"], chapter.title)]
            links += [page_link(s["id"], s.h2.text) for s in sections(chapter)]
            lines.append(f"<div>{''.join(map(str, links))}</div>")
    return f'<h1>Contents</h1><nav id="contents">{"".join(lines)}</nav>'


def running_head(chapter: Chapter) -> str:
    name, title = chapter.article["id"], chapter.title.replace('"', '\\"')
    return (
        f"#{name} {{ page: {name} }}"
        f'@page {name} {{ @top-center {{ content: "{title}" }} }}'
    )


def whole_book(site: Path, chapters: list[Chapter]) -> str:
    """Return one page, with the site's own style sheets and math."""
    page = next(p for p in sorted(site.glob("book/*.html")) if p.stem != "playground")
    head = parse(page.read_bytes()).head
    kept = head.select("link[rel=stylesheet]")
    kept += [tag for tag in head("script") if "mathjax" in str(tag).lower()]
    style = Path(__file__).with_name("book.css").read_text("utf-8")
    style += "".join(map(running_head, chapters))
    return (
        '<!DOCTYPE html><html lang="en" data-theme="light"><meta charset="utf-8">'
        f"<title>{escape(CONFIG['title'])}</title>"
        f"{''.join(map(str, kept)).replace('../_static', (site / '_static').as_uri())}"
        f"<style>{style}</style>{cover(site)}{contents(chapters)}"
        '<main class="bd-main"><div class="bd-content">'
        f"{''.join(str(chapter.article) for chapter in chapters)}</div></main>"
    )
