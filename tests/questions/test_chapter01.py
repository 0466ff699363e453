"""The keys of chapter 1's questions, computed."""

import numpy as np

from coursekit.neighbors import KNNClassifier, KNNRegressor
from tests.questions.keys import key, letters


def test_q1_1_an_average_does_not_continue_a_line():
    x = np.arange(1, 11)
    [found] = KNNRegressor(3).fit(x, 2 * x).predict([20]).round(9)
    assert key("1.1") == letters(
        A=found == 40, B=found == 20, C=found == 18, D=found == 11
    )


def test_q1_2_random_labels_give_no_training_error():
    rng = np.random.default_rng(0)
    X, y = rng.random((100, 2)), rng.integers(2, size=100)
    model = KNNClassifier(1).fit(X, y)
    copies_itself = model.score(X, y) == 1
    truth = X[:, 0] > 0.5
    assert key("1.2") == letters(
        A=not copies_itself,
        B=model.score(X, truth) == 1,
        C=model.score(X, truth) > 0.9,
        D=copies_itself,
    )


def test_q1_3_a_fitted_formula_feels_every_point():
    x, y = np.random.default_rng(0).random((2, 100))
    q = 0.3
    raised = y.copy()
    raised[np.argsort(abs(x - q))[9]] += 1

    def polynomial_changes(degree):
        before, after = (np.polyfit(x, each, degree) for each in (y, raised))
        return not np.isclose(np.polyval(before, q), np.polyval(after, q))

    def changes(model):
        before, after = (model.fit(x, each).predict([q]) for each in (y, raised))
        return not np.allclose(before, after)

    assert key("1.3") == letters(
        A=polynomial_changes(1),
        B=changes(KNNRegressor(5)),
        C=polynomial_changes(8),
        D=changes(KNNRegressor(20, weighting="distance")),
    )


def test_q1_4_a_new_point_reaches_halfway_to_the_next():
    queries = np.arange(-2.05, 12, 0.1)
    before = KNNRegressor(1).fit([0, 2, 10], [1, 2, 3]).predict(queries)
    after = KNNRegressor(1).fit([0, 2, 10, 6], [1, 2, 3, 4]).predict(queries)

    def changes_between(low, high):
        return np.array_equal(before != after, (low < queries) & (queries < high))

    assert key("1.4") == letters(
        A=changes_between(2, 10),
        B=changes_between(4, 8),
        C=changes_between(6, 10),
        D=changes_between(5, 7),
    )


def test_q1_5_with_a_fixed_k_the_model_is_the_whole_training_set():
    x, y = np.random.default_rng(0).random((2, 100))
    queries = np.linspace(0, 1, 200)

    def predict(x, y, weighting="uniform"):
        return KNNRegressor(5, weighting=weighting).fit(x, y).predict(queries)

    def points_that_matter(n):
        # Each fit has the output 1 at a single point, and 0 at the others.
        return sum(predict(x[:n], outputs).any() for outputs in np.eye(n))

    few, many = points_that_matter(10), points_that_matter(20)
    assert key("1.5") == letters(
        A=(few, many) == (10, 20),
        B=np.allclose(predict(x, y), predict(x, y, "distance")),
        C=np.allclose(predict(x[:10], y[:10]), predict(x, y)),
        D=many == 5,
    )


def test_q1_6_the_smaller_class_cannot_win_a_large_equal_vote():
    # The best case for blue: at the query 0, all its points are nearer than any red.
    x = np.arange(100) + 0.01
    y = ["blue"] * 40 + ["red"] * 60

    def is_red(k, weighting="uniform"):
        return KNNClassifier(k, weighting=weighting).fit(x, y).predict([0])[0] == "red"

    assert key("1.6") == letters(
        A=is_red(61), B=is_red(79), C=is_red(81), D=is_red(100, "distance")
    )
