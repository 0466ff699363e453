"""List what the edition asks of a reader. The result is the `Outline` of types.d.ts."""

import functools
from pathlib import Path

from sphinx.application import Sphinx

from tools.contents import chapter_number, listed_pages, page_name
from tools.sheets.problem import Problem, draw
from tools.sheets.problems import KINDS
from web.glue.slugs import jupyter_slug
from web.practice.forms import Json
from web.practice.lectures import taught_parts, taught_sections
from web.questions.bank import Asked, bank

PRACTICE = "book/practice"
EXAM = "book/exam"
PROGRESS = "book/progress"

asked = functools.cache(bank)  # which reads the built pages


@functools.cache
def example(kind: str) -> Problem:
    """Return a version of a kind, for what all its versions have in common."""
    return draw(KINDS[kind], 0)


def kinds_of(app: Sphinx, chapter: int | None) -> list[str]:
    if PRACTICE not in app.env.found_docs:
        return []
    return [kind for kind in KINDS if example(kind).chapter == chapter]


def questions_of(app: Sphinx, docname: str) -> list[Asked]:
    return [question for question in asked(app) if question.docname == docname]


def section(app: Sphinx, docname: str, slug: str) -> Json:
    """Lead to a section, or to its page if an edition has renamed the heading."""
    page = app.builder.get_target_uri(docname)
    headings = app.env.metadata[docname]["myst_slugs"]
    if slug not in headings:
        return {"title": app.env.titles[docname].astext(), "address": page}
    _, anchor, title = headings[slug]
    return {"title": title, "address": f"{page}#{anchor}"}


def exercise(app: Sphinx, docname: str, number: str) -> Json:
    slugs = app.env.metadata[docname]["myst_slugs"]
    own = next((slug for slug in slugs if slug.startswith(f"{number}-")), "")
    return {"number": number, "section": section(app, docname, own)}


def kind(app: Sphinx, docname: str, name: str) -> Json:
    problem = example(name)
    slugs = [jupyter_slug(part.section) for part in problem.parts]
    return {
        "name": name,
        "title": problem.title,
        "address": f"{app.builder.get_target_uri(PRACTICE)}#problem={name}",
        "sections": [section(app, docname, slug) for slug in slugs],
    }


def chapter(app: Sphinx, docname: str) -> Json:
    address = app.builder.get_target_uri(docname)
    number = chapter_number(docname)
    exercises = app.env.metadata[docname].get("exercises", [])
    questions = [
        {
            "number": question.number,
            "address": f"{address}#question-{question.number.replace('.', '-')}",
            "section": section(app, docname, question.section),
        }
        for question in questions_of(app, docname)
    ]
    return {
        "number": number,
        "title": app.env.titles[docname].astext(),
        "address": address,
        "exercises": [exercise(app, docname, name) for name in exercises],
        "questions": questions,
        "kinds": [kind(app, docname, name) for name in kinds_of(app, number)],
    }


def topic(app: Sphinx, docname: str, sections: set[str]) -> Json:
    """Return what a mock exam may ask about one chapter."""
    number = chapter_number(docname)
    problems = []
    for name in kinds_of(app, number):
        if parts := taught_parts(example(name), sections):
            problems.append({"kind": name, "parts": parts})
    questions = [q.number for q in questions_of(app, docname) if q.section in sections]
    return {"chapter": number, "problems": problems, "questions": questions}


def lecture(app: Sphinx, guide: Path, docnames: list[str]) -> Json:
    taught = taught_sections(guide)
    topics = []
    for docname in docnames:
        number = chapter_number(docname)
        if number in taught:
            topics.append(topic(app, docname, taught[number]))
    title = app.env.titles[page_name(guide, Path(app.srcdir))].astext()
    return {
        "name": guide.stem,
        "title": title.partition(":")[0],
        "address": f"{app.builder.get_target_uri(EXAM)}#lecture={guide.stem}",
        "topics": [t for t in topics if t["problems"] or t["questions"]],
    }


def outline(app: Sphinx) -> Json:
    root = Path(app.srcdir)
    pages = {page_name(page, root): page for page in listed_pages(root)}
    chapters = [chapter(app, docname) for docname in pages]
    lectures = []
    if EXAM in pages:
        guides = [page for name, page in pages.items() if name.startswith("lectures/")]
        lectures = [lecture(app, guide, list(pages)) for guide in guides]
    return {
        "chapters": [c for c in chapters if c["exercises"] or c["questions"]],
        "lectures": [entry for entry in lectures if entry["topics"]],
    }
