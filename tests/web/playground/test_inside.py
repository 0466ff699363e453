"""The network's inputs, its weights set by hand, and the pictures of its units."""

import base64
import json
import random
from dataclasses import replace

import numpy as np
import pytest

from tests.web.playground.states import errors_in, printed_errors, shown, state
from web.playground.computing import edits, links, network_panel, pictures
from web.playground.computing.challenges import CHALLENGES
from web.playground.computing.diagram import SCALE
from web.playground.computing.inputs import INPUTS
from web.playground.computing.points import points_of
from web.playground.computing.session import Session

# The standardized corners are ±1. The hidden units are "either" and "both".
XOR = [
    *[(0, 0, source, unit, 5) for source in (0, 1) for unit in (0, 1)],
    *[(0, 0, -1, 0, 5), (0, 0, -1, 1, -5)],
    *[(0, 1, 0, 0, 2), (0, 1, 1, 0, -2), (0, 1, -1, 0, -2)],
]


def by_hand(chosen, *changes):
    mark = edits.network_mark(chosen, points_of(chosen))
    return replace(chosen, edits=changes, edited=mark)


def drawn(chosen, session=None):
    session = session or Session()
    frame = session.draw(chosen, "network")
    while "problem" not in frame and frame["epoch"] < chosen.epoch:
        frame |= session.draw(chosen, "network")
    return frame


def parameters(network):
    return np.concatenate([w.ravel() for w in network.weights + network.biases])


def network_of(session):
    return session.panels["network"].panel.model.network_


def in_dollars(chosen):
    """Return the same points as a pasted table of prices and of small rates."""
    added = tuple(
        (250_000 + 40_000 * across, 0.03 + 0.001 * up, group, held)
        for across, up, group, held in points_of(chosen).given
    )
    return replace(chosen, data="classes", added=added, box=(2e5, 3e5, 0.02, 0.04))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("units", [replace, in_dollars])
@pytest.mark.parametrize(
    "link", ["data=rings&inputs=x1x1,x2x2", "data=xor&inputs=x1x2"]
)
def test_the_right_inputs_need_no_hidden_layer(link, units, seed):
    chosen = units(state(f"{link}&hidden=&rate=0.1&epoch=10", seed=seed, start=seed))
    errors = errors_in(drawn(chosen)["status"])
    assert [float(error[:-1]) < 3 for error in errors] == [True, True]
    plain = errors_in(drawn(replace(chosen, inputs=("x1", "x2")))["status"])
    assert float(plain[0][:-1]) > 15


def test_a_curve_with_x_and_its_square_is_the_least_squares_parabola():
    link = "data=crash&inputs=x1,x2,x1x1,x1x2&hidden=&batch=all&rate=0.1&epoch=250"
    frame = drawn(state(link))
    X, y = points_of(state(link)).part("train")
    parabola = np.poly1d(np.polyfit(X[:, 0], y, 2))
    left, right, _, _ = points_of(state(link)).box
    curve = frame["picture"]["curve"]
    assert np.allclose(curve, parabola(np.linspace(left, right, len(curve))), atol=0.01)
    assert frame["wiring"]["inputs"] == ["x", "x²"]


def test_the_square_of_a_feature_with_two_values_is_not_its_rounding_errors():
    added = tuple((x, y, y, 0) for x in (2019.1, 2019.3) for y in (0, 1))
    chosen = state("data=classes&inputs=x1x1", added=added, box=(2019, 2020, 0, 1))
    assert Session().enlarge(chosen, 0, 0, 9)["ends"][1] == pytest.approx(63)


@pytest.mark.parametrize("link", ["data=xor&inputs=", "data=crash&inputs=x2,x1x2"])
def test_a_network_without_inputs_says_so(link):
    frames = shown(state(link))
    assert "Switch one on" in frames["network"]["problem"]
    assert len(printed_errors(frames["network"]["code"])) == 2


def test_xor_set_by_hand_has_the_outputs_worked_by_hand():
    chosen = by_hand(state("data=xor&size=4&noise=0&held=0&hidden=2"), *XOR)
    frame = drawn(chosen)
    assert errors_in(frame["status"]) == ["0.0%"]
    assert frame["losses"] == [[0, pytest.approx(np.log(1 + np.exp(-2)), rel=1e-3)]]
    assert frame["layers"][1]["biases"] == [5, -5]


@pytest.mark.parametrize("seed", range(10))
def test_edits_in_mid_training_come_back_from_the_link_and_from_the_python(seed):
    rng = random.Random(seed)
    chosen = state(
        f"data={rng.choice(['rings', 'mass', 'crash'])}&size=30",
        inputs=("x1", *rng.sample([*INPUTS], rng.randrange(3))),
        hidden=(3, 2)[: rng.randrange(3)],
        batch=rng.choice([4, "all"]),
    )
    session = Session()
    drawn(chosen, session)
    for _ in range(12):
        step = rng.choice(["train", "edit", "edit", "undo"])
        if step == "train":
            chosen = replace(chosen, epoch=chosen.epoch + rng.randint(1, 3))
        elif step == "undo":
            chosen = replace(chosen, edits=chosen.edits[:-1])
        else:
            layer = rng.randrange(len(chosen.hidden) + 1)
            edit = (chosen.epoch, layer, rng.choice([-1, 0]), 0, rng.uniform(-2, 2))
            chosen = by_hand(chosen, *chosen.edits, edit)
        frame = drawn(chosen, session)
    expected = parameters(network_of(session))

    fresh = Session()
    drawn(links.read(frame["link"]), fresh)
    assert np.array_equal(parameters(network_of(fresh)), expected)
    names = {}
    exec(frame["code"], names)
    assert np.array_equal(parameters(names["network"].network_), expected)
    assert printed_errors(frame["code"])[2:] == errors_in(frame["status"])


