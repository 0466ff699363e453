"""Read the site's articles in order, and make them fit to stand in one page."""

import json
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from web.glue.markup import attribute, first, parse
from web.glue.repository import SERVED_HERE

# A reader of paper follows these links, so they get the number of their page.
LOOKED_UP = "td, .question-reasons"


@dataclass
class Heading:
    text: str
    target: str  # the id of what it heads


@dataclass
class Chapter:
    part: str  # its caption in the sidebar, or ""
    article: Tag

    @property
    def heading(self) -> Heading:
        return Heading(first(self.article, "h1").text, attribute(self.article, "id"))

    @property
    def sections(self) -> list[Heading]:
        return [
            Heading(first(section, "h2").text, attribute(section, "id"))
            for section in self.article.select("section:has(> h2)")
        ]


def by_part(chapters: list[Chapter]) -> list[tuple[str, list[Chapter]]]:
    groups = groupby(chapters, lambda chapter: chapter.part)
    return [(part, list(members)) for part, members in groups]


def read_page(path: Path) -> BeautifulSoup:
    return parse(path.read_text("utf-8"))


def public_address(site: Path) -> str | None:
    """Return where the site is published, as its downloads have it, if it is."""
    notebook = next(site.glob("_sources/**/*.ipynb"))
    address = json.loads(notebook.read_text("utf-8"))["metadata"]["site"]
    return None if address == SERVED_HERE else address


def read_sidebar(site: Path) -> dict[str, str]:
    """Return the caption of each page's part, by the page's path, in reading order."""
    parts = {}
    sidebar = first(read_page(site / "genindex.html"), "nav.bd-links")
    for group in sidebar.select("ul:has(> .toctree-l1)"):
        caption = group.find_previous_sibling("p")
        for link in group.select("a.internal"):
            parts[attribute(link, "href")] = caption.text if caption else ""
    return parts


def read_article(site: Path, page: str, name: str) -> Tag:
    """Return a page's article, with ids that begin with `name` and so are unique."""
    article = first(read_page(site / page), "article")
    for tag in article.select(".headerlink, span.solutions"):  # no folds on paper
        tag.decompose()
    for tag in article.select("[id]"):
        tag["id"] = f"{name}-{tag['id']}"
    article["id"] = name
    for picture in article("img"):
        picture["src"] = urljoin((site / page).as_uri(), attribute(picture, "src"))
        del picture["loading"]
    for link in article.select("a[href]"):
        link["href"] = urljoin(page, attribute(link, "href"))
    return article


def mend_links(articles: dict[str, Tag], address: str | None) -> None:
    """Lead each link between the pages to its place in the one page."""
    targets = {}
    for page, article in articles.items():
        name = attribute(article, "id")
        targets[page, ""] = name
        for tag in article.select("[id]"):
            target = attribute(tag, "id")
            targets[page, target.removeprefix(f"{name}-")] = target

    for article in articles.values():
        for link in article.select("a[href]"):
            href = attribute(link, "href")
            url = urlsplit(href)
            if url.scheme:
                continue
            place = (url.path, unquote(url.fragment))
            if place in targets:
                link["href"] = f"#{targets[place]}"
                if link.css.closest(LOOKED_UP):
                    number = Tag(name="span", attrs={"data-page-of": targets[place]})
                    link.append(number)
            elif address:  # a state of the playground
                link["href"] = address + href
            else:
                link.unwrap()


def read_chapters(site: Path) -> list[Chapter]:
    parts = read_sidebar(site)
    articles = {
        page: read_article(site, page, f"c{number}")
        for number, page in enumerate(parts)
    }
    mend_links(articles, public_address(site))
    return [Chapter(parts[page], article) for page, article in articles.items()]
