"""nbgrader's settings for the book's homework. nbgrader runs this file."""

from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from nbgrader.converters import Autograde
from nbgrader.preprocessors import DeduplicateIds, Execute
from nbgrader.utils import is_grade

c = get_config()  # type: ignore[name-defined]  # noqa: F821

# Each answer cell has its own starter, so nothing takes the solution's place.
c.ClearSolutions.code_stub = {"python": ""}

# A backup of an assignment has its solutions, and nbgrader would release it as it is.
c.CourseDirectory.ignore.extend(["*.ipynb?*", "*.bak", "*~"])

# The seconds that one cell may run. A hidden test stops a student's code earlier.
c.Execute.timeout = 300


class ExecuteTestsApart(Execute):  # type: ignore[misc]
    """Run the book's hidden tests in a kernel that no student's code has touched."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        marker = f"keys/{resources['nbgrader']['assignment']}/mark.py"
        tests = [cell for cell in nb.cells if is_grade(cell) and marker in cell.source]
        others = [cell for cell in nb.cells if cell not in tests]
        for cell in tests:
            cell.metadata.tags = []  # a test that is tagged to be skipped would pass
        if tests:
            self._run(tests, nb, resources)
        # The rest runs only for tests of another kind, which need the student's cells.
        if not tests or any(is_grade(cell) for cell in others):
            self._run(others, nb, resources)
        return nb, resources

    def _run(self, cells: list[NotebookNode], nb: NotebookNode, resources: Any) -> None:
        part = new_notebook(metadata=nb.metadata)
        part.cells = cells
        super().preprocess(part, resources)


# If one student has copied a cell, nbgrader 0.9.6 leaves empty metadata on the copy,
# takes that for an old format, and stops marking the whole class.
def mend_copied_cells(nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
    for cell in nb.cells:
        if cell.metadata.get("nbgrader") == {}:
            del cell.metadata["nbgrader"]
    return nb, resources


sanitizing = Autograde.sanitize_preprocessors.default()
sanitizing.insert(sanitizing.index(DeduplicateIds) + 1, mend_copied_cells)
c.Autograde.sanitize_preprocessors = sanitizing

grading = Autograde.autograde_preprocessors.default()
grading[grading.index(Execute)] = ExecuteTestsApart
c.Autograde.autograde_preprocessors = grading