def test_an_edit_and_its_undoing_need_no_training():
    chosen, session = state("data=xor&epoch=3"), Session()
    before = drawn(chosen, session)
    network = network_of(session)
    edited = session.draw(by_hand(chosen, (3, 2, 0, 0, 50)), "network")
    assert edited["losses"][:-1] == before["losses"][:-1]
    assert edited["losses"][-1][1] > 2 * edited["losses"][0][1]
    assert "learning rate" not in edited["status"]  # which is not the cause
    after = session.draw(chosen, "network")
    assert (after["layers"], after["losses"]) == (before["layers"], before["losses"])
    assert network_of(session) is network


def test_a_huge_loss_that_was_set_by_hand_is_no_divergence():
    chosen = state("data=crash&hidden=1&activation=linear&rate=0.001&batch=all")
    frame = drawn(by_hand(chosen, (0, 0, 0, 0, 100), (0, 1, 0, 0, 100)))
    assert frame["losses"][0][1] > 1e7 and "problem" not in frame


@pytest.mark.parametrize(
    "change, stays",
    [
        ({"hidden": (8, 7)}, False),
        ({"inputs": ("x2", "x1x1")}, False),
        ({"start": 1}, False),
        ({"data": "rings"}, False),
        ({"box": (0, 5, 0, 5)}, False),
        ({"added": ((0, 0, 2, 0),)}, False),  # a third class: three outputs for one
        ({"edits": ((0, 2, 0, 1, 9),)}, False),  # there is no such weight
        ({"added": ((0, 0, 1, 0),)}, True),
        ({"seed": 1, "rate": 0.1, "activation": "relu"}, True),
    ],
)
def test_an_edit_is_used_only_in_the_network_that_it_was_made_in(change, stays):
    frame = drawn(replace(by_hand(state("data=xor"), (0, 2, 0, 0, 9)), **change))
    assert (frame["layers"][3]["weights"][0][0] == 9) == stays
    assert ("edit" in frame["link"]) == ("net.weights" in frame["code"]) == stays


def test_a_link_has_the_first_version_that_can_hold_it():
    assert links.write(state("data=xor&k=3")) == "data=xor&k=3&v=1"
    link = "data=xor&hidden=&edits=0_0_-1_0_-1.5&edited=1517192401&v=2"
    chosen = by_hand(state("data=xor&hidden="), (0, 0, -1, 0, -1.5))
    assert links.write(chosen) == link
    assert drawn(links.read(link))["layers"][1]["biases"] == [-1.5]


@pytest.mark.parametrize("name", ["diverge", "hurry", "overfit"])
def test_a_challenge_about_training_is_not_solved_by_hand(name):
    chosen = replace(CHALLENGES[name].start, challenge=name, epoch=0)
    verdict = drawn(by_hand(chosen, (0, 0, 0, 0, 1)))["verdict"]
    assert "does not allow that change to a weight" in verdict["text"]


def test_the_two_lines_of_xor_may_be_placed_by_hand():
    chosen = replace(CHALLENGES["xor"].start, challenge="xor", hidden=(2,), epoch=0)
    assert drawn(by_hand(chosen, *XOR))["verdict"]["solved"]


def test_an_enlarged_units_shades_are_its_outputs_on_the_scale():
    chosen = by_hand(
        state("data=mass&hidden=1&activation=relu"),
        *[(0, 0, 0, 0, 1), (0, 0, 1, 0, -0.5), (0, 0, -1, 0, 0.25)],
    )
    session = Session()
    drawn(chosen, session)
    found = json.loads(json.dumps(session.enlarge(chosen, 1, 0, 33)))
    X, _ = points_of(chosen).part("train")
    left, right, bottom, top = points_of(chosen).box
    places = np.meshgrid(np.linspace(left, right, 33), np.linspace(top, bottom, 33))
    x1, x2 = ((np.dstack(places) - X.mean(axis=0)) / X.std(axis=0)).reshape(-1, 2).T
    expected = np.maximum(0, x1 - 0.5 * x2 + 0.25)
    shades = np.frombuffer(base64.b64decode(found["cells"]), np.uint8)
    read_off = np.interp(shades, np.linspace(0, 254, len(SCALE)), SCALE)
    assert np.allclose(read_off, expected.clip(max=SCALE[-1]), atol=0.04)
    assert found["ends"] == pytest.approx([0, expected.max()])
    assert session.enlarge(chosen, 1, 1, 33) == {}


def test_turns_that_only_train_lead_to_the_same_frame(monkeypatch):
    monkeypatch.setattr(pictures, "TURN", 0)
    monkeypatch.setattr(network_panel, "TRAINING", np.inf)
    chosen, session = state("data=xor&epoch=4"), Session()
    frames = [session.draw(chosen, "network") for _ in range(4)]
    assert ["picture" in frame for frame in frames] == [True, False, False, True]
    assert printed_errors(frames[3]["code"])[2:] == errors_in(frames[3]["status"])
