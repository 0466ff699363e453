"""A large job is refused at once, or runs in blocks and reports its progress."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from coursekit import draw
from coursekit._base import blocks
from coursekit._base.limits import LIMITS
from coursekit.evaluation import one_hot
from coursekit.neighbors import (
    AngularLSH,
    HammingLSH,
    KDTree,
    KernelRegressor,
    KNNClassifier,
    LinearSearch,
    LocallyWeightedRegressor,
    descend_width,
    pairwise_distances,
)
from coursekit.networks import (
    Autoencoder,
    Hopfield,
    Network,
    NetworkClassifier,
    forward,
    train,
)
from tests.memory import traced
from tools.notebooks import ROOT

X = np.random.default_rng(0).normal(size=(200, 8))
Y, MANY = X[:, 0] > 0, np.arange(60_000)

TOO_LARGE = {
    "hidden units": lambda: NetworkClassifier(10**6).fit(X, Y),
    "network weights": lambda: Network([784, 20_000, 20_000, 10]),
    "unit outputs in a batch": lambda: train(Network([1, 9000, 1]), MANY % 2, MANY % 2),
    "Hopfield units": lambda: Hopfield().fit(np.ones((2, 640 * 480))),
    "entries in a trace": lambda: KDTree(MANY).trace(0, k=len(MANY)),
    "neighbors to return": lambda: LinearSearch(MANY).query(MANY, k=len(MANY)),
    "class probabilities": lambda: KNNClassifier().fit(MANY, MANY).predict_proba(MANY),
    "hash tables": lambda: AngularLSH(X, tables=10**6),
    "numbers in the hash tables": lambda: HammingLSH(MANY % 2, tables=9000),
    "terms in a local fit": lambda: LocallyWeightedRegressor(1, degree=6).fit(X, Y),
    "products to try one width": lambda: LocallyWeightedRegressor(degree=5).fit(X, Y),
    "distances": lambda: pairwise_distances(MANY, MANY),
    "one-hot values": lambda: one_hot(MANY),
    "points in a picture": lambda: draw.curves(MANY),
    "curves or classes in a picture": lambda: draw.curves(dict(enumerate(X))),
    "bars in a picture": lambda: draw.bars(Y),
    "small pictures side by side": lambda: draw.pictures(X.reshape(-1, 2, 4)),
    "pixels in a picture": lambda: draw.pictures(np.zeros((600, 600))),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_a_size_past_its_limit_is_refused_before_memory_is_taken(what):
    limit, way_down = LIMITS[what]

    def refuse():
        with pytest.raises(ValueError, match=rf"makes [\d,]+ {what}") as error:
            TOO_LARGE[what]()
        return str(error.value)

    peak, message = traced(refuse)
    assert peak < 30e6 and message.endswith(f"{limit:,}. {way_down}")


@pytest.mark.parametrize("search", [KDTree, AngularLSH, HammingLSH])
def test_every_search_refuses_to_return_too_many_neighbors(search):
    ones = np.ones(30_000)
    options = {} if search is KDTree else {"tables": 1}
    with pytest.raises(ValueError, match="900,000,000 neighbors to return"):
        search(ones, **options).query(ones, k=30_000)


def test_a_recall_with_too_many_flips_cannot_be_traced(monkeypatch):
    monkeypatch.setitem(LIMITS, "entries in a trace", (300, "Call recall."))
    memory = Hopfield().fit(np.ones((1, 100)))
    assert len(memory.trace([-1] * 2 + [1] * 98).states) == 3
    with pytest.raises(ValueError, match="400 entries in a trace"):
        memory.trace([-1] * 30 + [1] * 70)


def test_the_api_page_lists_every_limit():
    api_page = (ROOT / "book/appendix/api.md").read_text("utf-8")
    for what, (limit, _) in LIMITS.items():
        assert f"| {what} | {limit:,} |" in api_page


@pytest.mark.parametrize("job", ["predict", "loss", "validate", "encode"])
def test_a_wide_network_takes_many_rows_in_blocks(job):
    rows = np.linspace(-1, 1, 60_000)[:, None]  # all at once, the sweep takes 490 MB
    network = Network([1, 512, 1], response="relu", output="linear", random_state=0)
    coder = Autoencoder(1, hidden=512, epochs=0).fit(rows[::999])
    jobs = {
        "predict": lambda: network.predict(rows),
        "loss": lambda: network.loss(rows, rows),
        "validate": lambda: train(network, [1], [1], epochs=0, validation=(rows, rows)),
        "encode": lambda: coder.decode(coder.encode(rows)),
    }
    assert traced(jobs[job])[0] < 200e6


def test_blocks_change_no_result(monkeypatch):
    network = Network([8, 5, 1], random_state=0)
    expected = forward(network, X).outputs[-1]
    monkeypatch.setattr("coursekit.networks.network.BLOCK", 100)
    assert_allclose(network.predict(X), expected)
    assert_allclose(network.loss(X, Y), ((expected[:, 0] - Y) ** 2).sum() / 2)
    assert_allclose(train(network, X, Y, epochs=0).loss, network.loss(X, Y) / len(X))


@pytest.mark.parametrize(
    ("job", "words"),
    [
        (
            lambda: LocallyWeightedRegressor(3, degree=2).fit(X, Y).predict(X),
            "Predicting",
        ),
        (lambda: KernelRegressor(3).fit(X, Y).predict(X), "Predicting"),
        (lambda: KNNClassifier().fit(X, Y).predict(X), "Predicting"),
        (lambda: KernelRegressor().fit(X, Y), "Trying widths"),
        (lambda: descend_width(X, Y, 1, steps=2), "Tuning widths"),
    ],
)
def test_only_long_work_reports_its_progress(job, words, capsys, monkeypatch):
    job()
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(blocks, "PATIENCE", -1)
    job()
    assert f"\r{words}: 100%\n" in capsys.readouterr().err
