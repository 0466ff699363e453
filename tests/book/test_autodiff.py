"""Chapter 19's engine against autograd, and its PyTorch lines against the engine."""

import ast
import re
from types import SimpleNamespace

import autograd
import autograd.numpy as anp
import numpy as np
import pytest

from tests.book.cells import assigned, code_cells, folded, statements
from tests.edition import require
from tools.exercises import printed, tagged
from tools.labs import lab_in
from tools.notebooks import ROOT, read

CHAPTER = ROOT / "book/19-gradients-for-free.ipynb"
require(CHAPTER)
SHAPES = [(), (1,), (3,), (1, 3), (3, 1), (3, 3), (2, 1, 3), (2, 3, 1)]

# `m` supplies exp, log, sin and relu. No operation can overflow or leave its domain.
OPERATIONS = [
    lambda m, a, b: a + b,
    lambda m, a, b: a - b,
    lambda m, a, b: a * b,
    lambda m, a, b: a / (1 + b * b),
    lambda m, a, b: -a,
    lambda m, a, b: (1 + a**2) ** -0.7,
    lambda m, a, b: m.exp(-(a**2)),
    lambda m, a, b: m.log(2 + a * a),
    lambda m, a, b: m.relu(a - 0.123),
    lambda m, a, b: m.sin(a),
    lambda m, a, b: 2 / (3 + a**2) - (1 - b) / 4,
]

# As a reader would write them, each with its derivative at −800.
ACTIVATIONS = {
    "1 / (1 + exp(-z))": 0,
    "z / (1 + exp(-z))": 0,
    "log(1 + exp(z))": 0,
    "exp(-z**2)": 0,
    "sin(z)": np.cos(-800),
    "relu(z) - 0.1 * relu(-z)": 0.1,
    "relu(z) ** 0.5": 0,
}


def run(cells):
    namespace = {"np": np}
    for cell in cells:
        exec(cell.source, namespace)
    return namespace


@pytest.fixture(scope="module")
def engine():
    cells = code_cells(CHAPTER)
    first, last, relu = (
        next(i for i, cell in enumerate(cells) if name in assigned(cell.source))
        for name in ("Node", "gradients", "relu")
    )
    return SimpleNamespace(**run([*cells[first : last + 1], cells[relu]]))


def random_loss(m, inputs, seed):
    """Build one expression from a seed, out of nodes or out of autograd's arrays."""
    rng, made = np.random.default_rng(seed), list(inputs)

    def pick(options):
        return options[rng.integers(len(options))]

    for _ in range(15):
        a, b, constant = pick(made), pick(made), rng.normal(size=pick(SHAPES))
        shape = m.shape(a)
        match rng.integers(7):
            case 0:
                axes = [None, tuple(range(len(shape))), *range(-len(shape), len(shape))]
                keepdims = pick([False, True])
                new = a.sum(axis=pick(axes), keepdims=keepdims)
                if len(shape) == 3 and len(m.shape(new)) == 2:
                    new = new.sum(axis=0)  # a shape of (2, 3) would not broadcast
                if m.shape(new) == (2,):
                    new = new.sum()
            case 1 if len(shape) == 2:
                left, right = rng.normal(size=(2, 3, 3))
                products = [
                    a.T,
                    a @ a.T,
                    left[:, : shape[0]] @ a,
                    a @ right[: shape[1]],
                ]
                new = pick(products)
            case 2:
                new = pick(OPERATIONS[:4])(m, *pick([(a, constant), (constant, a)]))
            case _:
                new = pick(OPERATIONS)(m, a, b)
        made.append(new)
    return sum((each * rng.normal(size=m.shape(each))).sum() for each in made)


@pytest.mark.parametrize("seed", range(100))
def test_random_expressions_have_autograds_gradients(engine, seed):
    rng = np.random.default_rng([seed, 1])
    arrays = [rng.normal(size=shape) for shape in SHAPES]
    theirs = SimpleNamespace(
        exp=anp.exp,
        log=anp.log,
        sin=anp.sin,
        relu=lambda a: anp.maximum(a, 0),
        shape=anp.shape,
    )
    ours = SimpleNamespace(**vars(engine), shape=lambda a: a.value.shape)
    value, expected = autograd.value_and_grad(lambda x: random_loss(theirs, x, seed))(
        arrays
    )
    nodes = [engine.Node(array) for array in arrays]
    loss = random_loss(ours, nodes, seed)
    found = engine.gradients(loss)
    np.testing.assert_allclose(loss.value, value, rtol=1e-9)
    for node, gradient in zip(nodes, expected):
        np.testing.assert_allclose(found[node], gradient, 1e-9, 1e-9, strict=True)


