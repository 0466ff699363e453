import pytest

from coursekit.tables import read_table
from tests.tables.files import NOMINAL, NUMERIC


@pytest.fixture
def read(tmp_path):
    """Save text or bytes, and read the file."""

    def read(content, numeric=NUMERIC, nominal=NOMINAL, **options):
        path = tmp_path / "mine.csv"
        path.write_bytes(
            content.encode("utf-8") if isinstance(content, str) else content
        )
        return read_table(path, numeric, nominal, **options)

    return read
