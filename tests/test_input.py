"""Every public estimator and search treats its input in the same way."""

import copy
import inspect

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from coursekit import evaluation, neighbors, networks
from coursekit._base.estimator import Classifier, Estimator, Regressor
from coursekit.neighbors.search import Search

QUICK = {"hidden": (4,), "epochs": 40, "random_state": 0}
MODELS = {
    neighbors.KNNClassifier: {"k": 3},
    neighbors.KNNRegressor: {"k": 3},
    neighbors.MemoryRegressor: {"k": 6, "weighting": "tricube", "degree": 1},
    neighbors.KernelRegressor: {},
    neighbors.LocallyWeightedRegressor: {},
    networks.Perceptron: {"epochs": 20},
    networks.NetworkClassifier: QUICK,
    networks.NetworkRegressor: QUICK,
    networks.Autoencoder: QUICK,
    evaluation.Standardizer: {},
    neighbors.LinearSearch: {},
    neighbors.KDTree: {"leaf_size": 2},
    neighbors.AngularLSH: {"random_state": 0},
    neighbors.HammingLSH: {"random_state": 0},
}
CLASSIFIERS = [kind for kind in MODELS if issubclass(kind, Classifier)]
REGRESSORS = [kind for kind in MODELS if issubclass(kind, Regressor)]
ESTIMATORS = [kind for kind in MODELS if issubclass(kind, Estimator)]
SUPERVISED = CLASSIFIERS + REGRESSORS

BITS = np.array([[int(bit) for bit in f"{n:04b}"] for n in range(1, 16)], dtype=float)
Y = BITS[:, 0].copy()


def each(kinds):
    return pytest.mark.parametrize("kind", list(kinds), ids=lambda kind: kind.__name__)


def fit(kind, X=BITS, y=Y, **changes):
    options = MODELS[kind] | changes
    if issubclass(kind, Search):
        return kind(X, **options)
    return kind(**options).fit(X, y)


def use(model, Q=BITS):
    if isinstance(model, Search):
        return np.hstack(model.query(Q, 3))
    return model.predict(Q) if hasattr(model, "predict") else model.transform(Q)


def frame(X):
    return pd.DataFrame(X, columns=list("abcd"), index=range(len(X), 0, -1))


def test_no_public_class_is_left_out():
    public = {
        item
        for module in (neighbors, networks, evaluation)
        for item in map(vars(module).get, module.__all__)
        if inspect.isclass(item) and issubclass(item, Estimator | Search)
    }
    # The first is only a base. The second takes ±1, and is tested at the end.
    assert public - set(MODELS) == {networks.NetworkEstimator, networks.Hopfield}


@each(MODELS)
@pytest.mark.parametrize(
    "convert",
    [np.ndarray.tolist, frame, np.asfortranarray, np.bool_, np.int8, np.float32],
)
def test_the_type_of_the_data_makes_no_difference(kind, convert):
    assert_array_equal(use(fit(kind, convert(BITS)), convert(BITS)), use(fit(kind)))


@each(MODELS)
def test_uint8_does_not_wrap_around(kind):
    X = BITS if kind is neighbors.HammingLSH else BITS * [250, 19, 3, 128]
    expected = use(fit(kind, X, 250 * Y), X)
    pixels, y = X.astype(np.uint8), (250 * Y).astype(np.uint8)
    assert_array_equal(use(fit(kind, pixels, y), pixels), expected)


@each(SUPERVISED)
@pytest.mark.parametrize(
    "y",
    [Y.tolist(), Y[:, None], Y > 0, pd.Series(Y, frame(BITS).index), pd.DataFrame(Y)],
    ids=["list", "column", "booleans", "series", "frame"],
)
def test_the_form_of_y_makes_no_difference(kind, y):
    model, plain = fit(kind, y=y), fit(kind)
    assert_array_equal(use(model), use(plain), strict=False)
    assert use(model).shape == (15,) and model.score(BITS, y) == plain.score(BITS, Y)


@each(CLASSIFIERS)
@pytest.mark.parametrize("names", [["ox", "zebra"], [-7, 30], [False, True]])
@pytest.mark.parametrize("holder", [list, pd.Series, pd.Categorical])
def test_labels_come_back_as_given(kind, names, holder):
    y = holder([names[int(label)] for label in Y])
    model = fit(kind, y=y)
    predicted = use(model).tolist()
    assert predicted == [names[int(label)] for label in use(fit(kind))]
    assert {type(label) for label in predicted} == {type(names[0])}
    assert model.classes_.tolist() == names and model.score(BITS, y) > 0.8


@each(MODELS)
def test_inputs_are_not_changed_and_later_edits_do_not_reach_the_model(kind):
    X, y, Q = BITS.copy(), Y.copy(), BITS.copy()
    model = fit(kind, X, y)
    answer = use(model, Q)
    assert (X == BITS).all() and (y == Y).all() and (Q == BITS).all()
    before = answer.copy()
    X[:], y[:], Q[:], answer[:] = 1, 1, 1, 9
    assert_array_equal(use(model), before)


@each(MODELS)
def test_a_flat_input_is_points_of_one_feature(kind):
    x = Y if kind is neighbors.HammingLSH else np.arange(-7.5, 7)
    assert_array_equal(use(fit(kind, x), x), use(fit(kind, x[:, None]), x[:, None]))


