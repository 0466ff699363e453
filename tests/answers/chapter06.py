"""Right and wrong answers to the exercises of chapter 6."""

import numpy as np

from coursekit.neighbors import LocallyWeightedRegressor
from tests.answers.points import numbers, size, unit


def weights(x, q, K):
    return np.exp(-2 * (x - q) ** 2 / K**2)


def line(weights=weights, center=np.average, result=lambda y, b, step: y + b * step):
    """Return a student's local line, with one of its steps done differently."""

    def local_line(x, y, q, K):
        w = weights(x, q, K)
        x_bar, y_bar = center(x, weights=w), center(y, weights=w)
        slope = np.sum(w * (x - x_bar) * (y - y_bar)) / np.sum(w * (x - x_bar) ** 2)
        return result(y_bar, slope, q - x_bar)

    return local_line


def padded_line(slope_pad, sum_pad=0):
    def local_line(x, y, q, K):
        w = weights(x, q, K)
        x_bar = w @ x / (w.sum() + sum_pad)
        y_bar = w @ y / (w.sum() + sum_pad)
        slope = w @ ((x - x_bar) * y) / (w @ (x - x_bar) ** 2 + slope_pad)
        return y_bar + slope * (q - x_bar)

    return local_line


def by_correlation(x, y, q, K):
    """A constant y has no correlation with x."""
    w = weights(x, q, K)
    covariances = np.cov(x, y, aweights=w, ddof=0)
    x_spread, y_spread = np.sqrt(covariances.diagonal())
    correlation = covariances[0, 1] / (x_spread * y_spread)
    step = q - np.average(x, weights=w)
    return np.average(y, weights=w) + correlation * y_spread / x_spread * step


def by_the_kit(x, y, q, K):
    return LocallyWeightedRegressor(K).fit(x, y).predict([q])[0]


def normal_equations(x, y, q, K):
    A, W = np.column_stack([np.ones(len(x)), x]), np.diag(weights(x, q, K))
    return np.linalg.inv(A.T @ W @ A) @ A.T @ W @ y @ [1, q]


def polyfit(x, y, q, K):
    return np.polyfit(x, y, 1, w=np.sqrt(weights(x, q, K)))


def ten_nearest(x, y, q, K):
    rows = np.argsort(abs(x - q))[:10]
    return normal_equations(x[rows], y[rows], q, K)


def shifts_in_place(x, y, q, K):
    x -= q
    return normal_equations(x, y, 0, K)


def fills_an_array_like_x(x, q, K):
    w = np.zeros_like(x)
    w[:] = weights(x, q, K)
    return w


def by_refitting(x, y, K):
    H = [[normal_equations(x, unit, q, K) for unit in np.eye(len(x))] for q in x]
    left_out = [
        normal_equations(np.delete(x, i), np.delete(y, i), q, K)
        for i, q in enumerate(x)
    ]
    return H, left_out


def shortcut(H, y):
    return (H @ y - H.diagonal() * y) / (1 - H.diagonal())


def into_an_array_like_y(H, y):
    left_out = np.zeros_like(y)
    left_out[:] = shortcut(H, y)
    return left_out


def left_out_by_the_kit(x, y, K):
    H, _ = by_refitting(x, y, K)
    return H, LocallyWeightedRegressor(K).fit(x, y).leave_one_out()


def kernel(fit=normal_equations, left_out=shortcut, arrange=np.array):
    def equivalent_kernel(x, y, K):
        H = arrange([[fit(x, unit, q, K) for unit in np.eye(len(x))] for q in x])
        return H, left_out(H, y)

    return equivalent_kernel


def line_input(rng):
    x = rng.permutation([0, 1, *numbers(rng, size(rng, 4, least=0))]).astype(float)
    K = rng.choice([2, 3, 100])
    q = rng.choice([x[0], rng.normal(), 2 * K, -3 * K])
    scale = unit(rng)
    return scale * x, numbers(rng, len(x)), scale * q, scale * K


def kernel_input(rng):
    # With three different inputs, no fit is singular when one is left out.
    x = rng.permutation([-1, 0, 1, *numbers(rng, size(rng, 3, least=0))]).astype(float)
    y = numbers(rng, len(x))
    if rng.random() < 0.3:
        return x.astype(int), y.astype(int), 2.0
    scale = unit(rng)
    return scale * x, y, scale * rng.choice([1.5, 3, 100])


