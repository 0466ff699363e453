"""Part II's keys are worked without the kit, and must give its answers."""

import numpy as np
from pytest import approx
from scipy.optimize import linprog

from coursekit.networks import EarlyStopping, Network, sigmoid, train, update
from coursekit.networks.hopfield import Hopfield, settle


def floats(values):
    return np.array(values, dtype=float)


def test_the_three_rules_are_the_perceptrons(drawn):
    for p, key in drawn("neuron"):
        w, X, y = floats(p.w), np.c_[np.ones(3), p.X], floats(p.y)
        eta, corrections = float(p.eta), []
        assert key[r"$\hat y$"] == round(sigmoid(X[0] @ w), 3)
        for name, rule in [
            ("cross-entropy", "likelihood"),
            ("squared loss", "squared"),
        ]:
            assert key[name] == tuple(update(w, X[:1], y[:1], eta, rule).round(2))
        for i in range(3):
            assert X[i] @ w != 0
            before, w = w, update(w, X[[i]], y[[i]], eta, "threshold")
            corrections += [i + 1] if any(w != before) else []
        assert key["corrections"] == corrections
        assert key["Rosenblatt's rule"] == tuple(w)


def test_the_hidden_layer_is_the_networks_and_no_line_does_the_same(drawn):
    for p, key in drawn("hidden-layer"):
        hidden, output = floats(p.hidden).T, floats([p.output]).T
        layers = [hidden[1:], output[1:]], [hidden[0], output[0]]
        sweep = Network.from_weights(*layers, response="relu").forward(p.X)
        z, X = sweep.sums[-1][:, 0], np.c_[np.ones(4), p.X]
        assert key["$(o_3, o_4)$"] == [tuple(row) for row in sweep.outputs[1]]
        assert key["$z_5$"] == list(z) and key["classes"] == list(z >= 0)
        sides = -np.sign(z)[:, None] * X
        line = linprog([0, 0, 0], sides, -np.ones(4), bounds=(None, None))
        assert not line.success and key["one neuron"].startswith("no")
        linear = Network.from_weights(*layers, response="linear").forward(p.X)
        assert X @ key["$(b, w_1, w_2)$"] == approx(linear.sums[-1][:, 0])
        assert key["weights"] == Network(p.sizes).n_weights


def test_the_step_is_the_networks(drawn):
    for p, key in drawn("backpropagation"):
        layers = [[(1, 2), (3, 4)], [(3, 4), (5,)]]
        weights = [
            [[p.w[i, j] for j in ends] for i in starts] for starts, ends in layers
        ]
        network = Network.from_weights(weights, [[0, 0], [0]])
        outputs = np.hstack(network.forward([p.x]).outputs[1:])[0]
        deltas = np.hstack(network.backward([p.x], [p.y]).deltas)[0]
        train(network, [p.x], [p.y], epochs=1, learning_rate=p.eta, momentum=0)
        kit = {f"$o_{j}$": o for j, o in enumerate(outputs, 3)}
        kit |= {rf"$\delta_{j}$": delta for j, delta in enumerate(deltas, 3)}
        for (starts, ends), W in zip(layers, network.weights):
            for (i, j), w in np.ndenumerate(W):
                kit[f"$w_{{{starts[i]}{ends[j]}}}$"] = w
        assert key == {name: round(value, 3) for name, value in kit.items()}


def descend(p, steps, eta, mu=0):
    """Return the weights after `train` has descended the problem's loss."""
    # Opposite examples give the bias no gradient, and their mean loss is the problem's.
    half = np.diag(np.sqrt(2 * floats(p.c)))
    X = np.vstack([half, -half])
    network = Network.from_weights([floats([p.w]).T], [[0]], output="linear")
    rule = {"learning_rate": float(eta), "momentum": float(mu)}
    train(network, X, X @ p.best, epochs=steps, **rule)
    return network.weights[0][:, 0]


