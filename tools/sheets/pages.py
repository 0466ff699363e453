"""Lay versions out as printable sheets, and as worked keys."""

from collections.abc import Sequence
from pathlib import Path

from tools.sheets.markup import show
from tools.sheets.problem import Part, Problem, Version
from tools.sheets.typeset import typeset, typeset_inline

STYLE = Path(__file__).with_name("sheet.css")
FOR_STUDENTS = (
    "Show your steps on separate paper. You will need a calculator. Give exact "
    "answers, unless the problem says how many decimals to give."
)
FOR_MARKERS = (
    "The answers are in bold. They are the same whether a student rounds the steps as "
    "shown here or keeps every digit."
)


def marks(count: int) -> str:
    return f"{count} mark{'s' * (count != 1)}"


def document(title: str, kind: str, body: str, style: str = "") -> str:
    """Return a whole HTML file, which loads nothing else."""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{STYLE.read_text(encoding="utf-8")}{style}</style>
</head>
<body class="{kind}">
<main>
{body}</main>
</body>
</html>
"""


def _solution(part: Part, digits: int) -> str:
    results = "; ".join(f"{n}: {show(v, digits)}" for n, v in part.answers.items())
    answer = f'<p class="answer">{typeset_inline(results)}</p>'
    return f'<div class="working">{typeset(part.working)}{answer}</div>'


def _section(number: int, problem: Problem, solved: bool) -> str:
    parts = "".join(
        f'<li><span class="marks">[{marks(part.marks)}]</span>{typeset(part.question)}'
        f"{_solution(part, problem.digits) if solved else ''}</li>\n"
        for part in problem.parts
    )
    return (
        f"<section><h2>{number}. {problem.title} "
        f"<small>chapter {problem.chapter}, {marks(problem.marks)}</small></h2>\n"
        f'{typeset(problem.statement)}<ol type="a">{parts}</ol></section>\n'
    )


def _pages(versions: Sequence[Version], name: str, opening: str, solved: bool) -> str:
    body = style = ""
    for i, version in enumerate(versions):
        title = f"{name}, version {version.label}"
        # A named page for each version puts its label on every piece of paper.
        style += f'@page v{i} {{ @bottom-left {{ content: "{title}"; }} }}\n'
        sections = (_section(n, p, solved) for n, p in enumerate(version.problems, 1))
        body += (
            f'<article style="page: v{i}">\n'
            f"<h1>{title} <small>Total: {marks(version.marks)}</small></h1>\n"
            f"{opening}{''.join(sections)}</article>\n"
        )
    title = title if len(versions) == 1 else f"{name}, all versions"
    return document(title, "key" if solved else "sheet", body, style)


def sheets(versions: Sequence[Version]) -> str:
    """Return one file of sheets, each starting on a new page."""
    opening = f'<p>Name: <span class="blank"></span></p>{typeset(FOR_STUDENTS)}'
    return _pages(versions, "Problem sheet", opening, solved=False)


def origin(command: str) -> str:
    """Say how the sheets were made. This is for the instructor's files only."""
    return typeset(
        "Keep this command from students: it makes the same sheets and keys again."
        f"\n\n`{command}`"
    )


def keys(versions: Sequence[Version], command: str) -> str:
    """Return one file of worked keys, each starting on a new page."""
    return _pages(versions, "Key", typeset(FOR_MARKERS) + origin(command), solved=True)