@each(kind for kind in MODELS if kind is not neighbors.HammingLSH)
@pytest.mark.parametrize("scale", [2.0**-166, 2.0**166], ids=["1e-50", "1e50"])
def test_tiny_and_huge_values_give_the_same_answers(kind, scale):
    answer, expected = use(fit(kind, scale * BITS), scale * BITS), use(fit(kind))
    if kind in (neighbors.LinearSearch, neighbors.KDTree):
        answer[:, :3] /= scale
    assert_allclose(answer, expected, atol=1e-6)


def spoiled(value):
    X = BITS.tolist()
    X[5][2] = value
    return X


@each(MODELS)
@pytest.mark.parametrize(
    "X, message",
    [
        (spoiled(np.nan), r"row 5, column 2 is missing \(NaN\). Drop the row"),
        (frame(spoiled(None)), "row 5, column 2 is missing"),
        (spoiled(np.inf), "row 5, column 2 is inf. Drop the row"),
        (spoiled(1e200), r"row 5, column 2 is 1e\+200.* Rescale"),
        (spoiled("red"), "row 5, column 2 is the text 'red'.* one_hot"),
        (BITS[:0], "has no rows"),
        ([*BITS[:14], [1]], "4 values in row 0 but 1 in row 14"),
        (BITS.reshape(15, 2, 2), r"shape \(15, 2, 2\).* Flatten"),
    ],
    ids=["nan", "none", "inf", "huge", "text", "empty", "ragged", "pictures"],
)
def test_bad_data_is_refused_when_stored_and_when_asked(kind, X, message):
    with pytest.raises(ValueError, match=message):
        fit(kind, X)
    model = fit(kind)
    with pytest.raises(ValueError, match=message):
        use(model, X)


@each(MODELS)
def test_the_wrong_number_of_features(kind):
    model = fit(kind)
    with pytest.raises(ValueError, match="has 3 features, but .*4"):
        use(model, BITS[:, :3])
    with pytest.raises(ValueError, match=r"is flat.*\.reshape\(1, -1\)"):
        use(model, BITS[0])


@each(SUPERVISED)
@pytest.mark.parametrize(
    "y, message",
    [
        (Y[:14], "X has 15 rows but y has 14"),
        ([*Y[:14], np.nan], "y at row 14 is .*(nan|NaN).* Drop the row"),
        (BITS, r"y has shape \(15, 4\)"),
        (None, "y is None"),
    ],
    ids=["short", "nan", "table", "none"],
)
def test_bad_y_is_refused_by_fit_and_by_score(kind, y, message):
    with pytest.raises(ValueError, match=message):
        fit(kind, y=y)
    model = fit(kind)
    with pytest.raises(ValueError, match=message):
        model.score(BITS, y)


@each(ESTIMATORS)
def test_a_model_is_unusable_before_fit_and_after_a_failed_one(kind):
    failed = fit(kind)
    with pytest.raises(ValueError):
        failed.fit(spoiled(np.nan), Y)
    for model in (kind(), failed):
        with pytest.raises(ValueError, match=f"{kind.__name__} is not fitted.* fit"):
            use(model)


@each(kind for kind in ESTIMATORS if kind is not evaluation.Standardizer)
def test_a_model_is_unusable_between_set_params_and_fit(kind):
    model = fit(kind)
    with pytest.raises(ValueError, match="again after set_params"):
        use(model.set_params(**model.get_params()))
    assert_array_equal(use(model.fit(BITS, Y)), use(fit(kind)))


@each(MODELS)
def test_columns_in_another_order_are_refused(kind):
    model = fit(kind, frame(BITS))
    with pytest.raises(ValueError, match="in another order"):
        use(model, frame(BITS)[list("badc")])


@pytest.mark.parametrize(
    "kind, name",
    [
        (kind, name)
        for kind in MODELS
        for name, parameter in inspect.signature(kind).parameters.items()
        if isinstance(parameter.default, str)
    ],
)
def test_an_unknown_option_is_named(kind, name):
    with pytest.raises(ValueError, match=f"{name}.*'nonsense'"):
        fit(kind, **{name: "nonsense"})


@each(k for k in MODELS if issubclass(k, Search) or "k" in MODELS[k])
@pytest.mark.parametrize("k", [0, -1, 2.5, 16])
def test_k_lies_between_1_and_n(kind, k):
    with pytest.raises(ValueError, match=f"k={k} "):
        if issubclass(kind, Search):
            fit(kind).query(BITS, k)
        else:
            kind(k=k).fit(BITS, Y)


@each(k for k in MODELS if "width" in inspect.signature(k).parameters)
@pytest.mark.parametrize("width", [0, -1, np.nan])
def test_a_width_is_above_zero(kind, width):
    with pytest.raises(ValueError, match="width"):
        fit(kind, width=width)


@pytest.mark.parametrize("convert", [np.ndarray.tolist, frame, np.int8, np.copy])
def test_hopfield_takes_any_type_and_keeps_its_hands_off(convert):
    signs = 2 * BITS - 1
    patterns, states = convert(signs[2:3]), convert(signs)
    originals = copy.deepcopy([patterns, states])
    recalled = networks.Hopfield().fit(patterns).recall(states, random_state=0)
    assert (np.abs(recalled @ signs[2]) == 4).all()
    assert all(map(np.array_equal, [patterns, states], originals))
