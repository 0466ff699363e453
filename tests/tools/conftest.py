import shutil

import pytest

from tests.tools.marks.classroom import POINTS
from tools.homework.__main__ import main


@pytest.fixture(scope="session")
def first_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    main([*POINTS, "--name", "week1", "--output", str(folder)])
    return folder


@pytest.fixture
def course(first_course, tmp_path):
    """A course folder with the assignment week1, which a test may change."""
    return shutil.copytree(first_course, tmp_path / "course")
