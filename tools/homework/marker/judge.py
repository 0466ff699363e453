"""Mark one exercise of one notebook, by the assignment's own answers."""

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from coursekit.exercises import find
from coursekit.exercises.kinds import CORRECT, NOT_ATTEMPTED, Exercise, Function
from coursekit.exercises.values import HOW_TO_REVEAL
from coursekit.exercises.wording import not_right

from . import values
from .process import Stopped, students_process
from .sections import SETUP, attempted, sections
from .slips import slips_in

LONGEST_VERDICT = 3000  # characters; it quotes the student's values
# Calls can be watched only in the student's process, where code could blind the watch.
TAMPERING = re.compile(r"\b(setprofile|Watched|forbidden_call)\b")


@dataclass
class Judge:
    """Judges each answer that the student's code passes to `check`."""

    exercise: Exercise
    verdicts: list[str] = field(default_factory=list)
    fault: Exception | None = None

    @property
    def last(self) -> str:
        return self.verdicts[-1] if self.verdicts else ""

    def submit(self, answer: object) -> None:
        self.verdicts.append("")  # if this answer never returns, no earlier one counts
        try:
            self.verdicts[-1] = self.exercise.verdict(answer)
        except Exception as fault:  # its words are not for the student's process
            self.fault = fault
        if self.last == NOT_ATTEMPTED:
            self.verdicts.pop()


def _run_cells(
    run: values.Function, task: dict[str, Any], cells: list[str], judge: Judge
) -> list[str]:
    """Run the set-up and then the student's cells. Return their errors."""
    if error := run(task["setup"]):
        raise RuntimeError(f"The set-up {error}")
    for cell in filter(SETUP.search, cells):
        if cell != task["setup"]:
            run(cell)  # it may import more
            run(task["setup"].replace("%reset -f", ""))  # ours may be a corrected one
    others = [cell for cell in cells if not SETUP.search(cell)]
    errors = [run(cell) for cell in others]
    lacks_name = any("raised NameError" in words for words in [*errors, judge.last])
    if lacks_name and judge.last != CORRECT:
        errors = [run(cell) for cell in others]  # a helper may stand below its use
    if not judge.verdicts:
        run(f"from examples import check\ncheck({task['number']!r}, {task['name']})")
    return [f"A cell {error}" for error in errors if error][:3]


def _verdict(task: dict[str, Any], cells: list[str]) -> str:
    """Return the verdict on the last answer that the cells check."""
    exercise = find(task["number"])
    forbidden = []
    if isinstance(exercise, Function):
        forbidden = list(exercise.forbidden)
        exercise = replace(exercise, forbidden=())
    if forbidden and any(map(TAMPERING.search, cells)):
        return not_right("The code interferes with the check for forbidden calls.")
    judge = Judge(exercise)
    try:
        with students_process(task["seconds"], task["gigabytes"]) as begin:
            run = begin(task["number"], forbidden, judge.submit)
            mishaps = _run_cells(run, task, cells, judge)
    except Stopped as stopped:
        mishaps = [str(stopped)]
    if judge.last == CORRECT:
        return CORRECT
    if judge.last:
        return "\n  ".join([judge.last.removesuffix(f"\n  {HOW_TO_REVEAL}"), *mishaps])
    if judge.fault:
        raise judge.fault
    return not_right(*(mishaps or [f"There is no answer in `{task['name']}`."]))


def mark(task: dict[str, Any], cells: list[str]) -> dict[str, Any]:
    """Return an exercise's outcome, its verdict, and the slips that were made."""
    if not attempted(cells, task["starter"]):
        return {"outcome": "not attempted", "verdict": "not attempted.", "slips": []}
    verdict = _verdict(task, cells)
    if verdict == CORRECT:
        return {"outcome": "right", "verdict": verdict, "slips": []}
    verdict = verdict[:LONGEST_VERDICT].encode(errors="replace").decode()
    slips = slips_in(verdict, find(task["number"]))
    return {"outcome": "wrong", "verdict": verdict, "slips": slips}


def main(key: Path, number: str, notebook: str) -> None:
    tasks = json.loads((key / "tasks.json").read_bytes())
    cells = sections(json.loads(Path(notebook).read_bytes())).get(number, [])
    print(json.dumps(mark(tasks[number], cells)))