def test_the_descent_is_the_trainers(drawn):
    for p, key in drawn("descent"):
        assert floats(key["plain"]) == approx(descend(p, 2, p.eta))
        assert floats(key["with momentum"]) == approx(descend(p, 2, p.eta, p.mu))

        def left(steps, eta=p.eta, p=p):
            return (descend(p, steps, eta) - p.best) / np.subtract(p.w, p.best)

        [steep] = np.flatnonzero(left(1) < 0)
        assert key["zigzags"] == f"weight {steep + 1}"
        assert (
            left(key["steps"])[1 - steep] < p.goal < left(key["steps"] - 1)[1 - steep]
        )
        below, above = (abs(left(1, key["limit"] + e)).max() for e in (-5e-4, 5e-4))
        assert below < 1 < above


def test_stopping_and_decay_are_the_trainers_and_the_error_has_three_parts(drawn):
    for p, key in drawn("overfitting"):
        network = Network.from_weights([[[p.w]]], [[p.b]], output="linear")
        rule, losses = EarlyStopping(p.patience), enumerate([np.inf, *p.validation])
        stop = next(t for t, loss in losses if rule.should_stop(t, network, loss))
        assert [key["stops after"], key["weights from"]] == [stop, rule.best_epoch]

        y = p.truth + floats([[p.sigma], [-p.sigma]])
        assert key["error"] == approx(np.mean((y - p.predictions) ** 2))
        assert key["variance"] == approx(np.var(p.predictions))
        assert key["squared bias"] == approx((np.mean(p.predictions) - p.truth) ** 2)

        step = {"learning_rate": float(p.eta), "weight_decay": float(p.decay)}
        train(network, [[p.x]], [p.y], epochs=1, **step)
        assert key["$w$"] == approx(network.weights[0].item())
        assert key["$b$"] == approx(network.biases[0].item())


def test_the_codes_are_the_networks_and_the_flipped_code_does_the_same(drawn):
    def run(W, b, u, bias):
        network = Network.from_weights([W, floats([u]).T], [b, [bias]])
        return network.forward(np.eye(4)).outputs[1:]

    for p, key in drawn("codes"):
        H, outputs = run(p.W, p.b, p.u, p.bias)
        assert key["codes"] == [tuple(code) for code in H.round(2)]
        assert [key["pattern"] - 1] == list(np.flatnonzero(outputs > 0.5))
        assert key["output"] == outputs.max().round(2)
        signs = np.where(np.arange(1, 3) == p.unit, -1, 1)
        H, again = run(signs * p.W, signs * p.b, key["weights"], key["bias"])
        assert key["new code"] == tuple(H[0].round(2)) and again == approx(outputs)


def test_the_projection_is_a_linear_networks(drawn):
    def run(X, v):
        V, mean = floats([v]).T, np.mean(X, axis=0)
        options = {"response": "linear", "output": "linear"}
        network = Network.from_weights([V, V.T], [-mean @ V, mean], **options)
        _, h, rebuilt = network.forward(X).outputs
        return h[:, 0], rebuilt, np.sum((rebuilt - X) ** 2, axis=1)

    for p, key in drawn("projection"):
        (h, rebuilt, errors), rival = run(p.X, p.v), run(p.X, p.axis)[2].mean()
        assert key["mean"] == tuple(np.mean(p.X, axis=0))
        assert floats(key["codes"]) == approx(h) and key["variance"] == approx(h.var())
        assert floats(key["reconstruction"]) == approx(rebuilt[0])
        assert key["its error"] == approx(errors[0])
        assert key["mean error"] == approx(errors.mean())
        assert key["error of the second"] == approx(rival) != key["mean error"]
        assert key["smaller"] == ("second" if rival < errors.mean() else "first")


def test_the_update_is_the_hopfield_networks(drawn):
    for p, key in drawn("hopfield"):
        memory, s, sums = Hopfield().fit(p.X), np.array(p.s, dtype=float), []
        W, order = memory.weights_, np.array(p.order) - 1
        for j in order:
            sums.append(W[j] @ s)
            s = memory.recall(s, clamp=np.arange(5) != j)
        assert key["above the diagonal, by rows"] == approx(W[np.triu_indices(5, 1)])
        assert key["sums"] == approx(sums) and np.abs(sums).min() > 0.1
        assert list(key["state"]) == s.tolist() == p.X["ABC".index(key["pattern"])]
        assert [key["start"], key["end"]] == approx(memory.energy([p.s, s]))
        assert not list(settle(W, s, order, np.random.default_rng(0)))
