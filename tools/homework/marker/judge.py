"""Mark one exercise of one notebook, by the assignment's own answers."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from coursekit.exercises import find
from coursekit.exercises.kinds import CORRECT, NOT_ATTEMPTED, Function
from coursekit.exercises.values import HOW_TO_REVEAL
from coursekit.exercises.wording import not_right

from .process import Stopped, students_process
from .sections import attempted, sections
from .slips import slips_in

LONGEST_VERDICT = 3000  # characters; it quotes the student's values


def _verdict(task: dict[str, Any], cells: list[str]) -> str:
    """Return the verdict on the last answer that the cells give."""
    exercise = find(task["number"])
    forbidden = []
    if isinstance(exercise, Function):  # calls can be watched only where they happen
        forbidden = list(exercise.forbidden)
        exercise = replace(exercise, forbidden=())
    verdicts: list[str] = []
    faults: list[Exception] = []

    def submit(answer: object) -> None:
        verdicts.append("")  # should this answer never return, no earlier one counts
        try:
            verdicts[-1] = exercise.verdict(answer)
        except Exception as fault:  # its words are not for the student's process
            faults.append(fault)
        if verdicts[-1] == NOT_ATTEMPTED:
            verdicts.pop()

    try:
        with students_process(task["seconds"], task["gigabytes"]) as run:
            errors = run(task | {"forbidden": forbidden}, cells, submit)
        mishaps = [f"A cell {error}" for error in errors[:3]]
    except Stopped as stopped:
        mishaps = [str(stopped)]
    verdict = verdicts[-1] if verdicts else ""
    if faults and not verdict:
        raise faults[-1]
    if verdict == CORRECT:
        return verdict
    if not verdict:
        missing = f"There is no answer in `{task['name']}`."
        return not_right(*(mishaps or [missing]))
    return "\n  ".join([verdict.removesuffix(f"\n  {HOW_TO_REVEAL}"), *mishaps])


def mark(task: dict[str, Any], cells: list[str]) -> dict[str, Any]:
    """Return an exercise's outcome, its verdict, and the slips that were made."""
    if not attempted(cells, task["starter"]):
        return {"outcome": "not attempted", "verdict": "not attempted.", "slips": []}
    verdict = _verdict(task, [cell for cell in cells if cell != task["setup"]])
    if verdict == CORRECT:
        return {"outcome": "right", "verdict": verdict, "slips": []}
    verdict = verdict[:LONGEST_VERDICT].encode(errors="replace").decode()
    slips = slips_in(verdict, find(task["number"]))
    return {"outcome": "wrong", "verdict": verdict, "slips": slips}


def main(key: Path, number: str, notebook: str) -> None:
    tasks = json.loads((key / "tasks.json").read_bytes())
    cells = sections(json.loads(Path(notebook).read_bytes())).get(number, [])
    print(json.dumps(mark(tasks[number], cells)))
