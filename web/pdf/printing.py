"""Print the joined page twice: the first print tells the page numbers."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject

from tools.chromium import chromium
from web.pdf.joining import CONFIG, whole_book
from web.pdf.pages import Chapter, Heading, by_part, read_chapters
from web.pdf.solutions import take_solutions

READY = (
    "async () => { await window.MathJax?.startup.promise; await document.fonts.ready }"
)
NUMBER = """pages => {
    for (const span of document.querySelectorAll("[data-page-of]"))
        span.textContent = pages[span.dataset.pageOf] + 1;
}"""


def places(pdf: PdfReader) -> dict[str, int]:
    """Return the page of each link's target, counted from 0."""
    pages = {}
    for name, place in pdf.named_destinations.items():
        page = pdf.get_destination_page_number(place)
        if page is not None:
            pages[name.removeprefix("/")] = page
    return pages


def printed(html: str) -> PdfReader:
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder) / "book.html"
        path.write_text(html, "utf-8")
        page = browser.new_page()
        page.set_default_timeout(600_000)
        page.emulate_media(media="print")
        page.goto(path.as_uri())
        page.evaluate(READY)

        def print_it() -> PdfReader:
            pdf = page.pdf(prefer_css_page_size=True, print_background=True)
            return PdfReader(io.BytesIO(pdf))

        # Pictures take most of the time, and a draft needs only their room.
        draft = page.add_style_tag(content="img { visibility: hidden }")
        page.evaluate(NUMBER, places(print_it()))
        draft.evaluate("style => style.remove()")
        return print_it()


def add_bookmarks(writer: PdfWriter, pdf: PdfReader, chapters: list[Chapter]) -> None:
    """Chromium's own bookmarks repeat their titles, and know nothing of the parts."""
    pages = places(pdf)
    targets = pdf.named_destinations

    def add(
        heading: Heading, parent: IndirectObject | None, is_open: bool = True
    ) -> IndirectObject:
        return writer.add_outline_item(
            title=heading.text,
            page_number=pages[heading.target],
            parent=parent,
            fit=Fit.xyz(top=targets[f"/{heading.target}"].top),
            is_open=is_open,
        )

    writer.add_outline_item(title="Contents", page_number=1)
    for part, members in by_part(chapters):
        parent = None
        if part:
            parent = add(Heading(part, members[0].heading.target), None)
        for chapter in members:
            mark = add(chapter.heading, parent, is_open=False)
            for section in chapter.sections:
                add(section, mark)


def write_pdf(site: Path, target: Path) -> int:
    """Write the book, and return its number of pages."""
    chapters = read_chapters(site)
    chapters.append(take_solutions(chapters))
    pdf = printed(whole_book(site, chapters))
    writer = PdfWriter(pdf, incremental=True)
    add_bookmarks(writer, pdf, chapters)
    writer.add_metadata({"/Author": CONFIG["author"]})
    writer.page_mode = "/UseOutlines"
    writer.write(target)
    return len(pdf.pages)
