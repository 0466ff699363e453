"""Which pages this edition has. A test about a page that it lacks is skipped."""

import pytest

from tools.contents import (
    CONTENTS,
    left_out_pages,
    listed_notebooks,
    listed_pages,
    page_name,
)
from tools.notebooks import ROOT

PAGES = listed_pages()
NOTEBOOKS = listed_notebooks()
# A page that does not exist at all is not among them, so its tests fail.
LEFT_OUT = {page_name(page) for page in left_out_pages()} - set(map(page_name, PAGES))


def is_left_out(page):
    """Take a page's source, or its address from the site's root."""
    return page_name(ROOT / page) in LEFT_OUT


def require(*pages):
    """Skip the test, or the module that is being imported, if a page is left out."""
    for page in filter(is_left_out, pages):
        reason = f"{CONTENTS} leaves out {page_name(ROOT / page)}."
        pytest.skip(reason, allow_module_level=True)
