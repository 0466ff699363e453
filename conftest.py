"""Settings that every test and notebook run shares."""

import gc
import os
from pathlib import Path

import pytest

from tools.contents import left_out_pages

BROWSER_TESTS = Path(__file__).parent / "tests/site"

# Tests run side by side, one to a core; threads of their own would only compete.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Parsed pages and PDFs are millions of objects, which the collector keeps visiting.
gc.set_threshold(100_000)


def pytest_ignore_collect(collection_path):
    """Keep nbval from the notebooks that _toc.yml leaves out."""
    if collection_path.suffix == ".ipynb" and collection_path in left_out_pages():
        return True
    return None


def pytest_collectstart(collector):
    # Pictures and shown source are not committed; their text/plain is compared.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "text/markdown")


def pytest_configure(config):
    # xdist would start with the files that have the most tests, which are quick ones.
    config.option.loadscopereorder = False


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Run the long files first, so that the short ones let the workers end together."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}

    def rank(item):
        if item.path.parent == BROWSER_TESTS:
            return 0
        if item.path in slow_files:
            return 1
        if item.path.suffix == ".ipynb":
            return 2
        return 3

    items.sort(key=rank)
