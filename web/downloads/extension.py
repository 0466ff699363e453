"""Fill the download menu: the notebook, the kit's wheel and the PDF."""

import sys
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from tools.notebooks import NotebookFault
from tools.wheel import build_wheel
from web.downloads.addresses import Page, Site, linked_to_site
from web.downloads.notebooks import download
from web.pdf import PDF

FOLDER = "_kit"


def site_of(app: Sphinx) -> Site:
    pages = {}
    for docname in app.env.found_docs:
        headings = app.env.metadata[docname]["myst_slugs"]
        anchors = {slug: anchor for slug, (_, anchor, _) in headings.items()}
        pages[docname] = Page(app.builder.get_target_uri(docname), anchors)
    return Site(app.config.site_address, pages)


def button(text: str, icon: str, tooltip: str, url: str) -> dict[str, str]:
    """Describe a link in a menu of the page's header, as the theme expects it."""
    return {
        "type": "link",
        "text": text,
        "icon": f"fas fa-{icon}",
        "tooltip": tooltip,
        "url": url,
    }


class Downloads:
    """The downloads of one build."""

    wheel: str  # its path from the site's root

    def publish_wheel(self, app: Sphinx) -> None:
        try:
            name, content = build_wheel(Path(app.srcdir))
        except NotebookFault as fault:
            sys.exit(str(fault))  # Jupyter Book would print an error's traceback
        self.wheel = f"{FOLDER}/{name}"
        path = Path(app.outdir) / self.wheel
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def add_buttons(
        self,
        app: Sphinx,
        pagename: str,
        template: str,
        context: dict[str, Any],
        doctree: nodes.document | None,
    ) -> None:
        url = context["pathto"](self.wheel, resource=True)
        buttons = [button("Kit", "box", "Download the kit, for pip", url)]
        if (Path(app.outdir) / PDF).exists():  # only `make pdf` writes it
            url = context["pathto"](PDF, resource=True)
            tooltip = "Download the whole book as a PDF"
            buttons.append(button("Whole book", "book", tooltip, url))
        for group in context["header_buttons"]:
            if group["label"] == "download-buttons":
                group["buttons"] += buttons

    def replace_sources(self, app: Sphinx, error: Exception | None) -> None:
        """Write over the plain copies of the sources that Sphinx has made."""
        if error:
            return
        site = site_of(app)
        for docname in site.pages:
            source = Path(app.env.doc2path(docname))
            copy = Path(app.outdir) / "_sources" / f"{docname}{source.suffix}"
            if source.suffix == ".ipynb":
                notebook = download(Path(app.srcdir), docname, site, self.wheel)
                nbformat.write(notebook, copy)
            else:
                text = linked_to_site(source.read_text("utf-8"), docname, site)
                copy.write_text(text, "utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    downloads = Downloads()
    app.setup_extension("web.glue.repository")  # for `site_address`
    app.connect("builder-inited", downloads.publish_wheel)
    # After the theme has made its own buttons.
    app.connect("html-page-context", downloads.add_buttons, priority=600)
    app.connect("build-finished", downloads.replace_sources)
    return {"parallel_read_safe": True}
