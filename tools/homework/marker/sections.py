"""Find the code that a student wrote for each exercise, in a notebook."""

import re
from typing import Any

LABEL = re.compile(r"(statement|setup|answer|test)-(\w+)-(\w+)")
SETUP = re.compile(r"^# Set-up for (\w+\.\w+)", re.MULTILINE)
CHECK = re.compile(r"^\s*check\(", re.MULTILINE)


def label(role: str, number: str) -> str:
    """Return the name by which nbgrader knows a cell."""
    return f"{role}-{number.replace('.', '-')}"


def _identify(cell: dict[str, Any], source: str) -> tuple[str, str]:
    """Return a cell's role and exercise. Some editors drop the cells' names."""
    name = cell.get("metadata", {}).get("nbgrader", {}).get("grade_id", "")
    if found := LABEL.fullmatch(name):
        return found[1], f"{found[2]}.{found[3]}"
    if found := SETUP.search(source):
        return "setup", found[1]
    return "", ""


def sections(notebook: dict[str, Any]) -> dict[str, list[str]]:
    """Return each exercise's code cells, from its set-up to the next exercise."""
    found: dict[str, list[str]] = {}
    current: list[str] = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"]).replace("\r\n", "\n")
        role, number = _identify(cell, source)
        # A copy of an answer cell keeps its name, wherever it is pasted.
        is_first_sign = role == "answer" and number not in found
        if role in ("statement", "setup") or is_first_sign:
            current = found.setdefault(number, [])
        is_solution = "solution" in cell.get("metadata", {}).get("tags", [])
        # Editors other than Jupyter let a student write in the test's cell.
        is_test = role == "test" and not CHECK.search(source)
        if cell["cell_type"] == "code" and not is_solution and not is_test:
            current.append(source)
    return found


def _code_lines(source: str) -> list[str]:
    lines = [line.rstrip() for line in source.splitlines()]
    return [line for line in lines if line and not line.startswith("#")]


def attempted(cells: list[str], starter: str) -> bool:
    """Say whether the cells hold any code besides the set-up and the starter."""
    theirs = [cell for cell in cells if CHECK.search(cell) or not SETUP.search(cell)]
    written = [_code_lines(cell) for cell in theirs]
    return any(lines and lines != _code_lines(starter) for lines in written)
