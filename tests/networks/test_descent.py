"""The pieces that `train` is made of, each by itself."""

import numpy as np
import pytest

from coursekit.networks import EarlyStopping, Network, best_of_restarts, run_epochs


def neuron(w):
    return Network.from_weights([[[w]]], [[0]], output="linear")


def test_epochs_follow_the_momentum_rule_on_a_parabola():
    network, X = neuron(1.0), np.array([[-1.0], [1.0]])  # the loss is w² / 2
    rule = {"learning_rate": 0.1, "momentum": 0.5, "weight_decay": 0}
    run = run_epochs(network, (X, 0 * X), 2, 2, None, **rule)
    path = {epoch: network.weights[0].item() for epoch in run}
    assert path == pytest.approx({0: 1, 1: 0.9, 2: 0.9 - 0.05 - 0.09})


@pytest.mark.parametrize(
    ("losses", "best", "last"),
    [([3, 2, 2, 4, 0], 1, 3), ([3, 4, 1, 5, 0], 4, 4), ([np.inf] * 5, 0, 2)],
)
def test_early_stopping_waits_for_a_strictly_lower_loss(losses, best, last):
    stopping, network = EarlyStopping(patience=2), neuron(0)
    for epoch, loss in enumerate(losses):
        network.weights[0][:] = epoch
        if stopping.should_stop(epoch, network, loss):
            break
    assert (stopping.go_back(network), network.weights[0], epoch) == (best, best, last)


def test_restarts_begin_with_the_given_weights_and_leave_them_alone():
    def learn(network):
        network.weights[0] += 10
        return network.weights[0].item()

    start = neuron(5)
    best, losses = best_of_restarts(start, learn, 3, np.random.default_rng(0))
    assert start.weights[0] == 5 and losses[0] == 15 and len(set(losses)) == 4
    assert best.weights[0] == min(losses)
