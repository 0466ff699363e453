"""With `epochs="auto"` a network learns what there is to learn, and not the noise."""

import itertools

import numpy as np
import pytest

from coursekit import datasets
from coursekit.networks import Network, NetworkClassifier, NetworkRegressor
from coursekit.networks._baselines import constant_loss, least_loss

slow = pytest.mark.slow
SEEDS = [0, pytest.param(1, marks=slow), pytest.param(2, marks=slow)]
BITS = np.array(list(itertools.product([0, 1], repeat=6)))
PARITY = BITS.sum(axis=1) % 2
ANGLES = np.linspace(0, 6 * np.pi, 400)


@pytest.mark.parametrize("seed", SEEDS)
def test_three_periods_of_a_sine_are_learned(seed):
    model = NetworkRegressor(random_state=seed).fit(ANGLES, np.sin(ANGLES))
    assert model.score(ANGLES, np.sin(ANGLES)) > 0.98


@pytest.mark.parametrize("seed", SEEDS)
def test_parity_of_six_bits_is_learned(seed):
    model = NetworkClassifier(random_state=seed).fit(BITS, PARITY)
    assert model.score(BITS, PARITY) > 0.98


@slow
@pytest.mark.parametrize("seed", range(2))
def test_a_sine_is_found_under_noise(seed):
    noise = np.random.default_rng(seed).normal(0, 0.3, len(ANGLES))
    model = NetworkRegressor(random_state=seed).fit(ANGLES, np.sin(ANGLES) + noise)
    assert model.score(ANGLES, np.sin(ANGLES)) > 0.9


@slow
def test_two_spirals_are_learned():
    X, y = datasets.make_spirals(400, turns=2, random_state=0)
    model = NetworkClassifier(random_state=0).fit(X, y)
    assert model.score(*datasets.make_spirals(turns=2, random_state=1)) > 0.97


@slow
def test_a_loss_that_still_falls_gets_a_longer_run():
    X = np.random.default_rng(0).uniform(-5, 5, (1600, 2))
    y = np.sin(X[:, 0]) * np.cos(X[:, 1])
    model = NetworkRegressor(random_state=0).fit(X, y)
    assert model.history_.epoch == 4 * 60 and model.score(X, y) > 0.97


@slow
def test_a_later_run_holds_out_the_same_rows_as_a_fit_that_names_its_settings():
    shared = {"validation": 0.2, "random_state": 0}
    model = NetworkRegressor(**shared).fit(ANGLES, np.sin(ANGLES))
    named = {"scale": model.network_.scales, "epochs": model.history_.epoch}
    assert named["scale"][0] > 1
    twin = NetworkRegressor(**shared, **named).fit(ANGLES, np.sin(ANGLES))
    assert twin.history_.validation_loss == model.history_.validation_loss


@slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", [NetworkClassifier, NetworkRegressor])
def test_noise_keeps_the_first_run_even_in_copies(kind, seed):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (160, 2))
    y = (X.sum(axis=1) > 0) ^ (rng.random(len(X)) < 0.25)
    X, y = X.repeat(8, axis=0), y.repeat(8)
    model = kind(random_state=seed).fit(X, y)
    first = kind(epochs=75, random_state=seed).fit(X, y)  # 3,000 updates
    assert model.history_.loss == first.history_.loss


@slow
def test_a_given_scale_is_kept():
    model = NetworkClassifier(scale=0.01, random_state=0).fit(BITS, PARITY)
    assert model.network_.scales == [0.01, 0.01]


@pytest.mark.parametrize("output", ["sigmoid", "softmax"])
def test_the_baselines_are_the_losses_of_networks_that_reach_them(output):
    Y = np.random.default_rng(0).dirichlet([1, 2, 3], 4)

    def answering(P):
        z = np.log(P) if output == "softmax" else np.log(P / (1 - P))
        ends = {"output": output, "loss": "cross_entropy"}
        return Network.from_weights([z], [np.zeros(3)], **ends)

    perfect = answering(Y)
    constant = answering(np.tile(Y.mean(axis=0), (4, 1)))
    assert 4 * least_loss(perfect, Y) == pytest.approx(perfect.loss(np.eye(4), Y))
    assert 4 * constant_loss(perfect, Y) == pytest.approx(constant.loss(np.eye(4), Y))
