"""The claims in chapter 19's questions, computed with the chapter's own code."""

from types import SimpleNamespace

import numpy as np
import pytest

from coursekit.networks import sigmoid
from tests.book.cells import assigned, code_cells
from tests.edition import require
from tests.questions.keys import key, letters
from tools.notebooks import ROOT

CHAPTER = ROOT / "book/19-gradients-for-free.ipynb"
require(CHAPTER)


def load(edit=lambda source: source):
    """Run the cells of the engine and of Adam."""
    sources = [cell.source for cell in code_cells(CHAPTER)]
    first, last, adam = (
        next(i for i, source in enumerate(sources) if name in assigned(source))
        for name in ("Node", "gradients", "Adam")
    )
    namespace = {"np": np}
    for source in [*sources[first : last + 1], sources[adam]]:
        exec(edit(source), namespace)
    return SimpleNamespace(**namespace)


@pytest.fixture(scope="module")
def engine():
    return load()


def test_q19_1_replacing_fails_where_a_node_is_used_twice(engine):
    faulty = load(lambda source: source.replace("= grads[a] + ", "= "))
    losses = {
        "A": lambda m, a, b: a * b + b,
        "B": lambda m, a, b: m.exp(a * b),
        "C": lambda m, a, b: b * m.log(a),
        "D": lambda m, a, b: (a + b) * a,
    }

    def slope(m, loss):
        a = m.Node(2)
        return m.gradients(loss(m, a, m.Node(3)))[a]

    assert slope(engine, losses["D"]) == 7
    assert slope(faulty, losses["D"]) in (2, 5)
    wrong = {c: slope(faulty, L) != slope(engine, L) for c, L in losses.items()}
    assert key("19.1") == letters(**wrong)


def test_q19_2_a_bias_adds_the_terms_of_its_column(engine):
    biases = engine.Node(np.zeros(3))
    found = engine.gradients((0.1 * (np.ones((50, 3)) + biases)).sum())[biases]
    choices = {"A": (3, 0.1), "B": (50, 0.3), "C": (150, 0.1), "D": (3, 5)}
    fits = {
        c: found.size == n and np.allclose(found, g) for c, (n, g) in choices.items()
    }
    assert key("19.2") == letters(**fits)


def test_q19_3_a_gradient_check_misses_a_wrong_loss(engine):
    def typed(y_hat):
        return (1 + y_hat) ** 2

    y_hat = engine.Node(1)
    automatic = engine.gradients(typed(y_hat))[y_hat]
    intended = engine.gradients((1 - y_hat) ** 2)[y_hat]
    measured = (typed(1 + 1e-5) - typed(1 - 1e-5)) / 2e-5
    assert (intended, automatic) == (0, 4)
    assert key("19.3") == letters(
        A=automatic == intended,
        B=np.isclose(automatic, measured),
        C=np.isclose(measured, intended),
        D=not np.isclose(automatic, measured),
    )


def test_q19_4_the_graph_keeps_every_layers_values(engine):
    def graph(batch):
        weights = [engine.Node(np.eye(3)) for _ in range(10)]
        values = np.ones((batch, 3))
        for W in weights:
            values = values @ W
        return [node.value.shape for node in engine.gradients(values.sum())]

    kept = graph(100).count((100, 3))
    assert key("19.4") == letters(
        A=kept == 10,
        B=graph(100).count((3, 3)) > graph(1).count((3, 3)),
        C=kept == 0,
        D=kept <= 2,
    )


def test_q19_5_adam_takes_short_steps_when_the_sign_alternates(engine):
    adam = engine.Adam(eta=1)
    for t in range(500):
        first, second = abs(adam.change(np.array([1, 100 * (-1) ** t])))
    assert second == pytest.approx(0.05, abs=0.005)
    assert key("19.5") == letters(
        A=np.isclose(first, 1) and second < 0.2,
        B=np.isclose(first, 1) and 0.5 < second < 2,
        C=np.isclose(first, 1) and second > 5,
        D=first < 0.2 and second < 0.2,
    )


def test_q19_6_unscaled_dropout_is_mended_by_the_outgoing_weights():
    rng = np.random.default_rng(0)
    x, W_in, W_out = rng.normal(size=3), rng.normal(size=(3, 4)), rng.random((4, 2))
    o = sigmoid(x @ W_in)
    expected = ((rng.random((20_000, 4)) >= 0.2) * o @ W_out).mean(axis=0)
    sums = {
        "A": o @ (0.8 * W_out),
        "B": sigmoid(x @ (0.8 * W_in)) @ W_out,
        "C": (o / 0.8) @ W_out,
        "D": (0.2 * o) @ W_out,
    }
    equal = {c: np.allclose(z, expected, rtol=0.02) for c, z in sums.items()}
    assert key("19.6") == letters(**equal)
