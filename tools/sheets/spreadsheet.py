"""The answers of all versions in one table, for a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from tools.sheets.answers import Answer
from tools.sheets.problem import Version

WITHOUT_TEX = str.maketrans("", "", "$\\{}")


def _headings(version: Version) -> list[str]:
    headings = ["version"]
    for number, problem in enumerate(version.problems, 1):
        for letter, part in zip(ascii_lowercase, problem.parts):
            for name in part.answers:
                headings.append(f"{number}{letter} {name.translate(WITHOUT_TEX)}")
    return headings


def _cell(answer: Answer[Any]) -> str:
    value = answer.value
    text = answer.shown.replace("−", "-").translate(WITHOUT_TEX)
    is_written_list = isinstance(value, str) and "," in value
    if isinstance(value, list) or is_written_list:
        # Without brackets, a spreadsheet could take a list for a formula or a date.
        return f"[{text}]"
    return text


def _row(version: Version) -> list[str]:
    row = [version.label]
    for problem in version.problems:
        row += [_cell(answer) for answer in problem.answers]
    return row


def answers_csv(versions: Sequence[Version]) -> str:
    """Return a row for each version, with a column for each answer."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_headings(versions[0]))
    writer.writerows(_row(version) for version in versions)
    return text.getvalue()
