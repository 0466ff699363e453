"""Read the site's articles in order, and make them fit to stand in one page."""

import json
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from web.glue.repository import SERVED_HERE


@dataclass
class Chapter:
    part: str  # its caption in the sidebar, or ""
    article: Tag

    @property
    def title(self) -> str:
        return self.article.h1.text


def parse(html: str | bytes) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def page_link(target: str, words: str = "") -> Tag:
    """Return a link that ends in the number of its target's page."""
    link = parse(f'<a href="#{target}"><span data-page-of="{target}"></span></a>').a
    link.insert(0, words)
    return link


def public_address(site: Path) -> str | None:
    """Return where the site is published, as its downloads have it, if it is."""
    notebook = next(site.glob("_sources/**/*.ipynb"))
    address = json.loads(notebook.read_bytes())["metadata"]["site"]
    return None if address == SERVED_HERE else address


def read_chapters(site: Path) -> list[Chapter]:
    sidebar = parse((site / "genindex.html").read_bytes()).select_one("nav.bd-links")
    links = sidebar.select(".toctree-l1 > a")
    names = {link["href"]: f"c{number}" for number, link in enumerate(links)}
    chapters, targets = [], set()
    for link in links:
        page = link["href"]
        article = parse((site / page).read_bytes()).article
        for tag in article.select(".headerlink, span.solutions"):  # no folds on paper
            tag.decompose()
        for tag in article(id=True):
            tag["id"] = f"{names[page]}-{tag['id']}"
        article["id"] = names[page]
        targets |= {tag["id"] for tag in [article, *article(id=True)]}
        for picture in article("img"):
            picture["src"] = urljoin((site / page).as_uri(), picture["src"])
            del picture["loading"]
        for anchor in article("a", href=True):
            anchor["href"] = urljoin(page, anchor["href"])
        caption = link.find_parent("ul").find_previous_sibling("p")
        chapters.append(Chapter(caption.text if caption else "", article))

    address = public_address(site)
    for anchor in (a for chapter in chapters for a in chapter.article("a", href=True)):
        url = urlsplit(anchor["href"])
        target = f"{names.get(url.path)}-{unquote(url.fragment)}".removesuffix("-")
        if url.scheme:
            continue
        if target in targets:
            anchor["href"] = f"#{target}"
            if anchor.find_parent("td"):  # such a table is an index
                anchor.append(page_link(target).span)
        elif address:  # a state of the playground
            anchor["href"] = address + anchor["href"]
        else:
            anchor.unwrap()
    return chapters
