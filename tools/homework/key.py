"""An assignment's key: the kit, answers and marker of the day on which it was set.

It lies in the course's folder `keys`, from which nbgrader releases nothing.
"""

import io
import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from coursekit.exercises.catalog import FOLDER, PACKAGE
from tools.homework.assignment import Task
from tools.templating import templates_beside

MARKER = Path(__file__).with_name("marker")
TASKS = "tasks.json"


def key_files(name: str, tasks: Mapping[str, Task], wheel: bytes) -> dict[str, bytes]:
    """Return the key's files. `wheel` is the students' kit, which has no answers."""
    launcher = templates_beside(__file__).get_template("mark.py.jinja")
    files = {
        "mark.py": launcher.render(name=name).encode(),
        TASKS: json.dumps(tasks, indent=1).encode(),
    }
    # The checker takes what lies in a folder of this name for a library's code.
    with ZipFile(io.BytesIO(wheel)) as archive:
        for member in archive.namelist():
            files[f"site-packages/{member}"] = archive.read(member)
    for path in MARKER.glob("*.py"):
        files[f"site-packages/marker/{path.name}"] = path.read_bytes()
    for path in FOLDER.glob("[!.]*.py"):
        files[f"answers/{PACKAGE}/{path.name}"] = path.read_bytes()
    return files


def read_tasks(key: Path) -> dict[str, Task]:
    return json.loads((key / TASKS).read_bytes())


def mark(key: Path, number: str, notebook: Path) -> dict[str, Any]:
    """Mark one exercise, as its hidden test does."""
    command = [sys.executable, "-I", str(key / "mark.py"), number, str(notebook)]
    done = subprocess.run(command, capture_output=True)
    if done.returncode != 0:
        return {
            "outcome": "not marked",
            "verdict": done.stderr.decode(errors="replace"),
        }
    return json.loads(done.stdout)
