"""In the browser, with 32-bit integers and no BLAS, the kit answers as it does here."""

import inspect
import json

import numpy as np

from coursekit import neighbors, networks
from tests.site import portable
from tests.site.answering import CHAPTER_1, Box

SOURCE = inspect.getsource(portable)


def test_every_search_and_estimator_is_used():
    found = [
        getattr(part, name) for part in (neighbors, networks) for name in part.__all__
    ]
    kinds = {
        kind.__name__
        for kind in found
        if hasattr(kind, "fit") or hasattr(kind, "query")
    }
    assert kinds and not {name for name in kinds if f".{name}" not in SOURCE}


def test_the_browser_gives_the_native_answers(new_page):
    page = new_page(CHAPTER_1)
    # The page would cut an output of this length.
    shown = Box(page).check(f"{SOURCE}\nimport js\njs.results = results()")
    assert "Traceback" not in shown
    there = json.loads(page.workers[0].evaluate("results"))
    here = json.loads(portable.results())
    assert there.keys() == here.keys() and ["no error"] not in here.values()

    def same(a, b):
        if np.asarray(a).dtype.kind == "f":
            return np.allclose(a, b, rtol=1e-6, atol=1e-9)
        return a == b

    assert [name for name in here if not all(map(same, here[name], there[name]))] == []
