"""The kit's estimators inside scikit-learn's tools, and under its own checks."""

import pickle
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest
from sklearn import (
    base,
    config_context,
    metrics,
    model_selection,
    neighbors,
    preprocessing,
)
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_html_repr
from sklearn.utils.estimator_checks import parametrize_with_checks
from sklearn.utils.validation import check_is_fitted

import coursekit.neighbors
import coursekit.networks
from coursekit._base.arrays import as_matrix
from coursekit._base.estimator import Estimator
from coursekit.datasets import PENGUIN_FEATURES, load_penguins
from coursekit.evaluation import Standardizer, cross_validate, folds
from coursekit.neighbors import (
    KernelRegressor,
    KNNClassifier,
    KNNRegressor,
    LocallyWeightedRegressor,
    Mahalanobis,
    MemoryRegressor,
    Minkowski,
)
from coursekit.networks import (
    Autoencoder,
    Hopfield,
    NetworkClassifier,
    NetworkRegressor,
    Perceptron,
)

QUICK = {"hidden": 8, "epochs": 20, "random_state": 0}
PREDICTORS = [
    KNNClassifier(),
    KNNRegressor(),
    MemoryRegressor(weighting="distance"),
    KernelRegressor(),
    LocallyWeightedRegressor(2.0),
    Perceptron(),
    NetworkClassifier(**QUICK),
    NetworkRegressor(**QUICK),
]
TRANSFORMERS = [Standardizer(), Autoencoder(**QUICK)]
WITH_OBJECTS = [
    KNNClassifier(3, metric=Minkowski(3), search="kdtree"),
    KNNRegressor(3, metric=Mahalanobis(np.eye(4) + 1)),
    KernelRegressor(np.arange(1.0, 5.0)),
    NetworkClassifier(**QUICK | {"random_state": np.random.default_rng(0)}),
]

RAW, SPECIES = (part[::3] for part in load_penguins())
X = preprocessing.scale(RAW)
FRAME = pd.DataFrame(X, columns=PENGUIN_FEATURES)
SPLITS = folds(len(X), 3, random_state=0)


def each(*groups):
    models = [model for group in groups for model in group]
    return pytest.mark.parametrize("model", models, ids=lambda m: type(m).__name__)


def answers(model):
    return SPECIES == "Adelie" if base.is_classifier(model) else X[:, 0] + X[:, 1] ** 2


def use(model, rows):
    return model.predict(rows) if hasattr(model, "predict") else model.transform(rows)


class HopfieldOfSigns(Hopfield):
    """The checks feed real numbers, and Hopfield takes only −1 and 1."""

    def fit(self, X, y=None):
        return super().fit(np.where(as_matrix(X) > 0, 1, -1), y)


def expected_failures(model):
    wording = "refused with a ValueError, but in the kit's own words"
    failures = {
        "check_complex_data": wording,
        "check_estimators_empty_data_messages": wording,
        "check_dtype_object": "a cell that is no number is a ValueError, not TypeError",
    }
    if isinstance(model, Hopfield):
        return failures | {"check_fit2d_1feature": wording}
    failures |= {
        "check_n_features_in_after_fitting": wording,
        "check_fit2d_predict1d": wording,
        "check_fit1d": "a flat X is n points of one feature, as in the lectures",
    }
    if hasattr(model, "predict"):
        failures |= {
            "check_requires_y_none": wording,
            "check_estimators_unfitted": "its NotFittedError would need scikit-learn",
            "check_supervised_y_2d": "a column y is taken without a warning",
        }
    if isinstance(model, Perceptron):
        failures["check_classifiers_regression_target"] = wording
    return failures


CHECKED = [*PREDICTORS, *TRANSFORMERS, HopfieldOfSigns()]

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", ".* does not inherit from")  # by design
    each_check = parametrize_with_checks(CHECKED)


@each_check
def test_passes_scikit_learns_checks(estimator, check):
    if check.func.__name__ in expected_failures(estimator):
        # Not xfail, whose unread tracebacks take ten times as long as all the checks.
        with pytest.raises((AssertionError, ValueError)):
            check(estimator)
    else:
        check(estimator)


def test_no_estimator_is_left_unchecked():
    public = [*vars(coursekit.neighbors).values(), *vars(coursekit.networks).values()]
    for kind in public:
        if isinstance(kind, type) and issubclass(kind, Estimator):
            assert any(isinstance(model, kind) for model in CHECKED), kind


