"""Turn a notebook's links, which need the repository, into links to the site."""

import posixpath
import re
from dataclasses import dataclass
from urllib.parse import unquote

from tools.unsolved import LINK, relinked
from web.glue.states import is_state

# The target of `[words](#Heading)`. LINK comes first, to pass over code and math.
OWN_HEADING = re.compile(
    LINK.pattern + r"|(?<=\]\()#(?P<slug>(?:[^()\s]|\([^()\s]*\))*)(?=\))", LINK.flags
)


@dataclass
class Page:
    path: str  # from the site's root
    anchors: dict[str, str]  # each heading's, by the name that JupyterLab gives it


@dataclass
class Site:
    root: str  # its address, which ends in a slash
    pages: dict[str, Page]  # by Sphinx's names for them, such as "book/intro"

    def address(self, docname: str, slug: str = "") -> str:
        """Return where a page, or the section that JupyterLab calls `slug`, is read."""
        page = self.pages[docname]
        anchor = page.anchors.get(unquote(slug))
        if anchor:
            return f"{self.root}{page.path}#{anchor}"
        if is_state(slug):
            return f"{self.root}{page.path}#{slug}"
        return f"{self.root}{page.path}"


def linked_to_site(text: str, docname: str, site: Site) -> str:
    """Mend the links in some Markdown of the page `docname`."""

    def to_other_page(link: re.Match[str]) -> str:
        path = posixpath.normpath(f"{posixpath.dirname(docname)}/{link['file']}")
        target = path.removesuffix(".ipynb").removesuffix(".md")
        if target not in site.pages:
            return link["words"]
        return f"[{link['words']}]({site.address(target, link['section'] or '')})"

    def to_own_heading(link: re.Match[str]) -> str:
        """Colab does not find a heading by its name."""
        if link["slug"] is None:
            return link[0]
        return site.address(docname, link["slug"])

    text = relinked(text, to_other_page)
    return OWN_HEADING.sub(to_own_heading, text)
