"""Link to a state of a page, such as `practice.md#problem=kernel`."""

from collections.abc import Callable

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

logger = logging.getLogger(__name__)


def is_state(fragment: str) -> bool:
    return "=" in fragment


def link_to_states(
    app: Sphinx, doctree: nodes.document, page: str, check: Callable[[str], object]
) -> None:
    """Keep MyST from looking for a heading of that name.

    `check` raises a ValueError for a state that `page` does not have.
    """
    for link in list(doctree.findall(addnodes.pending_xref)):
        fragment = link.get("reftargetid") or ""
        if link["reftarget"] != page or not is_state(fragment):
            continue
        try:
            check(fragment)
        except ValueError as reason:
            logger.warning(f"bad link to {page}: {reason}", location=link)
        if page not in app.env.found_docs:
            link["reftargetid"] = None  # it becomes text, as any link to such a page
            continue
        address = app.builder.get_relative_uri(app.env.docname, page)
        reference = nodes.reference(refuri=f"{address}#{fragment}", internal=True)
        reference.extend(link.children)
        link.replace_self(reference)
