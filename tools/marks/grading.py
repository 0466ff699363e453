"""Have nbgrader mark one hand-in, and read what it found."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from nbgrader.api import Gradebook, MissingEntry
from nbgrader.converters import Autograde
from nbgrader.coursedir import CourseDirectory

from tools.homework.assignment import Task
from tools.homework.course import Failure, convert, settings
from tools.homework.key import TASKS, read_tasks
from tools.homework.marker.sections import label
from tools.marks.collection import FOLDER, folder_of, identifier
from tools.marks.handins import HandIn
from tools.notebooks import private_sockets, read

STAMP = "marked"  # a digest of the answers and the key of the last full marking


@dataclass
class Result:
    """Of one exercise. Without `points` it was not marked, and `verdict` says why."""

    points: float | None
    outcome: str = "not marked"
    verdict: str = ""
    slips: list[str] = field(default_factory=list)
    by_hand: bool = False  # the points were changed in nbgrader's gradebook


@dataclass
class Row:
    handin: HandIn
    results: dict[str, Result]

    @property
    def total(self) -> float | None:
        points = [result.points for result in self.results.values()]
        return None if None in points else sum(filter(None, points))


def _gradebook(course: Path, name: str) -> Gradebook:
    folders = CourseDirectory(config=settings(course, name))
    return Gradebook(folders.db_url, folders.course_id)


def _grade_id(cell: NotebookNode) -> str:
    return cell.metadata.get("nbgrader", {}).get("grade_id", "")


def _result(test: NotebookNode, points: float) -> Result:
    """nbgrader gives 0 for any error. That is a mark only if there is a verdict."""
    for output in test.outputs:
        if "application/json" in output.get("data", {}):
            return Result(points, **output.data["application/json"])
    errors = [f"{out.ename}: {out.evalue}" for out in test.outputs if "ename" in out]
    last_line = "".join(errors).strip().rpartition("\n")[2]
    return Result(None, verdict=f"The marker failed. {last_line}")


class Assignment:
    def __init__(self, course: Path, name: str) -> None:
        self.course = course.resolve()
        self.name = name
        key = self.course / "keys" / name
        self.source = self.course / "source" / name / f"{name}.ipynb"
        if not (key / TASKS).is_file() or not self.source.is_file():
            known = [path.parent.name for path in course.glob(f"keys/*/{TASKS}")]
            raise Failure(
                f"{course} has no assignment {name!r} with its key. It has: "
                f"{', '.join(sorted(known)) or 'none'}. Make it with `make homework`."
            )
        self.tasks: dict[str, Task] = read_tasks(key)
        self.points = self._points()
        contents = hashlib.sha256(self.source.read_bytes())
        for path in sorted(key.rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                contents.update(path.read_bytes())
        self.digest = contents.hexdigest()

    def _points(self) -> dict[str, float]:
        try:
            with _gradebook(self.course, self.name) as book:
                cells = book.find_notebook(self.name, self.name).grade_cells
                worth = {cell.name: cell.max_score for cell in cells}
        except MissingEntry:
            raise Failure(
                f"{self.name} is not released. Run `make homework`."
            ) from None
        if worth.keys() != {label("test", number) for number in self.tasks}:
            raise Failure(
                f"{self.source} has other marked cells than `make homework` wrote. "
                "Mark it with nbgrader's own commands."
            )
        return {number: worth[label("test", number)] for number in self.tasks}

    def _notebook(self, handin: HandIn) -> NotebookNode:
        """Return our own notebook, with nothing of the student's but the code."""
        notebook = read(self.source)
        numbers = {label("answer", number): number for number in self.tasks}
        cells = []
        for cell in notebook.cells:
            cells.append(cell)
            if number := numbers.get(_grade_id(cell)):
                untouched = [self.tasks[number]["starter"]]
                cell.source, *more = handin.answers.get(number, untouched)
                cells += [new_code_cell(source) for source in more]
        notebook.cells = cells
        return notebook

    def _autograde(self, handin: HandIn) -> None:
        folder = folder_of(self.course, self.name, handin.student)
        nbformat.write(self._notebook(handin), folder / self.source.name)
        config = settings(self.course, self.name)
        config.CourseDirectory.student_id = identifier(handin.student)
        config.CourseDirectory.submitted_directory = FOLDER
        config.CourseDirectory.ignore = ["*"]  # the hidden tests need no other file
        with private_sockets(config):
            convert(Autograde, config)

    def _results(self, student: str) -> dict[str, Result]:
        marked = self.course / "autograded" / student / self.name / self.source.name
        tests = {_grade_id(cell): cell for cell in read(marked).cells}
        results = {}
        with _gradebook(self.course, self.name) as book:
            for number in self.tasks:
                test = label("test", number)
                grade = book.find_grade(test, self.name, self.name, student)
                results[number] = _result(tests[test], grade.score)
                results[number].by_hand = grade.score != grade.auto_score
        return results

    def _unmarked(self, handin: HandIn) -> Row:
        return Row(handin, {number: Result(None) for number in self.tasks})

    def mark(self, handin: HandIn) -> Row:
        """Return a student's marks. Unchanged work is not run again."""
        if handin.reason:
            return self._unmarked(handin)
        stamp = folder_of(self.course, self.name, handin.student) / STAMP
        work = json.dumps([self.digest, handin.answers]).encode()
        digest = hashlib.sha256(work).digest()
        try:
            if not stamp.exists() or stamp.read_bytes() != digest:
                stamp.unlink(missing_ok=True)
                self._autograde(handin)
            row = Row(handin, self._results(identifier(handin.student)))
        except (Failure, MissingEntry, OSError) as failure:
            stamp.unlink(missing_ok=True)
            handin.reason = f"nbgrader failed; the next run tries again. {failure}"
            return self._unmarked(handin)
        if row.total is not None:
            stamp.write_bytes(digest)
        return row
