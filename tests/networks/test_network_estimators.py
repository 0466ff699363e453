"""The classifier, the regressor and the autoencoder, used as a reader would."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets as tables
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline

from coursekit import datasets
from coursekit.evaluation import train_test_split
from coursekit.neighbors import KNNClassifier
from coursekit.networks import (
    Autoencoder,
    DivergenceError,
    NetworkClassifier,
    NetworkRegressor,
)

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
MODELS = [NetworkClassifier, NetworkRegressor, Autoencoder]
X, y = datasets.make_xor(40, noise=0.1, random_state=0)


def answer(model, rows=X):
    method = "predict_proba" if hasattr(model, "predict_proba") else "predict"
    return getattr(model, method, getattr(model, "encode", None))(rows)


def held_out_score(model, X, y):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    return model.fit(X_train, y_train).score(X_test, y_test)


def wide():
    """300 strongly correlated features, made from three factors."""
    rng = np.random.default_rng(0)
    factors = rng.normal(size=(200, 3))
    noise = rng.normal(0, 0.5, (200, 300))
    return factors @ rng.normal(size=(3, 300)) + noise, factors[:, 0]


@pytest.mark.parametrize("seed", range(3))
def test_optdigits_reaches_96_percent_from_integer_pixels(seed):
    X, y = datasets.load_optdigits("train")
    model = NetworkClassifier(random_state=seed).fit(X.astype(np.uint8), y)
    assert model.score(*datasets.load_optdigits("test")) >= 0.96


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("code_size", "epochs"), [(2, 8), (6, 8), (30, 50)])
def test_the_autoencoder_beats_pca_on_held_out_digits(code_size, epochs, seed):
    train, test = (datasets.load_optdigits(part)[0] for part in ("train", "test"))
    model = Autoencoder(code_size, epochs=epochs, random_state=seed).fit(train)
    pca = PCA(code_size).fit(train)
    ours = np.mean((model.decode(model.encode(test)) - test) ** 2)
    assert ours < np.mean((pca.inverse_transform(pca.transform(test)) - test) ** 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "load", "least"),
    [
        (NetworkClassifier, datasets.load_penguins, 0.96),  # grams beside millimeters
        (NetworkClassifier, lambda: datasets.make_spirals(random_state=0), 0.95),
        (NetworkClassifier, lambda: tables.load_breast_cancer(return_X_y=True), 0.95),
        (NetworkClassifier, lambda: (wide()[0], wide()[1] > 0), 0.9),
        (
            NetworkRegressor,
            lambda: datasets.make_curve("parabola", random_state=0),
            0.9,
        ),
        (NetworkRegressor, datasets.load_motorcycle, 0.65),
        # Mostly noise: a ridge regression gets 0.49.
        (NetworkRegressor, lambda: tables.load_diabetes(return_X_y=True), 0.4),
        (NetworkRegressor, lambda: tables.make_friedman1(8000, random_state=0), 0.97),
        (NetworkRegressor, wide, 0.9),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_the_defaults_work_on_ordinary_tables(model, load, least, seed):
    assert held_out_score(model(random_state=seed), *load()) >= least


@pytest.mark.parametrize(
    ("scale", "shift"), [(1e-50, 0), (1e-3, 0), (1e6, 0), (-1e50, 0), (1, 1e9)]
)
def test_the_defaults_work_at_any_scale_of_the_target(scale, shift):
    X, y = tables.make_friedman1(600, n_features=5, random_state=0)
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    model = NetworkRegressor(random_state=0)
    assert held_out_score(model, X, y * scale + shift) >= 0.95


@pytest.mark.parametrize(
    "options",
    [
        {"batch_size": 1, "epochs": 20},
        {"batch_size": None, "epochs": 300},
        {"loss": "squared", "epochs": 30},
        {"hidden": (), "epochs": 30},
        {"hidden": (8, 8), "response": "relu", "scale": 0.5, "epochs": 30},
        {"hidden": 5, "validation": 0.2, "patience": 3, "restarts": 1},
    ],
)
def test_the_automatic_rate_suits_other_options(options):
    model = NetworkClassifier(random_state=0, **options)
    assert held_out_score(model, *datasets.load_penguins()) >= 0.95
    np.testing.assert_allclose(model.predict_proba([[1e50] * 4]).sum(), 1)


@pytest.mark.parametrize(("scale", "shift"), [(1e-50, 0), (1e50, 0), (1, 1e6)])
def test_units_do_not_matter(scale, shift):
    model = NetworkRegressor(epochs=50, random_state=0)
    plain = model.fit(X, y).predict(X)
    moved = model.fit(X * scale + shift, y * scale + shift).predict(X * scale + shift)
    np.testing.assert_allclose((moved - shift) / scale, plain, atol=1e-6)
    model = Autoencoder(epochs=50, random_state=0)
    plain = model.decode(model.fit_transform(X))
    moved = model.decode(model.fit_transform(X * scale + shift))
    np.testing.assert_allclose((moved - shift) / scale, plain, atol=1e-6)


def test_a_linear_autoencoder_finds_the_plane_of_the_data():
    flat = np.column_stack([X, X.sum(axis=1), np.full(len(X), 7)])
    model = Autoencoder(2, hidden=(), loss="squared", epochs=300, random_state=0)
    np.testing.assert_allclose(model.decode(model.fit_transform(flat)), flat, atol=1e-3)


def test_codes_feed_a_pipeline():
    coder = Autoencoder(2, epochs=20, random_state=0)
    pipeline = make_pipeline(coder, KNNClassifier(5))
    assert held_out_score(pipeline, *datasets.load_penguins()) > 0.8


def test_labels_and_constants_come_back_as_given():
    model = NetworkClassifier(epochs=50, random_state=0)
    assert model.fit([0, 5], ["ox", "zebra"]).predict([4]).tolist() == ["zebra"]
    assert model.fit([0, 5], ["ox", "ox"]).predict([4]).tolist() == ["ox"]
    assert NetworkRegressor(epochs=5).fit([0, 5], [1e-9] * 2).predict([4]) == 1e-9


def test_a_ruined_fit_is_refused_with_its_cause():
    penguins = datasets.load_penguins()
    with pytest.raises(ValueError, match="unscaled: column 3.*standardize=True"):
        NetworkClassifier(8, standardize=False, random_state=0).fit(*penguins)
    quick = {"epochs": 20, "random_state": 0}
    with pytest.raises(DivergenceError, match="rate=100: the loss ended far above"):
        NetworkClassifier(16, learning_rate=100, **quick).fit(*penguins)
    with pytest.raises(DivergenceError, match="every unit of hidden layer 1 is stuck"):
        NetworkRegressor(4, response="relu", learning_rate=0.5, **quick).fit(
            *datasets.load_motorcycle()
        )
    model = NetworkRegressor(learning_rate=5)
    with pytest.raises(DivergenceError, match="learning_rate=5"):
        model.fit(X, y)
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(X)


def test_a_fit_that_rightly_equals_a_constant_is_returned():
    model = NetworkRegressor(weight_decay=5, epochs=100, random_state=0).fit(X, y)
    np.testing.assert_allclose(model.predict(X), y.mean(), atol=0.1)


def test_validation_rows_are_scaled_like_the_training_rows():
    rows = 1000 * X + 500, 1000 * y
    history = NetworkRegressor(epochs=30, random_state=0).fit(*rows, rows).history_
    np.testing.assert_allclose(history.validation_loss, history.loss)


@pytest.mark.parametrize(
    "labels, message",
    [
        (y[:9], "40 rows but the validation y has 9"),
        (2 * y, "label 2, but no training"),
    ],
)
def test_bad_validation_labels_are_named(labels, message):
    with pytest.raises(ValueError, match=message):
        NetworkClassifier().fit(X, y, validation=(X, labels))


@pytest.mark.parametrize("kind", MODELS)
class TestEveryModel:
    def test_validation_rows_go_to_fit_and_not_to_the_model(self, kind):
        with pytest.raises(ValueError, match="Give rows of your own to fit"):
            kind(validation=(X, y)).fit(X, y)

    def test_the_same_seed_gives_the_same_model(self, kind):
        model = kind(epochs=80, validation=0.2, restarts=1, random_state=1)
        first = answer(model.fit(X, y))
        for twin in clone(model).fit(X, y), pickle.loads(pickle.dumps(model)):
            np.testing.assert_array_equal(answer(twin), first)
        assert (answer(model.set_params(random_state=2).fit(X, y)) != first).any()

    def test_global_randomness_is_left_alone(self, kind):
        before = pickle.dumps(np.random.get_state())  # noqa: NPY002
        kind(epochs=0, validation=0.2, restarts=1).fit(X, y)
        kind(epochs=80, random_state=0).fit(X, y)
        assert pickle.dumps(np.random.get_state()) == before  # noqa: NPY002

    def test_numpy_integers_are_options_like_any_other(self, kind):
        counts = {"hidden": 127, "epochs": 127, "batch_size": 127, "random_state": 127}
        plain = kind(**counts).fit(X, y)
        model = kind(**{name: np.int8(n) for name, n in counts.items()}).fit(X, y)
        np.testing.assert_array_equal(answer(model), answer(plain))

    def test_a_diverging_fit_names_the_learning_rate(self, kind):
        with pytest.raises(DivergenceError, match="learning_rate=10000"):
            kind(learning_rate=1e4, random_state=0).fit(X, y)

    def test_a_snapshot_is_the_model_of_a_shorter_fit(self, kind):
        model = kind(epochs=90, snapshots=[80], random_state=0).fit(X, y)
        shorter = kind(epochs=80, random_state=0).fit(X, y)
        np.testing.assert_array_equal(answer(model.at_epoch(80)), answer(shorter))
        assert (answer(model) != answer(shorter)).any()
        with pytest.raises(ValueError, match=r"only of \[80\]"):
            model.at_epoch(3)

    def test_validation_rows_are_scaled_like_training_rows(self, kind):
        rows = 100 * X + 5
        held = rows if kind is Autoencoder else (rows, y)
        history = kind(epochs=80, random_state=0).fit(rows, y, held).history_
        np.testing.assert_allclose(history.validation_loss, history.loss)

    def test_bad_input_is_named(self, kind):
        with pytest.raises(ValueError, match="not fitted"):
            answer(kind())
        with pytest.raises(ValueError, match="row 1"):
            kind().fit([0, np.nan, 2], [0, 1, 0])
        for option in "hidden", "epochs", "learning_rate", "weight_decay", "response":
            with pytest.raises(ValueError, match=f"{option}='big'"):
                kind(**{option: "big"}).fit(X, y)
        with pytest.raises(ValueError, match="validation"):
            kind().fit(X, y, validation=0.2)
        with pytest.raises(ValueError, match="response='big'"):
            kind(hidden=(), response="big").fit(X, y)
        with pytest.raises(ValueError, match="Leave out one of the two"):
            kind(validation=0.2).fit(X, y, X if kind is Autoencoder else (X, y))
        frame = pd.DataFrame(X, columns=["a", "b"])
        swapped = frame[["b", "a"]]
        with pytest.raises(ValueError, match="another order"):
            answer(kind(epochs=0).fit(frame, y), swapped)
        with pytest.raises(ValueError, match="another order"):
            kind().fit(frame, y, swapped if kind is Autoencoder else (swapped, y))
