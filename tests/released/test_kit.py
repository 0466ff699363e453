"""A release's documented names, programs and pickles give what they gave then."""

import pickle
from pkgutil import resolve_name

import numpy as np
import pytest

from tests.released import programs, record
from tests.released.records import LATEST, recorded
from tests.released.removed import MOVED, REMOVED
from tools.notebooks import ROOT

FIRST_EDITION_IMPORTS = set(recorded("imports.json", "71cf287"))


def assert_same(now, then):
    if isinstance(then, dict):
        for name in then:
            assert_same(now[name], then[name])
    elif np.asarray(then).dtype.kind == "f":
        np.testing.assert_allclose(now, then, rtol=1e-6, atol=1e-9)
    else:
        np.testing.assert_array_equal(now, then)


def test_every_name_is_importable_with_the_same_arguments():
    for name, then in recorded("names.json").items():
        if name not in REMOVED:
            assert record.arguments(resolve_name(name))[: len(then)] == then, name


@pytest.mark.parametrize("name", sorted(REMOVED))
def test_a_removed_name_was_documented_and_is_gone(name):
    assert name in recorded("names.json")
    with pytest.raises(AttributeError):
        resolve_name(name)


@pytest.mark.parametrize("release", ["71cf287", LATEST])
@pytest.mark.parametrize("name", programs.MODELS)
def test_a_stored_model_answers_the_same(name, release):
    stored, answers = recorded("models.pickle", release)[name]
    assert answers
    assert_same(programs.use(pickle.loads(stored)), answers)


@pytest.mark.parametrize("name", programs.MODELS)
def test_a_new_model_answers_the_same(name):
    _, answers = recorded("models.pickle")[name]
    assert_same(programs.use(programs.MODELS[name]()), answers)


@pytest.mark.parametrize("name", programs.CALLS)
def test_a_call_gives_the_same_result(name):
    assert_same(programs.CALLS[name](), recorded("results.pickle")[name])


@pytest.mark.parametrize("name", sorted(FIRST_EDITION_IMPORTS - REMOVED))
def test_an_import_in_a_first_edition_notebook_works_after_its_upgrade_step(name):
    module, _, imported = MOVED.get(name, name).rpartition(".")
    namespace = {}
    exec(f"from {module} import {imported}", namespace)
    assert imported in namespace


@pytest.mark.parametrize("name", sorted([*MOVED, *REMOVED]))
def test_the_changelog_has_a_step_for_each_name_that_went(name):
    assert f"`{name.rpartition('.')[2]}`" in (ROOT / "CHANGELOG.md").read_text("utf-8")
