"""What the panels say and draw is what the kit, and scikit-learn, compute."""

import base64
import json

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from coursekit.neighbors import KNNClassifier
from coursekit.networks import NetworkClassifier
from tests.web.playground.states import (
    errors_in,
    printed_errors,
    random_state,
    sharp,
    shown,
    state,
)
from web.playground.computing import pictures
from web.playground.computing.network_panel import Network
from web.playground.computing.points import points_of, written_error
from web.playground.computing.session import Session


@pytest.mark.parametrize("seed", range(40))
def test_the_python_prints_the_panels_errors(seed):
    frames = shown(random_state(seed))
    errors = [e for frame in frames.values() for e in errors_in(frame["status"])]
    assert errors and printed_errors(frames["network"]["code"]) == errors
    json.dumps(frames, allow_nan=False)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
def test_the_neighbors_errors_are_scikit_learns(metric):
    chosen = state(f"data=xor&noise=0.4&k=5&weighting=distance&metric={metric}")
    points = points_of(chosen)
    peer = KNeighborsClassifier(5, weights="distance", metric=metric)
    error = 1 - peer.fit(*points.part("train")).score(*points.part("held"))
    assert errors_in(shown(chosen)["neighbors"]["status"]) == [
        "0.0%",
        f"{error:.1%}",
    ]


def test_the_curve_is_scikit_learns():
    chosen = state(
        "data=curve&k=2", added=((-0.5, 1, 0, 0), (0.1, 0, 0, 0), (0.8, 4, 0, 0))
    )
    peer = KNeighborsRegressor(2).fit([[-0.5], [0.1], [0.8]], [1, 0, 4])
    curve = sharp(chosen, "neighbors")["picture"]["curve"]
    assert curve == peer.predict(np.linspace(-1, 1, len(curve))[:, None]).tolist()


def test_the_sharpest_map_has_every_cell_right_even_a_tiny_island(monkeypatch):
    monkeypatch.setattr(pictures, "LONGEST", np.inf)
    ring = [(0.03 + x, 0.03 + y, 0, 0) for x in (-0.02, 0.02) for y in (-0.02, 0.02)]
    chosen = state("data=classes", added=(*ring, (0.03, 0.03, 2, 0), (-0.9, 0.9, 1, 0)))
    picture = sharp(chosen, "neighbors")["picture"]
    classes = np.frombuffer(base64.b64decode(picture["cells"]), np.uint8) // 64
    x, y = np.meshgrid(np.linspace(-1, 1, 257), np.linspace(1, -1, 257))
    model = KNNClassifier().fit(*points_of(chosen).part("train"))
    assert (classes == model.predict(np.c_[x.ravel(), y.ravel()])).all()
    assert 0 < np.sum(classes == 2) < 30


def test_the_first_rough_map_already_has_the_island_of_a_new_point(monkeypatch):
    monkeypatch.setattr(pictures, "FIRST_TURN", 0)
    ring = [(0.06 + x, 0.06 + y, 0, 0) for x in (-0.05, 0.05) for y in (-0.05, 0.05)]
    chosen = state("data=classes", added=(*ring, (0.06, 0.06, 2, 0)))
    picture = Session().draw(chosen, "neighbors")["picture"]
    classes = np.frombuffer(base64.b64decode(picture["cells"]), np.uint8) // 64
    assert np.argwhere(classes.reshape(33, 33) == 2).tolist() == [[15, 17]]


def test_training_in_turns_gives_the_weights_and_losses_of_one_fit():
    chosen = state("data=penguins&size=50&hidden=3,2&decay=0.01&start=5&epoch=12")
    points = points_of(chosen)
    panel = Network(chosen, points)
    for epoch in range(13):
        frame = panel.advance(state("data=penguins", epoch=epoch))
    options = {"learning_rate": 0.01, "batch_size": 16, "weight_decay": 0.01}
    model = NetworkClassifier((3, 2), epochs=12, random_state=5, **options)
    model.fit(*points.part("train"), validation=points.part("held"))
    assert all(
        map(np.array_equal, panel.model.network_.weights, model.network_.weights)
    )
    history = model.history_
    assert frame["losses"] == [
        *map(list, zip(range(13), history.loss, history.validation_loss))
    ]
    assert [len(layer["units"]) for layer in frame["layers"]] == [2, 3, 2, 3]
    assert frame["layers"][2]["weights"] == model.network_.weights[1].round(3).tolist()


def test_a_session_shows_each_state_as_a_fresh_one_would():
    session = Session()
    for link in ["epoch=9", "epoch=3", "epoch=3&k=101&size=20", "epoch=3", "noise=0.3"]:
        chosen = state(f"data=spirals&{link}")
        used, fresh = shown(chosen, session), shown(chosen)
        assert [f["status"] for f in used.values()] == [
            f["status"] for f in fresh.values()
        ]


