"""The claims in chapter 16's questions, computed."""

from itertools import pairwise

import numpy as np
import pytest

from coursekit import datasets
from coursekit.neighbors import KNNClassifier
from coursekit.networks import Autoencoder, Network, train
from tests.questions.keys import key, letters

LINEAR = {"response": "linear", "output": "linear"}


def pca(X, m):
    """Return the codes and the reconstructions."""
    mean = X.mean(axis=0)
    V = np.linalg.svd(X - mean, full_matrices=False).Vh[:m].T
    codes = (X - mean) @ V
    return codes, mean + codes @ V.T


def error(X, rebuilt):
    return ((X - rebuilt) ** 2).sum(axis=-1).mean()


def digits(n):
    return datasets.load_optdigits("train")[0][:n] / 16


def test_q16_1_a_wide_code_copies_noise():
    network = Network.from_weights([np.eye(100)] * 2, [np.zeros(100)] * 2, **LINEAR)
    noise = np.random.default_rng(0).random((5, 100))
    copied = np.allclose(network.predict(noise), noise)
    assert key("16.1") == letters(A=not copied, B=not copied, D=copied)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_q16_2_a_chessboard_comes_out_like_a_digit(seed):
    X, new = np.split(digits(2200), [2000])
    model = Autoencoder(6, hidden=[32], epochs=10, random_state=seed).fit(X)
    board = np.indices((8, 8)).sum(axis=0).reshape(1, 64) % 2
    output = model.decode(model.encode(board))
    to_digit = ((X - output) ** 2).sum(axis=1).min()
    assert key("16.2") == letters(
        A=error(board, output) < 2 * error(new, model.decode(model.encode(new))),
        B=to_digit < 0.01,
        C=output.max() < 0.5,
        D=to_digit < error(board, output) / 2,
    )


def test_q16_3_pca_drops_the_feature_with_the_class():
    rng = np.random.default_rng(0)
    y = rng.choice([-1, 1], 2000)
    X = np.column_stack([rng.normal(0, 10, 2000), y])
    codes, _ = pca(X, 1)
    kept = codes.var() / X.var(axis=0).sum()
    accuracy = (
        KNNClassifier(15).fit(codes[:1500], y[:1500]).score(codes[1500:], y[1500:])
    )
    assert kept == pytest.approx(0.99, abs=0.005)
    assert key("16.3") == letters(
        A=kept > 0.9 and accuracy > 0.9,
        B=kept > 0.9 and accuracy < 0.6,
        C=kept < 0.1 and accuracy > 0.9,
        D=0.4 < kept < 0.6,
    )


def test_q16_4_one_direction_fits_any_straight_line():
    t = np.linspace(-1, 2, 20)
    sets = {
        "A": np.column_stack([t, 3 * t + 5]),
        "B": np.repeat([[1.0, 4.0], [3.0, -2.0]], [5, 15], axis=0),
        "C": np.column_stack([t, t**2]),
        "D": np.column_stack([t, np.full(20, 7)]),
    }
    exact = {name: np.allclose(pca(X, 1)[1], X) for name, X in sets.items()}
    assert key("16.4") == letters(**exact)


def test_q16_5_linear_layers_reach_pca_and_no_further():
    t = np.linspace(-1, 1, 40)
    X = np.column_stack([t, t**2, np.sin(3 * t) / 2])
    network = Network([3, 10, 1, 10, 3], random_state=0, **LINEAR)
    train(network, X, X, epochs=300, learning_rate=0.05, momentum=0.9)
    outputs = network.predict(X)
    ratio = error(X, outputs) / error(X, pca(X, 1)[1])
    flat = np.allclose(pca(outputs, 1)[1], outputs)
    beats = ratio < 1 - 1e-9
    assert key("16.5") == letters(
        A=flat and not beats, B=ratio > 1.01, C=beats, D=beats
    )


@pytest.mark.slow
def test_q16_6_pretraining_and_relus_get_past_the_mean_picture():
    X = digits(400)
    narrowing = [64, 32, 24, 16, 8]
    sizes = narrowing + narrowing[-2::-1]
    kind = {"loss": "cross_entropy", "random_state": 0}
    rule = {"momentum": 0.9, "batch_size": 32, "random_state": 0}

    def learns(network, **options):
        train(network, X, X, epochs=40, learning_rate=0.01, **rule, **options)
        return error(X, network.predict(X)) < 0.9 * error(X, X.mean(axis=0))

    encoders, decoders, inputs = [], [], X
    for wide, narrow in pairwise(narrowing):
        shallow = Network([wide, narrow, wide], **kind)
        train(shallow, inputs, inputs, epochs=30, learning_rate=0.1, **rule)
        encoder, decoder = zip(shallow.weights, shallow.biases)
        encoders.append(encoder)
        decoders.insert(0, decoder)
        inputs = shallow.forward(inputs).outputs[1]
    weights, biases = zip(*encoders, *decoders)

    assert not learns(Network(sizes, scale=0.1, **kind))
    assert key("16.6") == letters(
        A=learns(Network(sizes, scale=0.1, **kind), weight_decay=0.001),
        B=learns(Network.from_weights(weights, biases, loss="cross_entropy")),
        C=learns(Network(sizes, response="relu", **kind)),
        D=learns(Network([64, 32, *sizes[1:-1], 32, 64], scale=0.1, **kind)),
    )
