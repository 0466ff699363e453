"""Cut a page into what a search can find: sections, glossary terms and API objects."""

import re
from dataclasses import dataclass
from urllib.parse import urljoin

from docutils import nodes
from sphinx import addnodes

from web.search.prose import prose

GLOSSARY = "book/appendix/glossary"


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


def terms(part):
    return [row for row in part.findall(nodes.row) if row["ids"]]


def anchor_terms(glossary):
    for row in glossary.findall(nodes.row):
        if link := row.next_node(nodes.reference):
            row["ids"].append(nodes.make_id(f"term {link.astext()}"))


def names(code):
    return " ".join(sorted({*re.findall(r"[A-Za-z]\w{3,}", code)}))


def open_code(parts):
    cells = [part for part in parts if "cell" in part["classes"]]
    shown = [cell for cell in cells if "tag_hide" not in " ".join(cell["classes"])]
    boxes = [box for cell in shown for box in cell if "cell_input" in box["classes"]]
    return "\n".join(box.astext() for box in boxes)


def is_remark(part):
    """Italics give a chapter's slides and prerequisites, and an exercise's level."""
    return [type(child) for child in part.children] == [nodes.emphasis]


def own_parts(parent):
    """Leave out the heading, the remarks, and whatever is an entry of its own."""
    others = (nodes.title, nodes.section, addnodes.desc)
    return [p for p in parent.children if not (isinstance(p, others) or is_remark(p))]


def section_entries(doctree, address, page):
    lesson = re.match(r"book/(.*\d\d-|appendix/primer)", address)
    for number, section in enumerate(doctree.findall(nodes.section)):
        parts, title = own_parts(section), prose([section.next_node(nodes.title)])
        text = prose(parts)
        if number and (not text or terms(section)):
            continue
        anchor = f"#{section['ids'][0]}" if number else ""
        main = bool(lesson) and not re.match(r"\w+\.\d", title)  # no exercise
        code = names(open_code(parts))
        yield Entry(address + anchor, page, title, text, code, main)


def term_entries(doctree, address, page):
    for row in terms(doctree):
        link = row.next_node(nodes.reference)
        target = urljoin(address, link.get("refuri"))
        title, meaning = map(prose, row.children)
        place = f"{address}#{row['ids'][0]}"
        yield Entry(
            place, page, title, meaning, term=link.astext(), explained_at=target
        )


def object_entries(doctree, address, page):
    for signature, *_, body in (d.children for d in doctree.findall(addnodes.desc)):
        if ids := signature["ids"]:
            title, text = signature["fullname"], prose(own_parts(body))
            code = names(f"{ids[0]} {signature.astext()}")
            main = "." not in title
            yield Entry(f"{address}#{ids[0]}", page, title, text, code, main)


def page_entries(doctree, address, title):
    page = prose([title])
    kinds = (section_entries, term_entries, object_entries)
    return [entry for kind in kinds for entry in kind(doctree, address, page)]
