"""An option is obeyed or refused, never ignored."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from coursekit.neighbors import (
    KernelRegressor,
    KNNClassifier,
    KNNRegressor,
    LocallyWeightedRegressor,
    MemoryRegressor,
    condense,
)
from coursekit.networks import Autoencoder, Hopfield, NetworkClassifier, Perceptron

X, Q = np.random.default_rng(0).random((2, 40, 2))
Y = (np.sin(9 * X).sum(axis=1) > 0).astype(float)


@pytest.mark.parametrize(
    ("model", "name", "value"),
    [
        (KernelRegressor(1), "width", 20),
        (KernelRegressor(1), "width", "auto"),
        (KernelRegressor([1, 2]), "width", 0.1),
        (KernelRegressor(1), "metric", "manhattan"),
        (LocallyWeightedRegressor(), "degree", 2),
        (MemoryRegressor(weighting="tricube", width=[1, 2]), "weighting", "gaussian"),
        (KNNRegressor(), "k", 5),
        (KNNClassifier(), "k", 9),
        (KNNClassifier(2), "ties", "nearest"),
    ],
    ids=repr,
)
def test_a_parameter_assigned_after_fit_gives_the_new_values_answers(
    model, name, value
):
    before = model.fit(X, Y).predict(Q)
    setattr(model, name, value)
    after = pickle.loads(pickle.dumps(model)).predict(Q)
    assert_array_equal(after, type(model)(**model.get_params()).fit(X, Y).predict(Q))
    assert (after != before).any()


@pytest.mark.parametrize(
    ("model", "name", "value", "method"),
    [
        (KNNClassifier(), "metric", "manhattan", "predict"),
        (Perceptron(), "rule", "threshold", "predict_proba"),
        (NetworkClassifier(epochs=0), "hidden", 3, "predict"),
        (Autoencoder(epochs=0), "code_size", 1, "encode"),
        (Hopfield(), "rule", "projection", "energy"),
    ],
    ids=repr,
)
def test_or_else_an_error_that_says_to_fit_again(model, name, value, method):
    signs = np.sign(X - 0.5)
    setattr(model.fit(signs, Y), name, value)
    for _ in range(2):
        with pytest.raises(ValueError, match=f"its {name} changed. Call fit again"):
            getattr(model, method)(signs)
    assert len(getattr(model.fit(signs, Y), method)(signs)) == len(X)


@pytest.mark.parametrize("model", [KNNClassifier(), KNNRegressor()], ids=repr)
def test_a_bad_value_assigned_after_fit_is_refused_until_it_is_mended(model):
    expected = model.fit(X, Y).predict(Q)
    model.k = 99
    for _ in range(2):
        with pytest.raises(ValueError, match="k=99"):
            model.predict(Q)
    model.k = 1
    assert_array_equal(model.predict(Q), expected)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: MemoryRegressor(width=1).fit(X, Y),
            "no effect on uniform weights",
        ),
        (lambda: MemoryRegressor(search="kdtree").fit(X, Y), "no effect with k=None"),
        (lambda: condense(X, Y, random_state=0), "Pass shuffle=True"),
    ],
)
def test_an_option_without_effect_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_an_assignment_that_changes_no_answer_needs_no_new_fit():
    model = NetworkClassifier(epochs=0, hidden=[3]).fit(X, Y)
    expected = model.predict_proba(Q)
    model.progress, model.hidden, model.momentum = True, [3], 0.1
    model.momentum = 0.9
    assert_array_equal(model.predict_proba(Q), expected)


def test_an_option_that_a_preset_fixes_is_checked_too():
    model = KernelRegressor(1).fit(X, Y)
    model.k = 100
    with pytest.raises(ValueError, match="k=100"):
        model.predict(Q)


@pytest.mark.parametrize("width", [-1, "best"])
def test_a_bad_width_is_refused_even_where_it_would_have_no_effect(width):
    with pytest.raises(ValueError, match=f"width={width!r}"):
        MemoryRegressor(width=width).fit(X, Y)
