from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import compose, impute, model_selection, pipeline, preprocessing
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from coursekit.evaluation import (
    Standardizer,
    cross_validate,
    folds,
    leave_one_out,
    one_hot,
    train_test_split,
)
from coursekit.neighbors import KNNClassifier, KNNRegressor

rng = np.random.default_rng(0)
X = rng.normal(size=(43, 3))
TARGETS = X[:, 0] + rng.normal(size=43)
LABELS = np.where(TARGETS > 0, "up", "down")
PAIRS = [
    (KNNClassifier(3), KNeighborsClassifier(3), LABELS),
    (KNNRegressor(3), KNeighborsRegressor(3), TARGETS),
]


@pytest.mark.parametrize("n, share", [(8, 0.25), (43, 0.3), (10, 0.01), (2, 0.5)])
def test_a_split_has_scikit_learns_sizes_and_keeps_rows_paired(n, share):
    x = np.arange(n)
    train, test, y_train, y_test = train_test_split(x, -x, test_size=share)
    assert len(test) == len(model_selection.train_test_split(x, test_size=share)[1])
    assert sorted([*train, *test]) == list(x)
    assert (train == -y_train).all() and (test == -y_test).all()


def test_rounding_error_adds_no_test_row():
    assert 100 * 0.07 > 7
    assert len(train_test_split(range(100), range(100), test_size=0.07)[1]) == 7


def test_a_seed_fixes_the_split():
    a, b, c = (train_test_split(X, LABELS, random_state=s)[1] for s in (1, 1, 2))
    assert (a == b).all() and (a != c).any()


def test_frames_are_split_by_position_and_stay_frames():
    table = pd.DataFrame({"x": X[:, 0], "y": LABELS}, index=range(43, 0, -1))
    ours = train_test_split(table, table["y"], random_state=0)
    plain = train_test_split(X[:, 0], LABELS, random_state=0)
    assert ours[1]["x"].tolist() == plain[1].tolist()
    assert ours[3].tolist() == plain[3].tolist() and plain[3].dtype.kind == "U"


def test_a_missing_label_does_not_become_the_word_nan():
    parts = train_test_split([0, 1], ["ox", np.nan], test_size=0.5)
    assert sorted(type(y[0]).__name__ for y in parts[2:]) == ["float", "str"]


@pytest.mark.parametrize("n, n_folds", [(43, 5), (6, 6), (7, 2)])
def test_folds_have_scikit_learns_sizes_and_hold_each_row_out_once(n, n_folds):
    ours = folds(n, n_folds, random_state=0)
    theirs = model_selection.KFold(n_folds).split(range(n))
    assert [len(held) for _, held in ours] == [len(held) for _, held in theirs]
    assert sorted(i for _, held in ours for i in held) == list(range(n))
    assert all(sorted([*train, *held]) == list(range(n)) for train, held in ours)


@pytest.mark.parametrize("model, peer, y", PAIRS)
def test_cross_validation_agrees_with_scikit_learn(model, peer, y):
    expected = model_selection.cross_val_score(peer, X, y, cv=folds(43, random_state=1))
    assert_allclose(cross_validate(model, X, y, random_state=1), expected)
    assert_allclose(cross_validate(peer, X, y, random_state=1), expected)
    assert not hasattr(model, "search_")  # only copies were fitted


@pytest.mark.parametrize("model, peer, y", PAIRS)
def test_leave_one_out_agrees_with_scikit_learn(model, peer, y):
    expected = model_selection.cross_val_predict(
        peer, X, y, cv=model_selection.LeaveOneOut()
    )
    assert leave_one_out(model, X, y).tolist() == pytest.approx(expected.tolist())


def test_a_pipeline_gets_its_gaps_text_and_column_names():
    frame = pd.DataFrame({"a": np.where(X[:, 0] > 1, np.nan, X[:, 0]), "b": LABELS})
    prepare = compose.make_column_transformer(
        (impute.SimpleImputer(), ["a"]), (preprocessing.OneHotEncoder(), ["b"])
    )
    for first, rows in (prepare, frame), (impute.SimpleImputer(), frame[["a"]].values):
        model = pipeline.make_pipeline(first, KNNRegressor(3))
        splits = folds(43, random_state=1)
        expected = model_selection.cross_val_score(model, rows, TARGETS, cv=splits)
        assert_allclose(cross_validate(model, rows, TARGETS, random_state=1), expected)
        assert np.isfinite(leave_one_out(model, rows[:9], TARGETS[:9])).all()


