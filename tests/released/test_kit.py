"""Programs and pickles from the first release give what they gave then."""

import json
import pickle
from pkgutil import resolve_name

import numpy as np
import pytest

from tests.released import programs, record


def assert_same(now, then):
    if isinstance(then, dict):
        for name in then:
            assert_same(now[name], then[name])
    elif np.asarray(then).dtype.kind == "f":
        np.testing.assert_allclose(now, then, rtol=1e-6, atol=1e-9)
    else:
        np.testing.assert_array_equal(now, then)


def test_every_name_is_importable_with_the_same_arguments(release):
    for name, then in json.loads(release.read("signatures.json")).items():
        assert record.arguments(resolve_name(name))[: len(then)] == then, name


@pytest.mark.parametrize("name", programs.MODELS)
def test_a_stored_model_answers_the_same_and_so_does_a_new_one(release, name):
    stored, answers = pickle.loads(release.read("models.pickle"))[name]
    assert answers
    assert_same(programs.use(pickle.loads(stored)), answers)
    assert_same(programs.use(programs.MODELS[name]()), answers)


@pytest.mark.parametrize("name", programs.CALLS)
def test_a_call_gives_the_same_result(release, name):
    results = pickle.loads(release.read("results.pickle"))
    assert_same(programs.CALLS[name](), results[name])
