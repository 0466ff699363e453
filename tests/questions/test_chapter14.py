"""The claims in chapter 14's questions, computed."""

import re

import numpy as np
import pytest

from coursekit.networks import Network, train
from tests.questions.keys import key, letters
from tools.notebooks import ROOT
from tools.questions import questions


def sample(n, seed, noise=0.5):
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, n)
    return x, np.sin(np.pi * x) + rng.normal(0, noise, n)


def regressor(units=30, scale=8, seed=0):
    kinds = {"response": "tanh", "output": "linear"}
    return Network([1, units, 1], scale=[scale, 0.1], random_state=seed, **kinds)


def fit(network, x, y, **options):
    options = {"epochs": 1000, "learning_rate": 0.05, "momentum": 0.9} | options
    train(network, x, y, random_state=0, **options)
    return network


def error(network, x, y):
    return np.mean((y - network.predict(x)[:, 0]) ** 2)


@pytest.mark.slow
def test_q14_1_more_data_brings_both_errors_to_the_noise():
    test = sample(2000, seed=100)

    def errors(n, **options):
        samples = [sample(n, seed) for seed in range(3)]
        runs = [(fit(regressor(), *data, **options), data) for data in samples]
        pairs = [(error(net, *data), error(net, *test)) for net, data in runs]
        return np.mean(pairs, axis=0)

    few = errors(20)
    many = errors(2000, epochs=30, batch_size=200, learning_rate=0.02)
    assert few[0] < 0.25 < few[1]
    assert key("14.1") == letters(
        A=np.all(many < 0.1),
        B=np.all(abs(many - 0.25) < abs(few - 0.25) / 2),
        C=np.allclose(many, few[1], atol=0.05),
        D=abs(many[0] - few[0]) < 0.05,
    )


@pytest.mark.slow
def test_q14_2_a_large_decay_predicts_the_mean():
    line = np.linspace(-1, 1, 50)
    truth = 50 + np.sin(np.pi * line)
    x = np.linspace(-1, 1, 15)
    targets = 50 + np.sin(np.pi * x) + np.random.default_rng(0).normal(0, 0.3, (4, 15))

    def study(decay):
        fits, errors = [], []
        for y in targets:
            network = fit(regressor(), x, y, learning_rate=0.03, weight_decay=decay)
            fits.append(network.predict(line)[:, 0])
            errors.append(error(network, x, y))
        return np.array(fits), np.mean(errors)

    free, free_error = study(0)
    flat, flat_error = study(10)
    assert np.allclose(flat, targets.mean(axis=1, keepdims=True), atol=0.01)
    free_bias, flat_bias = (np.mean((f.mean(0) - truth) ** 2) for f in (free, flat))
    assert key("14.2") == letters(
        A=flat_error > free_error,
        B=abs(flat).max() < 1,
        C=flat.var(axis=0).mean() < free.var(axis=0).mean(),
        D=flat_bias > free_bias,
    )


def test_q14_3_the_lowest_test_error_is_too_low():
    # The true error falls and rises, and the same 100 examples judge every epoch.
    rng = np.random.default_rng(0)
    true_errors = 0.2 + 0.1 * np.linspace(-1, 1, 50) ** 2
    drift = rng.normal(0, 0.02, (200, 100, 50)).cumsum(axis=2)
    difficulty = (rng.random((200, 100, 1)) + drift) % 1
    measured = (difficulty < true_errors).mean(axis=1)
    luck = true_errors[measured.argmin(axis=1)] - measured.min(axis=1)
    fair = abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert abs(np.mean(measured - true_errors)) < 0.01

    def last_is_best(seed):
        rule = {"epochs": 300, "learning_rate": 0.05, "momentum": 0.9}
        new = sample(200, seed=100)
        history = train(regressor(), *sample(15, seed), validation=new, **rule)
        return history.validation_loss[-1] == min(history.validation_loss)

    assert key("14.3") == letters(
        A=fair,
        B=fair,
        C=all(last_is_best(seed) for seed in range(3)),
        D=not fair and luck.mean() > 0,
    )


@pytest.mark.slow
def test_q14_4_the_same_layers_overfit_differently():
    test = sample(1000, seed=100)

    def gap(scale, epochs):
        samples = [sample(15, seed) for seed in range(3)]
        runs = [(fit(regressor(scale=scale), *s, epochs=epochs), s) for s in samples]
        return np.mean([error(net, *test) - error(net, *s) for net, s in runs])

    differ = gap(scale=8, epochs=1000) > gap(scale=1, epochs=100) + 0.1
    first, second = (fit(regressor(seed=seed), *sample(15, 0)) for seed in range(2))
    same_weights = np.allclose(first.weights[0], second.weights[0], atol=0.1)
    assert key("14.4") == letters(A=not differ, B=same_weights, C=differ)


def test_q14_5_each_choice_describes_its_row_of_the_table():
    answer = key("14.5")
    stem = questions(ROOT / "book/networks/14-overfitting.ipynb")[4].stem
    table = re.findall(r"\| (\d+) \| ([\d,]+) \| (\d+)% \| (\d+)% ", stem)
    rows = [[int(entry.replace(",", "")) for entry in row] for row in table]
    units, weights, training, validation = np.transpose(rows)
    assert list(weights) == [Network([20, h, 1]).n_weights for h in units]
    described = {
        "A": units[np.argmin(validation - training)],
        "B": units[weights < 500].max(),
        "C": units[validation.argmin()],
        "D": units[training == 0].item(),
    }
    assert list(described.values()) == list(units)
    best = {c: validation[units == h] == min(validation) for c, h in described.items()}
    assert answer == letters(**best)


def test_q14_6_a_wide_network_contains_a_narrow_one():
    data, test = sample(100, seed=0, noise=0), sample(100, seed=1, noise=0)
    narrow = fit(regressor(5, scale=2), *data, epochs=100)
    copy = regressor(50)
    copy.weights[0][:, :5] = narrow.weights[0]
    copy.biases[0][:5] = narrow.biases[0]
    copy.weights[1][:] = 0
    copy.weights[1][:5] = narrow.weights[1]
    copy.biases[1][:] = narrow.biases[1]
    good = fit(regressor(50, scale=4), *data, epochs=200)
    slow = fit(regressor(50, scale=0.01), *data, epochs=100)
    assert key("14.6") == letters(
        A=error(good, *test) > error(narrow, *test),
        B=np.allclose(copy.predict(test[0]), narrow.predict(test[0])),
        C=error(slow, *data) < error(narrow, *data),
        D=np.isclose(error(copy, *data), error(narrow, *data)),
    )