def test_the_picture_comes_back_after_a_problem():
    session, good = Session(), state("data=crash&size=20")
    for chosen in good, state("data=crash&size=20&k=101"), good:
        frame = session.draw(chosen, "neighbors")
    assert "picture" in frame


def test_a_new_point_leaves_the_others_in_their_sets():
    before = points_of(state("data=xor"))
    after = points_of(state("data=xor", added=((0.5, 0.5, 2, 0),), removed=(0, 199)))
    assert np.array_equal(after.part("held")[0], before.part("held")[0][:-1])
    assert np.array_equal(after.part("train")[0][:-1], before.part("train")[0][1:])


@pytest.mark.parametrize(
    "link, added, panels, words",
    [
        ("data=classes", [], "both", "0 points. There are no points yet"),
        ("data=curve", [(0, 0, 0, 1)], "both", "1 point. All the points are held out"),
        ("data=classes", [(0, 0, 1, 0), (1, 1, 0, 1)], "both", "in one class"),
        ("data=xor&size=12&k=9", [], "neighbors", "the training set has only 7"),
        ("data=xor&condense=1&k=21", [], "neighbors", "condensing keeps only"),
        ("data=crash&rate=3&epoch=50", [], "network", "diverged in epoch 1"),
        (
            "data=xor&rate=10&activation=linear&epoch=50",
            [],
            "network",
            "diverged",
        ),
    ],
)
def test_a_problem_gets_a_sentence_and_no_picture(link, added, panels, words):
    frames = shown(state(link, added=tuple(added)))
    for name, frame in frames.items():
        troubled = panels in (name, "both")
        assert (words in frame["status"]) == troubled == ("problem" in frame)
        assert not (troubled and errors_in(frame["status"]))
    json.dumps(frames, allow_nan=False)
    errors = [e for frame in frames.values() for e in errors_in(frame["status"])]
    assert printed_errors(frames["network"]["code"]) == errors


def test_a_loss_that_is_high_but_finite_gets_advice_beside_its_errors():
    status = shown(state("data=xor&rate=10&decay=0.1&epoch=50"))["network"]["status"]
    assert errors_in(status) and "Lower the learning rate" in status


def test_a_class_that_is_only_held_out_counts_as_wrong():
    added = (-1, 0, 0, 0), (1, 0, 1, 0), (0, 1, 2, 1)
    for frame in shown(state("data=classes&epoch=3", added=added)).values():
        assert "held-out error 100.0%" in frame["status"]


def test_the_deciding_neighbors_have_the_weights_worked_by_hand():
    added = (
        (0.1, 0, 0, 0),
        (0.9, 0.9, 0, 0),
        (0, -0.2, 1, 0),
        (0.2, 0.2, 1, 0),
        (0, 0, 2, 1),
    )
    chosen = state("data=classes&k=3&metric=manhattan&weighting=distance", added=added)
    found = Session().explain(chosen, [0, 0])["explanation"]
    expected = [[0.1, 0, 0, 4 / 7], [0, -0.2, 1, 2 / 7], [0.2, 0.2, 1, 1 / 7]]
    assert np.allclose(found["neighbors"], expected) and found["prediction"] == 0
    assert np.allclose(np.abs(found["outline"]).sum(axis=1), 0.4)


@pytest.mark.parametrize("standardize", [0, 1])
def test_the_local_fit_is_the_weighted_least_squares_line(standardize):
    link = "data=crash&k=all&weighting=gaussian&width=3&degree=1"
    chosen = state(link, standardize=standardize)
    X, y = points_of(chosen).part("train")
    w = np.exp(-(((X[:, 0] - 22) / (3 * X.std() ** standardize)) ** 2))
    line = np.poly1d(np.polyfit(X[:, 0], y, 1, w=np.sqrt(w)))
    found = Session().explain(chosen, [22, 0])["explanation"]
    across, up = np.transpose(found["outline"])
    assert np.allclose(up, line(across)) and np.isclose(found["prediction"], line(22))


def test_the_python_trains_a_network_that_is_drawn_although_fit_would_refuse_it():
    frame = shown(state("data=xor&rate=10&decay=0.1&epoch=50"))["network"]
    assert "`fit` would refuse. Training failed" in frame["code"]
    assert printed_errors(frame["code"])[2:] == errors_in(frame["status"])


def test_an_error_is_written_as_the_numbers_of_an_axis_are():
    errors = [0, 0.000_512_34, 0.25, 1077.2, 9999.9, 24_012, 1e9, 1.0421e13]
    texts = ["0", "5.123e−4", "0.25", "1077", "10,000", "24,010", "1e9", "1.042e13"]
    assert [written_error(error, classifies=False) for error in errors] == texts