RIGHT = {
    "6.1": [
        line(),
        line(lambda x, q, K: weights(x, q, K) / weights(x, q, K).max()),
        normal_equations,
        line(fills_an_array_like_x),
        lambda x, y, q, K: np.polyval(polyfit(x, y, q, K), q),
    ],
    "6.3": [{"average": 3, "slope": 4.5, "prediction": 0.75}],
    "6.4": [by_refitting, kernel(), kernel(line())],
}
WRONG = {
    "6.1": [
        (line(lambda x, q, K: np.exp(-((x - q) ** 2) / K**2)), "Square the Gaussian"),
        (line(lambda x, q, K: weights(x, q, K) ** 2), "squared twice"),
        (line(lambda x, q, K: np.ones(len(x))), "Use the weights"),
        (line(lambda x, q, K: np.exp(-2 * abs(x - q) / K)), "not right yet"),
        (line(lambda x, q, K: np.exp(-2 * (x - q) ** 2 / K)), "not right yet"),
        (line(center=lambda v, weights: v.mean()), "need the weights too"),
        (line(result=lambda y, b, step: y), "weighted average"),
        (line(result=lambda y, b, step: y - b * step), "not x̄ − q"),
        (lambda *case: polyfit(*case)[0], "That is the slope"),
        (lambda *case: polyfit(*case)[1], "height at 0"),
        (lambda *case: (line()(*case), polyfit(*case)[0]), "only the height"),
        (lambda x, y, q, K: line()(x, y, q, K).clip(min(y), max(y)), "not right yet"),
        (lambda x, y, q, K: line()(x, y, np.clip(q, min(x), max(x)), K), "not right"),
        (ten_nearest, "not right yet"),
        (shifts_in_place, "you changed x"),
        (padded_line(1e-9), "makes the slope 0"),
        (padded_line(1e-9, 1e-9), "added to their sums"),
        (by_correlation, "nan"),
        (by_the_kit, "`LocallyWeightedRegressor` is not allowed"),
    ],
    "6.2": [
        ({"degree 0": 18.5}, "keep the sign"),
        ({"degree 3": 14.9}, "keep the sign"),
        ({"degree 1": 371.9}, "the forecast itself"),
        ({"degree 0": -19.8}, "Include 1991"),
        ({"degree 2": 3.8}, "Include 1991"),
        ({"degree 0": -7.2}, "later years"),
    ],
    "6.3": [
        ({"average": 16 / 3}, "Use the weights"),
        ({"slope": 5}, "Use the weights"),
        ({"average": 52 / 30}, "Do not square"),
        ({"average": 24 / 3}, "sum of the weights"),
        ({"prediction": 3 + 4.5 / 2}, "which is negative"),
    ],
    "6.4": [
        (kernel(line(lambda x, q, K: weights(x, q, K) ** 0.5)), "Square the Gaussian"),
        (kernel(line(result=lambda y, b, step: y)), "part from the slope"),
        (kernel(line(result=lambda y, b, step: y - b * step)), "not right yet"),
        (kernel(arrange=np.transpose), "transposed"),
        (kernel(left_out=np.dot), "still uses its own point"),
        (kernel(left_out=lambda H, y: H @ y - H.diagonal() * y), "adds up to 1"),
        (kernel(left_out=lambda H, y: y - shortcut(H, y)), "not their residuals"),
        (kernel(left_out=into_an_array_like_y), "y holds integers"),
        (kernel(padded_line(1e-12)), "not right yet"),
        (left_out_by_the_kit, "`LocallyWeightedRegressor` is not allowed"),
        (lambda x, y, K: kernel()(np.sort(x), y[np.argsort(x)], K), "not right yet"),
    ],
}
INPUTS = {"6.1": line_input, "6.4": kernel_input}
HARMLESS = {
    "6.1": {
        f"slope = w @ ({product}) / (w @ (x - x_bar) ** 2)": (
            "One factor's weighted sum is 0, so a constant added to the other cancels."
        )
        for product in [
            *(f"(x - x_bar) * {y}" for y in ["y", "(y + y_bar)", "(y - x_bar)"]),
            *(f"{x} * (y - y_bar)" for x in ["x", "(x + x_bar)", "(x - y_bar)"]),
            *(f"(x - x_bar) * (y - {constant})" for constant in "qK"),
            *(f"(x - {constant}) * (y - y_bar)" for constant in "qK"),
        ]
    },
    "6.4": dict.fromkeys(
        [
            "H = rows",
            "own = np.diag(rows)",
            "return (H, (rows @ y - own * y) / (1 - own))",
            "return (rows, (H @ y - own * y) / (1 - own))",
        ],
        "NumPy treats the list of rows as the matrix.",
    ),
}
