import numpy as np
import pandas as pd
import pytest
import statsmodels.datasets
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_digits

from coursekit import datasets
from coursekit.neighbors import KNNClassifier

SHAPES = {
    datasets.load_optdigits: (5620, 64),
    datasets.load_mnist: (5000, 784),
    datasets.load_motorcycle: (133,),
    datasets.load_co2: (2225,),
    datasets.load_penguins: (342, 4),
}


@pytest.mark.parametrize("load, shape", SHAPES.items())
def test_each_call_gives_a_new_finite_table_of_the_stated_shape(load, shape):
    X, y = load()
    assert X.shape == shape and y.shape == shape[:1] and X.dtype == np.float64
    X[:] = np.nan
    assert np.isfinite(load()[0]).all()


def test_the_data_is_under_2_mb():
    files = datasets.penguins_csv().parent.iterdir()
    assert sum(path.stat().st_size for path in files) < 2_000_000


def test_the_optdigits_test_rows_are_scikit_learns_digits():
    for ours, theirs in zip(
        datasets.load_optdigits("test"), load_digits(return_X_y=True)
    ):
        assert_array_equal(ours, theirs)


def test_the_optdigits_parts_make_up_the_whole():
    parts = (datasets.load_optdigits(part) for part in ("train", "test", "all"))
    for train, test, whole in zip(*parts):
        assert len(train) == 3823
        assert_array_equal(np.concatenate([train, test]), whole)


def test_mnist_is_balanced_and_its_labels_match_its_pictures():
    X, y = datasets.load_mnist()
    assert (X.min(), X.max()) == (0, 255) and (y == np.arange(5000) % 10).all()
    assert KNNClassifier().fit(X[:2000], y[:2000]).score(X[-200:], y[-200:]) > 0.8


def test_the_motorcycle_data_has_its_known_range_and_repeats():
    time, acceleration = datasets.load_motorcycle()
    assert (time[0], time[-1], len(set(time))) == (2.4, 57.6, 94)
    assert (acceleration.min(), acceleration.max()) == (-134, 75)


def test_co2_is_statsmodels_without_its_gaps():
    weeks = statsmodels.datasets.co2.load_pandas().data["co2"].dropna()
    year, co2 = datasets.load_co2()
    assert_array_equal(co2, weeks)
    days = weeks.index
    assert_allclose(
        year, days.year + (days.day_of_year - 1) / 365.25, rtol=0, atol=1 / 365
    )


def test_penguins_are_the_measured_rows_of_the_raw_table():
    raw = pd.read_csv(datasets.penguins_csv())
    features = ["body_mass_g", "bill_depth_mm"]
    assert raw["species"].value_counts().tolist() == [152, 124, 68]
    X, y = datasets.load_penguins(features)
    measured = raw.dropna(subset=features)
    assert_array_equal(X, measured[features])
    assert y.tolist() == measured["species"].tolist()
    assert_array_equal(datasets.load_penguins("body_mass_g")[0], X[:, :1])


def test_unknown_names_list_the_choices():
    with pytest.raises(ValueError, match="'valid' is unknown.* 'train'"):
        datasets.load_optdigits("valid")
    with pytest.raises(ValueError, match="'sex' is unknown.* 'body_mass_g'"):
        datasets.load_penguins(["sex"])