@each(PREDICTORS, TRANSFORMERS)
def test_what_fails_only_on_wording_is_refused_all_the_same(model):
    model, y = base.clone(model), answers(model)
    with pytest.raises(ValueError, match="not fitted"):
        use(model, X)
    for rows, words in [(X + 1j, "complex"), (X[:0], "no rows"), (X[:, :0], "no col")]:
        with pytest.raises(ValueError, match=words):
            model.fit(rows, y)
    if hasattr(model, "predict"):
        with pytest.raises(ValueError, match="y is None"):
            model.fit(X, None)
    for rows, words in [(X[:, :3], "3 features, but 4"), (X[0], "reshape")]:
        with pytest.raises(ValueError, match=words):
            use(model.fit(X, y), rows)


@each([KNNClassifier(), NetworkClassifier(**QUICK)])
def test_a_classifier_refuses_a_quantity_but_not_fractional_labels(model):
    model = base.clone(model)
    for n in 12, 100:
        with pytest.raises(ValueError, match="continuous.*KNNRegressor"):
            model.fit(np.arange(n), np.arange(n) / 7)
    assert list(model.fit(X, (X[:, 0] > 0) + 0.5).classes_) == [0.5, 1.5]


@each(PREDICTORS, TRANSFORMERS, WITH_OBJECTS)
def test_a_clone_starts_afresh_and_a_pickle_remembers(model):
    twin, fitted = base.clone(model), base.clone(model).fit(X, answers(model))
    check_is_fitted(fitted)
    with pytest.raises(NotFittedError):
        check_is_fitted(base.clone(fitted))
    expected = use(fitted, X + 0.1)
    for other in (twin.fit(X, answers(model)), pickle.loads(pickle.dumps(fitted))):
        np.testing.assert_array_equal(use(other, X + 0.1), expected)


def test_a_hopfield_network_clones_and_pickles():
    pattern, damaged = [1, 1, 1, -1, -1, -1], [1, -1, 1, -1, -1, -1]
    memory = base.clone(Hopfield("projection")).fit([pattern])
    memory = pickle.loads(pickle.dumps(memory))
    assert memory.rule == "projection" and memory.recall(damaged).tolist() == pattern


@each(PREDICTORS)
def test_cross_val_score_agrees_with_the_kits_own(model):
    y = answers(model)
    theirs = model_selection.cross_val_score(model, FRAME, pd.Series(y), cv=SPLITS)
    ours = cross_validate(model, X, y, n_folds=3, random_state=0)
    np.testing.assert_allclose(theirs, ours)


@each(filter(base.is_classifier, PREDICTORS))
def test_scorers_that_need_probabilities_work(model):
    y = np.where(SPECIES == "Adelie", "yes", "no")
    fitted = base.clone(model).fit(X[::2], y[::2])
    area = metrics.roc_auc_score(y[1::2] == "yes", fitted.predict_proba(X[1::2])[:, 1])
    assert metrics.get_scorer("roc_auc")(fitted, X[1::2], y[1::2]) == area > 0.5


def test_a_grid_search_over_a_pipeline_scores_as_with_scikit_learns_parts():
    def search(scaler, model, k):
        grid = {f"{type(model).__name__.lower()}__{k}": [1, 7, 31, 61]}
        # cv=3 stratifies, if it takes the model for a classifier.
        found = model_selection.GridSearchCV(make_pipeline(scaler, model), grid, cv=3)
        return found.fit(RAW, SPECIES)

    ours = search(Standardizer(), KNNClassifier(), "k")
    theirs = search(
        preprocessing.StandardScaler(), neighbors.KNeighborsClassifier(), "n_neighbors"
    )
    scores = ours.cv_results_["mean_test_score"]
    np.testing.assert_allclose(scores, theirs.cv_results_["mean_test_score"])
    assert np.ptp(scores) > 0.1
    np.testing.assert_array_equal(ours.predict(RAW), theirs.predict(RAW))
    assert "KNNClassifier" in estimator_html_repr(ours)  # as a notebook shows it


def test_a_grid_search_tunes_an_autoencoder_in_a_pipeline():
    pipeline = make_pipeline(
        Autoencoder(hidden=(), epochs=100, random_state=0), KNNClassifier(5)
    )
    grid = {"autoencoder__code_size": [1, 3]}
    search = model_selection.GridSearchCV(pipeline, grid, cv=SPLITS).fit(RAW, SPECIES)
    assert search.best_estimator_[0].transform(RAW).shape == (len(RAW), 3)
    assert search.best_score_ > 0.9


