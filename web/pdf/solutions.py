"""Move the solutions to the back of the book, with page numbers both ways."""

from dataclasses import dataclass

from bs4 import Tag

from tools.templating import templates_beside
from web.glue.markup import attribute, first, parse
from web.pdf.pages import Chapter

FOLDS = ":scope > :is(details:not([data-hint]), .tag_solution)"
TEMPLATES = templates_beside(__file__)


@dataclass
class Solution:
    exercise: str  # the id of its section
    heading: str  # HTML
    body: str  # HTML


def unfold(fold: Tag) -> None:
    details = fold if fold.name == "details" else first(fold, "details")
    first(details, "summary").decompose()
    details.name = "div"
    details.attrs = {}


def take_solution(exercise: Tag) -> Solution:
    """Take the solution out of an exercise's section, and leave a pointer to it."""
    name = attribute(exercise, "id")
    heading = first(exercise, "h2, h3").decode_contents()
    body = ""
    for fold in exercise.select(FOLDS):
        unfold(fold)
        body += fold.extract().decode()
    pointer = TEMPLATES.get_template("pointer.html").render(exercise=name)
    exercise.append(parse(pointer))
    return Solution(name, heading, body)


def take_solutions(chapters: list[Chapter]) -> Chapter:
    """Take the solutions out of the chapters, and return them as a chapter."""
    taken = []
    for chapter in chapters:
        sections = chapter.article("section")
        exercises = [section for section in sections if section.select_one(FOLDS)]
        solutions = [take_solution(exercise) for exercise in exercises]
        taken.append((chapter.heading, solutions))
    html = TEMPLATES.get_template("solutions.html").render(chapters=taken)
    return Chapter("", first(parse(html), "article"))
