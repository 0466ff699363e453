import zipfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def release():
    """What `record` took down from the first release."""
    with zipfile.ZipFile(Path(__file__).with_name("71cf287.zip")) as archive:
        yield archive
