"""Kernel and locally weighted regression against statsmodels' KernelReg."""

from functools import partial

import numpy as np
from statsmodels.nonparametric.kernel_regression import KernelReg

from coursekit.neighbors import KernelRegressor, LocallyWeightedRegressor
from tests.benchmarks.contest import Contest, Row

# Our model for each of statsmodels' types, and our width at its bandwidth 1.
MODELS = {"lc": (KernelRegressor, np.sqrt(2)), "ll": (LocallyWeightedRegressor, 2)}


def sample(n, d):
    rng = np.random.default_rng(0)
    X = rng.random((n, d))
    return X, np.sin(6 * X).sum(axis=1) + rng.normal(0, 0.3, n)


def prediction(kind, d, scale, bandwidth=0.05):
    model, factor = MODELS[kind]
    X, y = sample(2000 * scale, d)
    # One row grows both ways, to show the memory. The peer is too slow for more.
    m = 2000 * scale if (kind, d) == ("lc", 1) else 2000
    Q = np.random.default_rng(1).random((m, d))

    def agree(ours, theirs):
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-8)
        return f"{len(X):,} × {len(Q):,}" if scale > 1 else None

    return Contest(
        lambda: model(factor * bandwidth).fit(X, y).predict(Q),
        lambda: KernelReg(y, X, "c" * d, kind, bw=[bandwidth] * d, rng=0).fit(Q)[0],
        agree,
    )


def width(kind, scale):
    model, factor = MODELS[kind]
    X, y = sample(500 * scale, 1)

    def agree(ours, theirs):
        errors = [
            np.mean((model(K).fit(X, y).leave_one_out() - y) ** 2)
            for K in (ours, theirs)
        ]
        assert errors[0] <= errors[1] * (1 + 1e-5)
        return f"widths {ours:.4f} and {theirs:.4f}"

    return Contest(
        lambda: model().fit(X, y).width_,
        lambda: factor * abs(KernelReg(y, X, "c", kind, bw="cv_ls", rng=0).bw[0]),
        agree,
    )


def large_width(kind, scale):
    """Time a whole search beside the peer's predictions for 2,000 rows at one width."""
    model, _ = MODELS[kind]
    X, y = sample(20_000 * scale, 1)
    Q = np.linspace(0, 1, 2000)

    def error(K):
        return np.mean((model(K).fit(X, y).predict(Q) - np.sin(6 * Q)) ** 2)

    def agree(ours, _):
        others = [error(K) for K in ours * np.array([0.25, 0.5, 2, 4])]
        assert error(ours) <= 1.5 * min(others)
        return f"width {ours:.4f}"

    return Contest(
        lambda: model().fit(X, y).width_,
        lambda: KernelReg(y, X, "c", kind, bw=[0.01], rng=0).fit(Q)[0],
        agree,
    )


NAMES = {"lc": "Kernel regression", "ll": "Local linear regression"}
ROWS = [
    Row(
        f"{name}, 2,000 × 2,000, d = {d}",
        "statsmodels",
        0.15,
        partial(prediction, kind, d),
    )
    for kind, name in NAMES.items()
    for d in (1, 2)
] + [
    Row(
        f"{name}: width by leave-one-out, n = 500",
        "statsmodels `cv_ls`",
        0.05,
        partial(width, kind),
        generated=False,  # at n = 5,000 the peer's work is a hundredfold
    )
    for kind, name in NAMES.items()
]
ROWS += [
    Row(
        f"{name}: width by leave-one-out, n = 20,000",
        "statsmodels, 2,000 predictions at one width",
        5,
        partial(large_width, kind),
        target_at_any_size=True,
    )
    for kind, name in NAMES.items()
]
