import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier

from coursekit.datasets import load_optdigits, load_penguins, make_xor
from coursekit.evaluation import Standardizer, one_hot
from coursekit.networks import DivergenceError, Network, batches, train

XOR = make_xor()
PENGUINS = load_penguins()[0]
SPECIES = one_hot(load_penguins()[1])


def line():
    return Network([1, 1], output="linear", random_state=0), [-1, 0, 1], [-2, 0, 2]


def noisy():
    """A network that soon overfits, its training rows and its validation rows."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(90, 8))
    y = X[:, 0] + rng.normal(size=90)
    network = Network([8, 20, 1], response="tanh", output="linear", random_state=0)
    return network, (X[:30], y[:30]), (X[30:], y[30:])


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("response", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize(
    ("size", "momentum", "decay"),
    [(24, 0, 0), (8, 0.9, 0.01), (1, 0.5, 0), (7, 0.9, 0)],
)
def test_matches_scikit_learn_step_for_step(n_classes, response, size, momentum, decay):
    X, y = np.random.default_rng(0).normal(size=(24, 4)), np.arange(24) % n_classes
    shared = {"batch_size": size, "momentum": momentum, "shuffle": False}
    settings = {
        "hidden_layer_sizes": (5, 3),
        "activation": response.replace("sigmoid", "logistic"),
        "solver": "sgd",
        "alpha": decay * size,  # scikit-learn divides its penalty by the batch size
        "nesterovs_momentum": False,
        "random_state": 0,
        **shared,
    }
    start = MLPClassifier(learning_rate_init=1e-300, max_iter=1, **settings).fit(X, y)
    output, Y = ("sigmoid", y) if n_classes == 2 else ("softmax", one_hot(y))
    network = Network.from_weights(
        start.coefs_,
        start.intercepts_,
        response=response,
        output=output,
        loss="cross_entropy",
    )
    history = train(
        network, X, Y, epochs=5, weight_decay=decay, snapshots=range(6), **shared
    )
    peer = MLPClassifier(learning_rate_init=0.1, **settings)
    for epoch in range(1, 6):
        peer.partial_fit(X, y, classes=np.unique(y))
        ours = history.snapshots[epoch]
        for a, b in zip(ours.weights + ours.biases, peer.coefs_ + peer.intercepts_):
            np.testing.assert_allclose(a, b, atol=1e-10)


@pytest.mark.slow
def test_8_3_8_is_learned():
    X = np.eye(8)
    for seed in range(10):
        network = Network([8, 3, 8], scale=0.1, random_state=seed)
        train(network, X, X, epochs=2000, learning_rate=3, momentum=0.9)
        np.testing.assert_array_equal(network.predict(X).round(), X)


def xor_sticks(hidden, seed, **options):
    rng = np.random.default_rng(seed)
    network = Network([2, hidden, 1], scale=1, random_state=rng)
    settings = {"epochs": 500, "learning_rate": 4, "momentum": 0.9, "random_state": rng}
    train(network, *XOR, **settings, **options)
    return np.abs(network.predict(XOR[0])[:, 0] - XOR[1]).max() > 0.4


@pytest.mark.slow
def test_xor_sometimes_sticks_with_two_hidden_units_and_hardly_with_four():
    stuck = [seed for seed in range(30) if xor_sticks(2, seed)]
    assert 2 <= len(stuck) <= 12
    assert sum(xor_sticks(4, seed) for seed in range(30)) <= 1
    assert not any(xor_sticks(2, seed, restarts=4) for seed in stuck[:3])


def test_every_example_is_dealt_once_with_its_own_target():
    X = np.arange(10.0)[:, None]
    dealt = list(batches(X, -X, 4, np.random.default_rng(0)))
    rows, targets = map(np.vstack, zip(*dealt))
    assert [len(batch) for batch, _ in dealt] == [4, 4, 2]
    assert sorted(rows.flat) == list(X.flat) != list(rows.flat)
    np.testing.assert_array_equal(targets, -rows)


def test_history_and_snapshots_describe_the_same_networks():
    network, data, held = noisy()
    start = network.copy()
    options = {"epochs": 6, "batch_size": 8, "random_state": 0}
    history = train(network, *data, validation=held, snapshots=[0, 3, 6], **options)
    assert list(history.snapshots) == [0, 3, 6]
    assert len(history.loss) == len(history.validation_loss) == 7
    for epoch, snapshot in [*history.snapshots.items(), (0, start), (6, network)]:
        assert history.loss[epoch] == pytest.approx(snapshot.loss(*data) / 30)
        assert history.validation_loss[epoch] == pytest.approx(
            snapshot.loss(*held) / 60
        )


def test_the_sampled_loss_of_a_large_sorted_table_is_close():
    X = np.linspace(0, 1, 5000)
    network = Network([1, 1], output="linear", random_state=0)
    history = train(network, X, 5 * X, epochs=0, batch_size=32)
    assert history.loss[0] == pytest.approx(network.loss(X, 5 * X) / 5000, rel=0.1)


def test_split_off_rows_are_not_learned_from():
    # Each example has a weight of its own, which moves only if it is trained on.
    network = Network([10, 1], scale=0)
    train(network, np.eye(10), np.ones(10), epochs=3, validation=0.3, random_state=0)
    assert (network.weights[0] == 0).sum() == 3


@pytest.mark.parametrize("patience", [10, 1000])
def test_early_stopping_restores_the_best_weights(patience):
    network, data, held = noisy()
    history = train(network, *data, epochs=200, validation=held, patience=patience)
    losses = history.validation_loss
    assert 0 < history.epoch == np.argmin(losses) < len(losses) - 1
    assert len(losses) - 1 == min(history.epoch + patience, 200)
    assert network.loss(*held) / 60 == pytest.approx(min(losses))


@pytest.mark.parametrize("validate", [False, True])
def test_restarts_keep_the_best_run(validate):
    network, data, held = noisy()
    options = {"epochs": 20, "validation": held if validate else None}
    history = train(network, *data, restarts=4, random_state=0, **options)
    X, y = held if validate else data
    assert len(set(history.restart_losses)) == 5
    assert network.loss(X, y) / len(X) == pytest.approx(min(history.restart_losses))


@pytest.mark.parametrize("rate", [2.1, 1e50, 1e300])
def test_divergence_names_the_learning_rate(rate):
    network, X, y = line()
    before = network.predict(X)
    with pytest.raises(DivergenceError) as error:
        train(network, X, y, learning_rate=rate)
    assert f"learning_rate={rate:g}" in str(error.value)
    history = train(network, X, y, learning_rate=rate, on_divergence="record")
    assert history.diverged and "diverged" in repr(history)
    assert np.isfinite(history.loss).all()
    np.testing.assert_array_equal(network.predict(X), before)


def test_a_recorded_divergence_grows_at_the_rate_that_theory_gives():
    # The bias's curvature is 1, so its error is multiplied by 1 − η at each step.
    history = train(*line(), learning_rate=2.5, on_divergence="record")
    assert history.loss[-1] / history.loss[-2] == pytest.approx(1.5**2)
    assert not train(*line(), learning_rate=1.9).diverged


def penguin_network(hidden, response, seed):
    ends = {"output": "softmax", "loss": "cross_entropy", "random_state": seed}
    return Network([4, *hidden, 3], response=[response] * len(hidden), **ends)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("response", ["sigmoid", "tanh"])
def test_unscaled_penguins_are_refused_before_training(response, seed, capsys):
    network = penguin_network([8], response, seed)
    with pytest.raises(ValueError, match="column 3 .* saturated.*Standardizer"):
        train(network, PENGUINS, SPECIES, progress=True)
    assert capsys.readouterr().out == ""
    scaled = Standardizer().fit_transform(PENGUINS)
    assert train(network, scaled, SPECIES, epochs=50, momentum=0.9).loss[-1] < 0.2


@pytest.mark.parametrize(
    ("hidden", "response", "X"),
    [([], None, PENGUINS), ([8], "relu", PENGUINS), ([8], "tanh", PENGUINS * 1e-9)],
)
def test_unscaled_input_that_teaches_nothing_is_refused(hidden, response, X):
    network = penguin_network(hidden, response, 0)
    before = network.predict(X)
    with pytest.raises(ValueError, match="column 3 .* next to nothing"):
        train(network, X, SPECIES, epochs=100, learning_rate=0.01)
    np.testing.assert_array_equal(network.predict(X), before)


@pytest.mark.parametrize("seed", range(3))
def test_large_inputs_that_can_be_learned_are_learned(seed):
    X, y = (part[:200] for part in load_optdigits("train"))  # pixels up to 16
    ends = {"output": "softmax", "loss": "cross_entropy", "random_state": seed}
    network = Network([64, 16, 10], **ends)
    for _ in range(2):  # a single step has not learned yet, and is not blamed
        train(network, X, one_hot(y), epochs=1)
    train(network, X, one_hot(y), epochs=200)
    assert np.mean(network.predict(X).argmax(axis=1) == y) > 0.9


def test_numpy_integers_at_the_end_of_their_range_are_counts_like_any_other():
    history = train(*line(), epochs=np.uint8(255), batch_size=np.int8(127))
    assert history.loss == train(*line(), epochs=255).loss
    history = train(*line(), epochs=0, restarts=np.int8(127))
    assert len(history.restart_losses) == 128


def test_progress_is_shown_only_on_request(capsys):
    train(*line(), epochs=3)
    assert capsys.readouterr().out == ""
    history = train(*line(), epochs=300, validation=0.3, restarts=1, progress=True)
    shown = capsys.readouterr().out
    assert f"epoch 300 of 300: loss {history.loss[-1]:.4g}, validation" in shown
    assert "restart 1" in shown and shown.count("\n") == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"epochs": 1.5}, "epochs=1.5"),
        ({"learning_rate": 0}, "learning_rate=0"),
        ({"momentum": 1}, "below 1"),
        ({"weight_decay": -1}, "weight_decay=-1"),
        ({"batch_size": 0}, "batch_size=0"),
        ({"restarts": -1}, "restarts=-1"),
        ({"patience": 5}, "Pass validation"),
        ({"validation": 0.9}, "one part empty"),
        ({"snapshots": 5}, "must list epochs"),
        ({"snapshots": [2000]}, "Raise epochs"),
        ({"on_divergence": "ignore"}, "unknown"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        train(*line(), **options)


def test_a_loss_that_overflows_at_the_start_is_not_blamed_on_the_rate():
    network = Network.from_weights([[[800]]], [[0]], output="exponential")
    with pytest.raises(ValueError, match="at the start"):
        train(network, [1], [1])
