"""Cut a page into what a search can find: sections, glossary terms and API objects."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urljoin

from docutils import nodes
from sphinx import addnodes

from web.search.prose import classes, prose

GLOSSARY = "book/appendix/glossary"
LESSON = re.compile(r"book/(.*\d\d-|appendix/primer)")  # a page's address
EXERCISE = re.compile(r"\w+\.\d")  # a section's title


@dataclass
class Entry:
    address: str
    page: str  # the page's title
    title: str
    text: str
    code: str = ""  # names that are found, but never quoted
    main: bool = False  # a section that teaches, or a class or a function
    term: str = ""  # a glossary term, without its Chinese
    explained_at: str = ""  # where that term links to


def terms(part: nodes.Element) -> list[nodes.row]:
    return [row for row in part.findall(nodes.row) if row["ids"]]


def term_of(row: nodes.row) -> nodes.Node:
    """Return a row's link, or its words if the edition lacks the page."""
    return next(row.findall(nodes.paragraph))[0]


def anchor_terms(glossary: nodes.document) -> None:
    for row in glossary.findall(nodes.row):
        if isinstance(row.parent, nodes.tbody) and row[0].astext():
            row["ids"].append(nodes.make_id(f"term {term_of(row).astext()}"))


def names(code: str) -> str:
    return " ".join(sorted(set(re.findall(r"[A-Za-z]\w{3,}", code))))


def open_code(parts: list[nodes.Node]) -> str:
    """Return the code of the cells that are not folded."""
    code = []
    for part in parts:
        folded = any(name.startswith("tag_hide") for name in classes(part))
        if "cell" in classes(part) and not folded:
            boxes = [box for box in part.children if "cell_input" in classes(box)]
            code += [box.astext() for box in boxes]
    return "\n".join(code)


def is_remark(part: nodes.Node) -> bool:
    """Italics give a chapter's slides and prerequisites, and an exercise's level."""
    return [type(child) for child in part.children] == [nodes.emphasis]


def own_parts(parent: nodes.Node) -> list[nodes.Node]:
    """Leave out the heading, the remarks, and whatever is an entry of its own."""
    others = (nodes.title, nodes.section, addnodes.desc)
    parts = [part for part in parent.children if not isinstance(part, others)]
    return [part for part in parts if not is_remark(part)]


def section_entries(
    doctree: nodes.document, address: str, page: str
) -> Iterator[Entry]:
    for number, section in enumerate(doctree.findall(nodes.section)):
        parts = own_parts(section)
        title = prose([next(section.findall(nodes.title))])
        text = prose(parts)
        if number == 0:  # the page itself
            place = address
        elif text and not terms(section):
            place = f"{address}#{section['ids'][0]}"
        else:
            continue
        teaches = bool(LESSON.match(address)) and not EXERCISE.match(title)
        yield Entry(place, page, title, text, names(open_code(parts)), main=teaches)


def term_entries(doctree: nodes.document, address: str, page: str) -> Iterator[Entry]:
    for row in terms(doctree):
        link = term_of(row)
        explained_at = ""
        if isinstance(link, nodes.reference):
            explained_at = urljoin(address, link.get("refuri"))
        term, meaning = row.children
        yield Entry(
            address=f"{address}#{row['ids'][0]}",
            page=page,
            title=prose(term.children),
            text=prose(meaning.children),
            term=link.astext(),
            explained_at=explained_at,
        )


def object_entries(doctree: nodes.document, address: str, page: str) -> Iterator[Entry]:
    for description in doctree.findall(addnodes.desc):
        signature = next(description.findall(addnodes.desc_signature))
        if not signature["ids"]:
            continue
        anchor = signature["ids"][0]
        is_member = "." in signature["fullname"]
        yield Entry(
            address=f"{address}#{anchor}",
            page=page,
            title=signature["fullname"],
            text=prose(own_parts(description.children[-1])),
            code=names(f"{anchor} {signature.astext()}"),
            main=not is_member,
        )


def page_entries(
    doctree: nodes.document, address: str, title: nodes.title
) -> list[Entry]:
    page = prose([title])
    return [
        *section_entries(doctree, address, page),
        *term_entries(doctree, address, page),
        *object_entries(doctree, address, page),
    ]