def test_a_long_graph_needs_no_recursion(engine):
    x = y = engine.Node(1.0)
    for _ in range(10_000):
        y = y + x
    assert engine.gradients(y)[x] == 10_001


def test_a_node_with_many_routes_passes_its_gradient_back_once(engine):
    x = y = engine.Node(1.0)
    for _ in range(100):
        y = y + y * 1
    assert engine.gradients(y)[x] == 2.0**100


def test_a_vector_in_a_matrix_product_is_refused(engine):
    with pytest.raises(ValueError, match="two matrices"):
        engine.Node(np.ones(3)) @ np.ones((3, 3))


def curve_and_slopes(engine, formula, points):
    z = engine.Node(points)
    with np.errstate(over="ignore", divide="ignore"):
        g = eval(formula, vars(engine) | {"z": z})
        return g.value, engine.gradients(g.sum())[z]


@pytest.mark.parametrize("formula", ACTIVATIONS)
def test_an_invented_function_has_the_slopes_of_finite_differences(engine, formula):
    z = np.linspace(-4, 4, 20)
    above, _ = curve_and_slopes(engine, formula, z + 1e-6)
    below, _ = curve_and_slopes(engine, formula, z - 1e-6)
    _, slopes = curve_and_slopes(engine, formula, z)
    np.testing.assert_allclose(slopes, (above - below) / 2e-6, atol=1e-7)


@pytest.mark.parametrize("formula", ACTIVATIONS)
def test_a_very_negative_sum_has_the_right_gradient(engine, formula):
    _, slope = curve_and_slopes(engine, formula, -800)
    assert slope == pytest.approx(ACTIVATIONS[formula])


def test_the_lab_repeats_the_chapters_engine():
    chapter = {
        statement
        for cell in code_cells(CHAPTER)
        if not cell.metadata.get("tags")
        for statement in statements(cell.source)
    }
    lab = ast.parse(lab_in(CHAPTER).code).body
    names = [getattr(node, "name", None) for node in lab]
    copied = map(ast.unparse, lab[names.index("experiment") + 1 :])
    assert [each for each in copied if each not in chapter] == ["experiment()"]


@pytest.mark.slow
def test_the_figure_of_activations_still_draws_after_the_lab():
    """The lab's class Node is a new class, which does not know the older nodes."""
    page = {}
    for cell in code_cells(CHAPTER):
        is_the_figure = "activation" in assigned(cell.source)
        if is_the_figure or not folded(cell):
            page["explore"] = lambda *args, **options: None
            exec(cell.source, page)
        if is_the_figure:
            break
    _, before = page["activation"]("SiLU")
    exec(lab_in(CHAPTER).code, page)
    _, after = page["activation"]("SiLU")
    assert after == before


@pytest.mark.slow
def test_the_pytorch_lines_give_the_chapters_numbers(capsys):
    torch = pytest.importorskip("torch")
    text = "\n".join(c.source for c in read(CHAPTER).cells if c.cell_type == "markdown")
    [block] = re.findall(r"(?s)```python\n(import torch.+?)```", text)
    page = run(
        cell
        for cell in code_cells(CHAPTER)
        if not folded(cell)
        and not any(
            tagged(cell, tag) for tag in ("lab", "setup", "exercise", "solution")
        )
    )
    weights, errors = page["learn_digits"](0, seed=0)
    capsys.readouterr()

    exec(block, page)
    error = f"{errors[-1, 1]:.1f}%"
    assert capsys.readouterr().out == f"test error {error}\n"
    assert error in text and error in "".join(map(printed, code_cells(CHAPTER)))
    first, second = page["first"], page["second"]
    tensors = first.weight.T, second.weight.T, first.bias, second.bias
    for node, tensor in zip(weights, tensors):
        np.testing.assert_allclose(tensor.detach().numpy(), node.value, atol=1e-6)

    torch.manual_seed(0)
    exec(block.replace("p = 0.0", "p = 0.5"), page)
    with_dropout = 100 * np.mean(page["predicted"] != page["test_labels"])
    assert abs(with_dropout - page["curves"][0.5][:, -1, 1].mean()) < 5
