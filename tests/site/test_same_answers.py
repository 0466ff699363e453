"""In the browser, with 32-bit integers and no BLAS, the kit answers as it does here."""

import inspect
import json

import numpy as np
import pytest

from coursekit import neighbors, networks
from tests.site import portable
from tests.site.answering import Box, exercise_pages, first_page_with_exercises
from tests.site.browsing import visit, watch
from tests.site.handlers import WithoutMath

HANDLER = WithoutMath
SOURCE = inspect.getsource(portable)


@pytest.fixture(scope="module")
def box(browser, site):
    address = first_page_with_exercises()
    with browser.new_page() as page:
        faults = watch(page, site)
        visit(page, f"{site}/{address}")
        yield Box(page, exercise_pages()[address][0])
    assert faults == []


def test_every_search_and_estimator_is_used():
    kinds = set()
    for part in neighbors, networks:
        for name in part.__all__:
            kind = getattr(part, name)
            if hasattr(kind, "fit") or hasattr(kind, "query"):
                kinds.add(kind.__name__)
    assert kinds
    assert {name for name in kinds if f".{name}" not in SOURCE} == set()


def test_python_and_numpy_come_compiled_and_the_kit_as_source(box):
    code = """import ast, inspect, coursekit.neighbors as kit
print(ast.__file__[-4:], np.random.__file__[-4:], np.mean.__doc__.split()[0])
print(inspect.getsource(kit.vote))"""
    assert box.check(code).startswith(".pyc .pyc Compute\ndef vote(")


def test_the_browser_gives_the_native_answers(box):
    # The page would cut an output of this length.
    shown = box.check(f"{SOURCE}\nimport js\njs.results = results()")
    assert "Traceback" not in shown
    there = json.loads(box.page.workers[0].evaluate("results"))
    here = json.loads(portable.results())
    assert there.keys() == here.keys() and ["no error"] not in here.values()

    def same(a, b):
        if np.asarray(a).dtype.kind == "f":
            return np.allclose(a, b, rtol=1e-6, atol=1e-9)
        return a == b

    assert [name for name in here if not all(map(same, here[name], there[name]))] == []
