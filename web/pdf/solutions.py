"""Move the solutions to the back of the book, with page numbers both ways."""

import copy

from bs4 import Tag

from web.pdf.pages import Chapter, page_link, parse

FOLDS = ":scope > :is(details:not([data-hint]), .tag_solution)"


def new(name: str, *children: Tag | str, **attributes: str) -> Tag:
    tag = parse("").new_tag(name, attrs=attributes)
    tag.extend(children)
    return tag


def take_solution(exercise: Tag) -> Tag:
    """Leave a pointer in the exercise's section, and return a section for the back."""
    name = f"solution-{exercise['id']}"
    heading = new("h3", *map(copy.copy, exercise.find(["h2", "h3"]).contents))
    heading.append(new("small", page_link(exercise["id"], "exercise on page ")))
    solution = new("section", heading, id=name)
    for fold in exercise.select(FOLDS):
        details = fold if fold.name == "details" else fold.details
        details.summary.decompose()
        details.name, details.attrs = "div", {}
        solution.append(fold)
    exercise.append(new("p", new("em", page_link(name, "The solution is on page "))))
    return solution


def take_solutions(chapters: list[Chapter]) -> Chapter:
    title = new("section", new("h1", "Solutions"))
    for chapter in chapters:
        exercises = [s for s in chapter.article("section") if s.select_one(FOLDS)]
        if exercises:
            parts = [new("h2", chapter.title), *map(take_solution, exercises)]
            title.append(
                new("section", *parts, id=f"solutions-{chapter.article['id']}")
            )
    return Chapter("", new("article", title, id="solutions", **{"class": "bd-article"}))
