"""The answers of all versions in one table: to print, and for a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from tools.sheets.markup import show
from tools.sheets.pages import document, marks, origin
from tools.sheets.problem import Problem, Version
from tools.sheets.typeset import typeset_inline

WITHOUT_TEX = str.maketrans("", "", "$\\{}")


def _headings(number: int, problem: Problem) -> str:
    """Return the rows that a browser repeats on each page."""
    parts = "".join(
        f'<th colspan="{len(part.answers)}">({letter}) {marks(part.marks)}</th>'
        for letter, part in zip(ascii_lowercase, problem.parts)
    )
    names = (typeset_inline(name) for part in problem.parts for name in part.answers)
    return (
        f'<tr><th class="title" colspan="{1 + len(problem.answers)}">{number}. '
        f"{problem.title} <small>{marks(problem.marks)}</small></th></tr>"
        f'<tr><th rowspan="2">Version</th>{parts}</tr>'
        f"<tr>{''.join(f'<th>{name}</th>' for name in names)}</tr>"
    )


def _row(label: str, problem: Problem) -> str:
    cells = [label, *(show(value, problem.digits) for value in problem.answers)]
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"


def answers_html(versions: Sequence[Version], command: str) -> str:
    """Return a block for each problem, with a row for each version."""
    title = f"Answers, versions {versions[0].label} to {versions[-1].label}"
    body = f"<h1>{title} <small>Total: {marks(versions[0].marks)}</small></h1>\n"
    body += f"<p>The steps and the reasons are in the keys.</p>{origin(command)}"
    for i, problem in enumerate(versions[0].problems):
        rows = "".join(_row(v.label, v.problems[i]) for v in versions)
        body += (
            f"<section><table><thead>{_headings(i + 1, problem)}</thead>"
            f"<tbody>{rows}</tbody></table></section>\n"
        )
    return document(title, "answers", body)


def _cell(value: Any, digits: int) -> str:
    # Without brackets, a spreadsheet could take a list for a formula or a date.
    text = show(value, digits).replace("−", "-")
    is_list = isinstance(value, list) or isinstance(value, str) and "," in value
    return f"[{text}]" if is_list else text


def answers_csv(versions: Sequence[Version]) -> str:
    """Return a row for each version, with a column for each answer."""
    headings = [
        f"{number}{letter} {name.translate(WITHOUT_TEX)}"
        for number, problem in enumerate(versions[0].problems, 1)
        for letter, part in zip(ascii_lowercase, problem.parts)
        for name in part.answers
    ]
    rows = [
        [v.label, *(_cell(value, p.digits) for p in v.problems for value in p.answers)]
        for v in versions
    ]
    text = io.StringIO()
    csv.writer(text).writerows([["version", *headings], *rows])
    return text.getvalue()
