"""The claims in chapter 18's questions, computed."""

import numpy as np
import pytest

from coursekit.neighbors import KDTree, KNNClassifier, LinearSearch
from coursekit.networks import NetworkClassifier, backward, descent
from tests.questions.keys import key, letters


def test_q18_1_only_the_networks_queries_stay_cheap(monkeypatch):
    work = []

    def counted_backward(network, sweep, Y):
        work.append(len(Y) * network.n_weights)
        return backward(network, sweep, Y)

    monkeypatch.setattr(descent, "backward", counted_backward)

    def costs(n):
        X = np.random.default_rng(0).normal(size=(n, 3))
        work.clear()
        model = NetworkClassifier([4], epochs=3, random_state=0).fit(X, X[:, 0] > 0)
        search = LinearSearch(X)
        search.query([[0, 0, 0]], k=1)
        return {
            "A": model.network_.n_weights,
            "B": search.n_distances,
            "C": sum(work),
            "D": search.points.nbytes,
        }

    small, large = costs(20), costs(200)
    assert key("18.1") == letters(**{c: large[c] == 10 * small[c] for c in small})


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_q18_2_only_the_learned_distance_ignores_the_noise(seed):
    X = np.random.default_rng(seed).normal(size=(3200, 205))
    y = X[:, :5].sum(axis=1) > 0
    seen, new = slice(3000), slice(3000, None)
    model = NetworkClassifier([8], epochs=10, random_state=0).fit(X[seen], y[seen])
    codes = model.network_.forward(model.scaler_.transform(X)).outputs[1]

    def comes_close(rows, search=LinearSearch, **options):
        _, nearest = search(rows[seen], **options).query(rows[new], k=1)
        accuracy = np.mean(y[nearest[:, 0]] == y[new])
        return accuracy > model.score(X[new], y[new]) - 0.1

    assert not comes_close(X)
    assert key("18.2") == letters(
        A=comes_close(codes),
        B=comes_close((X - X.min(axis=0)) / np.ptp(X, axis=0)),
        C=comes_close(X, KDTree, leaf_size=500),
        D=comes_close(X, metric="manhattan"),
    )


def test_q18_3_copies_raise_a_coin_flip_to_80_percent():
    rng = np.random.default_rng(0)
    points, flips = rng.random((2000, 2)), rng.integers(2, size=2000)
    test, train = np.split(rng.permutation(4000) // 2, [1600])
    model = KNNClassifier(1).fit(points[train], flips[train])
    accuracy = model.score(points[test], flips[test])
    choices = {"A": 0.5, "B": 0.6, "C": 0.8, "D": 1}
    near = {c: abs(accuracy - value) < 0.05 for c, value in choices.items()}
    assert key("18.3") == letters(**near)


def test_q18_4_renumbering_the_colors_changes_the_neighbor():
    def predict(red, green, blue, shift=0):
        X = np.array([[green, 0], [blue, 0], [red, 1], [green, 1], [blue, 1]])
        X[:, 0] += shift
        query = np.array([[red + shift, 0]])
        mean, std = X.mean(axis=0), X.std(axis=0)
        model = KNNClassifier(1).fit((X - mean) / std, [0, 1, 2, 2, 2])
        return model.predict((query - mean) / std)[0]

    changes = predict(1, 2, 3) != predict(1, 3, 2)
    mean_matters = predict(1, 2, 3) != predict(1, 2, 3, shift=10)
    assert key("18.4") == letters(
        A=mean_matters, B=changes, C=not changes, D=not changes
    )


def test_q18_6_finding_nobody_scores_97_percent():
    sick = np.arange(1000) < 30
    X = np.random.default_rng(0).normal(size=(1000, 1))
    model = KNNClassifier(99).fit(X[::2], sick[::2])
    found = model.predict(X[1::2])[sick[1::2]].mean()
    reached = model.score(X[1::2], sick[1::2]) == pytest.approx(0.97)
    assert key("18.6") == letters(
        A=found > 0.5, B=found > 0.5, C=not reached, D=reached and found == 0
    )