@pytest.mark.parametrize("seed", range(5))
def test_a_group_stays_on_one_side_of_every_split(seed):
    groups = np.random.default_rng(seed).choice(list("abcdefghijkl"), 60)
    rows = np.arange(60)
    train, test, _, _ = train_test_split(rows, rows, random_state=seed, groups=groups)
    assert 15 <= len(test) < 15 + np.sum(groups == groups[test[-1]])
    splits = folds(60, random_state=seed, groups=groups)
    assert sorted(np.concatenate([held_out for _, held_out in splits])) == list(rows)
    for inside, outside in [(train, test), *splits]:
        assert sorted([*inside, *outside]) == list(rows)
        assert not set(groups[inside]) & set(groups[outside])


def test_groups_of_one_row_are_the_plain_shuffle():
    order = np.random.default_rng(3).permutation(43)
    for groups in None, -np.arange(43):
        parts = train_test_split(range(43), TARGETS, random_state=3, groups=groups)
        assert [*parts[1], *parts[0]] == list(order)
        assert list(folds(43, random_state=3, groups=groups)[0][1]) == sorted(order[:9])


def test_copies_in_groups_do_not_raise_the_score_of_coin_flips():
    rng = np.random.default_rng(0)
    rows = np.repeat(np.arange(300), 2)
    points, coins = rng.random((300, 3))[rows], rng.integers(2, size=300)[rows]
    score = partial(cross_validate, KNNClassifier(), points, coins, random_state=0)
    assert score().mean() > 0.85
    assert score(groups=rows).mean() == pytest.approx(0.5, abs=0.1)


def test_standardizer_agrees_with_scikit_learn():
    table = np.column_stack([X * [1e-3, 1, 1e6] + 5, np.full(43, 0.1)])
    ours, theirs = Standardizer().fit(table), preprocessing.StandardScaler().fit(table)
    new = table[:5] + 1
    assert_allclose(ours.transform(new), theirs.transform(new))
    assert_allclose(ours.inverse_transform(ours.transform(new)), new)


@pytest.mark.parametrize("scale", [1e-50, 1, 1e50])
def test_rounding_error_is_not_blown_up_into_a_feature(scale):
    column = [0.3 * scale, np.nextafter(0.3 * scale, np.inf), 0.3 * scale]
    assert np.abs(Standardizer().fit_transform(column)).max() < 1e-15


def test_small_differences_on_a_large_offset_are_kept():
    assert Standardizer().fit_transform([1e15, 1e15 + 1]).tolist() == [[-1], [1]]


@pytest.mark.parametrize("values", [LABELS, [3, 1, 3, 2], [True, False]])
def test_one_hot_agrees_with_scikit_learn(values):
    expected = preprocessing.OneHotEncoder().fit_transform(np.reshape(values, (-1, 1)))
    assert_array_equal(one_hot(values), expected.toarray())


def test_one_hot_keeps_the_order_of_given_categories():
    assert one_hot(["a"], ["c", "b", "a"]).tolist() == [[0, 0, 1]]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: train_test_split(X, LABELS[1:]), "43 rows but y has 42"),
        (lambda: train_test_split(X, None), "y is None"),
        (lambda: train_test_split([[1, 2], [3]], [0, 1]), "but 1 in row 1"),
        (lambda: train_test_split(sparse.eye(2), [0, 1]), "toarray"),
        (lambda: train_test_split(X, LABELS, test_size=20), "between 0 and 1"),
        (lambda: train_test_split(X, LABELS, test_size=0), "test_size=0"),
        (lambda: folds(3, 4), "n_folds=4 is more than the 3 rows"),
        (lambda: folds(43, groups=LABELS), "more than the 2 groups"),
        (lambda: folds(5, groups=LABELS), "5 rows but groups has 43"),
        (lambda: train_test_split(X, LABELS, groups=[0] * 43), "every group"),
        (lambda: folds(3, 1), "n_folds=1"),
        (lambda: cross_validate(KNNClassifier, X, LABELS), r"like KNNClassifier\(\)"),
        (lambda: cross_validate(KNNRegressor(), X, TARGETS, n_folds=22), "no R²"),
        (lambda: cross_validate(KNNRegressor(), X, [*TARGETS[1:], "?"]), "row 42"),
        (lambda: leave_one_out(KNNClassifier(), [0, 1, np.nan], [0, 1, 1]), "row 2"),
        (lambda: leave_one_out(KNNClassifier(), [0], [0]), "1 row"),
        (lambda: one_hot(["a", "z"], ["a", "b"]), "row 1 is 'z'"),
        (lambda: one_hot(["a"], ["a", "a"]), "repeats"),
        (lambda: one_hot(["a", None]), "row 1 is None"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