@each(PREDICTORS, TRANSFORMERS)
def test_columns_in_another_order_are_refused_and_the_advice_mends_them(model):
    model = base.clone(model).fit(FRAME, answers(model))
    turned = FRAME.iloc[:, ::-1]
    with pytest.raises(
        ValueError, match=r"another order.*X\[model.feature_names_in_\]"
    ):
        use(model, turned)
    with pytest.raises(ValueError, match="changed"):
        use(model, FRAME.rename(columns=str.upper))
    mended = turned[model.feature_names_in_]
    np.testing.assert_array_equal(use(model, mended), use(model, X))


@each(PREDICTORS, TRANSFORMERS)
@pytest.mark.parametrize(
    "names", [range(4), [0.5, "b", 2, 3], [("a", j) for j in range(4)]]
)
def test_the_advice_works_for_column_names_that_are_not_text(model, names):
    frame = pd.DataFrame(X, columns=pd.Index(names))
    model, turned = base.clone(model).fit(frame, answers(model)), frame.iloc[:, ::-1]
    with pytest.raises(ValueError, match=r"X\[model.feature_names_in_\]"):
        use(model, turned)
    mended = turned[model.feature_names_in_]
    np.testing.assert_array_equal(use(model, mended), use(model, X))
    with pytest.raises(ValueError, match="under those names"):
        use(model, FRAME)


@pytest.mark.parametrize("rows", [X, FRAME.set_axis(FRAME.index[::-1])])
def test_a_pipeline_gives_frames_and_names_as_with_scikit_learns_scaler(rows):
    ours, theirs = (
        base.clone(make_pipeline(scaler).set_output(transform="pandas")).fit(rows)
        for scaler in (Standardizer(), preprocessing.StandardScaler())
    )
    pd.testing.assert_frame_equal(ours.transform(rows), theirs.transform(rows))
    assert list(ours.get_feature_names_out()) == list(theirs.get_feature_names_out())
    assert type(ours.set_output(transform="default").transform(rows)) is np.ndarray
    with pytest.raises(ValueError, match="input_features"):
        ours.get_feature_names_out(["one"])


def test_frames_pass_through_an_autoencoder_to_a_classifier():
    parts = Standardizer(), Autoencoder(**QUICK), KNNClassifier()
    expected = make_pipeline(*parts).fit(X, SPECIES).predict(X + 0.1)
    framed = make_pipeline(*parts).set_output(transform="pandas").fit(FRAME, SPECIES)
    assert list(framed[-1].feature_names_in_) == ["code0", "code1"]
    np.testing.assert_array_equal(framed.predict(FRAME + 0.1), expected)


@each(PREDICTORS)
def test_a_pipeline_scores_with_metadata_routing_on(model):
    pipeline, y = make_pipeline(Standardizer(), base.clone(model)), answers(model)
    expected = pipeline.fit(X, y).score(X, y)
    with config_context(enable_metadata_routing=True):
        assert pipeline.fit(X, y).score(X, y) == expected
        assert np.isfinite(model_selection.cross_val_score(pipeline, X, y, cv=2)).all()


def test_a_hopfield_network_refuses_columns_in_another_order():
    signs = np.sign(FRAME)
    with pytest.raises(ValueError, match="another order"):
        Hopfield().fit(signs).recall(signs.iloc[:, ::-1])


ALONE = """
import importlib, pickle, pkgutil, sys
import coursekit

X, models = pickle.load(sys.stdin.buffer)
for model in models:
    model.set_params(**model.get_params()).fit(X, X[:, 0] > 0)
    model.score(X, X[:, 0] > 0) if hasattr(model, "score") else model.transform(X)
assert "matplotlib" not in sys.modules
for module in pkgutil.walk_packages(coursekit.__path__, "coursekit."):
    importlib.import_module(module.name)
print(sorted({"sklearn", "scipy", "pandas"} & set(sys.modules)))
"""


def test_importing_and_using_the_kit_does_not_import_scikit_learn():
    given = pickle.dumps((X, PREDICTORS + TRANSFORMERS))
    done = subprocess.run(
        [sys.executable, "-c", ALONE], input=given, capture_output=True
    )
    assert done.stdout.strip() == b"[]", done.stderr.decode()
