"""A course's folder, and nbgrader set up for it."""

import glob
import logging
import os
import sys
import warnings
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.utils import rmtree
from traitlets.config.loader import Config, PyFileConfigLoader

from tools.notebooks import ONE_THREAD, ROOT

CONFIG = Path(__file__).with_name("nbgrader_config.py")


class Failure(Exception):
    """A step cannot be done. The message tells the instructor why."""


class Errors(logging.Handler):
    """nbgrader logs what went wrong, and raises only "see above"."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.causes: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.getMessage().startswith("Traceback"):
            self.causes.append(record.getMessage().strip().splitlines()[-1])


def add_course_option(parser: ArgumentParser, flag: str) -> None:
    parser.add_argument(
        flag,
        dest="course",
        type=Path,
        default=ROOT / "handouts/course",
        metavar="FOLDER",
        help="the course folder; default: handouts/course",
    )


def settings(course: Path, name: str) -> Config:
    """Return the course's own settings, and over them those that the homework needs."""
    config = Config()
    for file in (course / CONFIG.name, CONFIG):
        if file.exists():
            config.merge(PyFileConfigLoader(file.name, str(file.parent)).load_config())
    config.CourseDirectory.root = str(course.resolve())
    config.CourseDirectory.assignment_id = name
    config.CourseDirectory.notebook_id = name
    config.BaseConverter.force = True
    return config


def convert(converter: Any, config: Config) -> None:
    """Run one of nbgrader's steps, quietly."""
    # nbgrader runs alembic by name.
    programs = str(Path(sys.executable).parent)
    if not os.environ["PATH"].startswith(programs):
        os.environ["PATH"] = programs + os.pathsep + os.environ["PATH"]
    os.environ.update(ONE_THREAD)
    errors = Errors()
    log = logging.Logger("nbgrader")
    log.addHandler(errors)
    try:
        # nbgrader's use of its database draws warnings that nobody here can act on.
        with warnings.catch_warnings(action="ignore"):
            converter(CourseDirectory(config=config), config=config, log=log).start()
    except Exception as error:
        raise Failure(errors.causes[0] if errors.causes else str(error)) from error


def release(course: Path, name: str, left_out: list[str]) -> None:
    """Make the students' copy of an assignment, without the files `left_out`."""
    config = settings(course, name)
    config.CourseDirectory.ignore = [glob.escape(file) for file in left_out]
    if (course / "release" / name).exists():
        rmtree(course / "release" / name)
    convert(GenerateAssignment, config)
