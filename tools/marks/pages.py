"""A student's feedback, and the class's summary. Each is one file of HTML."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from tools.marks.grading import Assignment, Row
from tools.templating import templates_beside

MOST_SLIPS = 3


@dataclass
class Tally:
    """How the class did in one exercise."""

    number: str
    title: str
    outcomes: Counter[str]
    slips: list[tuple[str, int]]

    @property
    def marked(self) -> int:
        return self.outcomes.total()

    def percent(self, outcome: str) -> float:
        return 100 * self.outcomes[outcome] / self.marked if self.marked else 0


def _with_code(words: str) -> Markup:
    """Set what stands between backticks as code."""
    parts = [escape(part) for part in words.split("`")]
    parts[1::2] = [Markup("<code>{}</code>").format(part) for part in parts[1::2]]
    return Markup().join(parts)


TEMPLATES = templates_beside(__file__)
TEMPLATES.filters.update(with_code=_with_code, points="{:g}".format)


def tally(assignment: Assignment, number: str, rows: Sequence[Row]) -> Tally:
    results = [row.results[number] for row in rows]
    marked = [result for result in results if result.points is not None]
    slips = Counter(slip for result in marked for slip in result.slips)
    return Tally(
        number=number,
        title=assignment.tasks[number]["title"],
        outcomes=Counter(result.outcome for result in marked),
        slips=slips.most_common(MOST_SLIPS),
    )


def summary(assignment: Assignment, rows: Sequence[Row]) -> str:
    """Return a page to show in the lecture. It names no student."""
    tallies = [tally(assignment, number, rows) for number in assignment.tasks]
    totals = [row.total for row in rows if row.total is not None]
    return TEMPLATES.get_template("summary.html").render(
        assignment=assignment, tallies=tallies, totals=totals, students=len(rows)
    )


def feedback(assignment: Assignment, row: Row) -> str:
    template = TEMPLATES.get_template("feedback.html")
    return template.render(assignment=assignment, row=row, handin=row.handin)
