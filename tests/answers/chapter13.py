"""Answers to the exercises of chapter 13, Will it converge?"""

import numpy as np

from tests.answers.arrays import some_sizes, some_weights


def in_place(gradient, w, eta, mu, steps):
    total = 0
    for _ in range(steps):
        total = mu * total + gradient(w)
        w -= eta * total
    return w


def from_the_last_two(gradient, w, eta, mu, steps):
    before = w
    for _ in range(steps):
        before, w = w, w - eta * gradient(w) + mu * (w - before)
    return w


def with_velocity(rule):
    def roll(gradient, w, eta, mu, steps):
        v = 0 * w
        for _ in range(steps):
            v = rule(gradient, w, v, eta, mu)
            w = w + v
        return w

    return roll


def old_velocity(gradient, w, eta, mu, steps):
    v = 0 * w
    for _ in range(steps):
        w, v = w + v, mu * v - eta * gradient(w)
    return w


def one_gradient(gradient, w, eta, mu, steps):
    found = gradient(w)
    return in_place(lambda w: found, w, eta, mu, steps)


def stops_where_flat(gradient, w, eta, mu, steps):
    v = 0 * w
    for _ in range(steps):
        if np.allclose(gradient(w), 0):
            break
        v = mu * v - eta * gradient(w)
        w = w + v
    return w


def stops_at_rest(gradient, w, eta, mu, steps):
    v = 0 * w
    for _ in range(steps):
        v = mu * v - eta * gradient(w)
        w = w + v
        if np.allclose(v, 0):
            break
    return w


def each_weight_alone(gradient, w, eta, mu, steps):
    return [in_place(gradient, w[[i]], eta, mu, steps)[0] for i in range(len(w))]


def race(learning_rate, momentum):
    return {"learning_rate": learning_rate, "momentum": momentum}


def by_matrix(curvatures, eta, mu):
    """One step multiplies (w, v) by a matrix. Bisection finds the limit."""

    def factor(rate):
        steps = [[[1 - rate * c, mu], [-rate * c, mu]] for c in curvatures]
        return np.abs(np.linalg.eigvals(steps)).max()

    low, high = 0, 100
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if factor(middle) < 1 else (low, middle)
    return factor(eta), low


def by_roots(size=np.abs, over=max, sign=1, limit=lambda c, mu: (2 + 2 * mu) / max(c)):
    def convergence(curvatures, eta, mu):
        roots = [np.roots([1, eta * c - 1 - mu, sign * mu]) for c in curvatures]
        return over(size(pair).max() for pair in roots), limit(curvatures, mu)

    return convergence


def by_formula(size, zeros=lambda curvatures: np.zeros(len(curvatures))):
    """Return a `convergence` that finds each factor from s² − a s + μ = 0."""

    def convergence(curvatures, eta, mu):
        factors = zeros(curvatures)
        for i, c in enumerate(curvatures):
            factors[i] = size(1 + mu - eta * c, mu)
        return factors.max(), 2 * (1 + mu) / curvatures.max()

    return convergence


def real_or_complex(a, mu, if_complex=np.sqrt):
    if a**2 < 4 * mu:
        return if_complex(mu)
    return (abs(a) + np.sqrt(a**2 - 4 * mu)) / 2


def forgets_equal_roots(a, mu):
    return real_or_complex(a, mu) if a**2 != 4 * mu else 0


def by_the_sign(a, mu):
    return abs(a + np.sign(a) * np.sqrt(a**2 - 4 * mu + 0j)) / 2


def by_the_product(a, mu):
    first = (a + np.sqrt(a**2 - 4 * mu + 0j)) / 2
    return np.max([abs(first), abs(mu / first)])


def by_running(a, mu):
    step = [[a, -mu], [1, 0]]
    return abs(np.linalg.matrix_power(step, 200)[0].sum()) ** (1 / 200)


def random_descent(rng):
    [d] = some_sizes(rng, 1)
    A = some_weights(rng, (d, d))
    gradients = [lambda w: 2 * w, lambda w: (A + A.T) @ w, np.sin, np.ones_like]
    eta = rng.choice([0.1, 0.5, 0.75])
    mu = rng.choice([0, 0.5, 0.9])
    return rng.choice(gradients), some_weights(rng, d), eta, mu, rng.choice([0, 1, 5])


def random_valley(rng):
    """Make round numbers too, for which roots are often equal or 0."""
    [d] = some_sizes(rng, 1)
    curvatures = rng.integers(1, 4, d) if rng.random() < 0.7 else rng.uniform(0.1, 5, d)
    return curvatures, rng.choice([0.25, 0.5, 3]), rng.choice([0, 0.25, 0.5, 0.99])


INPUTS = {"13.1": random_descent, "13.4": random_valley}

RIGHT = {
    "13.4": [by_matrix, by_roots(), by_formula(real_or_complex)],
    "13.1": [in_place, from_the_last_two],
    "13.2": [race(1.25, 0.45)],
    "13.3": [{"chance to accept": 0.14}],
}

WRONG = {
    "13.1": [
        (with_velocity(lambda g, w, v, eta, mu: mu * v + eta * g(w)), "uphill"),
        (with_velocity(lambda g, w, v, eta, mu: -eta * g(w)), "plain descent"),
        (
            with_velocity(lambda g, w, v, eta, mu: mu * v - (1 - mu) * eta * g(w)),
            "by 1 − μ",
        ),
        (
            with_velocity(lambda g, w, v, eta, mu: mu * v - eta * g(w + mu * v)),
            "at w + μv",
        ),
        (lambda g, w, eta, mu, steps: in_place(g, w, eta, mu, steps - 1), "step short"),
        (old_velocity, "old velocity"),
        (one_gradient, "only once"),
        (stops_where_flat, "not right yet"),
        (lambda g, w, eta, mu, steps: in_place(g, w, eta, mu, steps + 1), "too many"),
        (lambda g, w, eta, mu, steps: in_place(g, w, eta**2, mu, steps), "η twice"),
        (lambda g, w, eta, mu, steps: in_place(g, w, eta, mu, steps or 1), "steps=0"),
        (stops_at_rest, "not right yet"),
        (each_weight_alone, "not right yet"),
        (lambda g, *rest: in_place(lambda w: 2 * w, *rest), "not right yet"),
        (lambda g, *rest: in_place(lambda w: g(w).clip(-5, 5), *rest), "not right yet"),
        (lambda g, w, eta, mu, steps: in_place(g, w, eta, 0.9, steps), "not right yet"),
    ],
    "13.2": [
        (race(1.0, 0), "add momentum"),
        (race(1.0, 0.9), "swing past"),
        (race(1.15, 0.1), "zigzag"),
        (race(0.1, 0.5), "too slowly"),
        (race(1.2, 0.1), "The run diverges"),
        (race(3.0, 0.4), "That run diverges"),
        *((race(rate, 0.4), "above 0") for rate in (0, np.nan, np.inf, "1.2", [])),
        *((race(1.2, mu), "below 1") for mu in (1, -0.4, np.nan, None)),
        ({"eta": 1.2, 0: 0.4}, "Pass a dictionary"),
        ([1.0, 0.4], "Pass a dictionary"),
    ],
    "13.3": [
        ({"w after two steps": 2.28}, "a factor 2"),
        ({"w after two steps": 4.92}, "uphill"),
        ({"w after two steps": 2.2}, "after one step"),
        ({"w after two steps": 1.4}, "gradient again"),
        ({"rate limit": 1.0}, "a factor 2"),
        ({"rate limit": 0.25}, "minimum in one step"),
        ({"runs needed": 4}, "rounded down"),
        ({"runs needed": 4.29}, "whole number"),
        ({"runs needed": 31}, "not 0.8"),
        ({"chance to accept": 7.39}, "minus sign"),
        ({"chance to accept": 13.53}, "not a percentage"),
        ({"chance to accept": 0.86}, "refuses"),
        ({"chance to accept": 0.0009}, "not the new loss"),
        ({"chance to accept": 0.9}, "temperature"),
    ],
    "13.4": [
        (by_roots(over=min), "slowest direction"),
        (by_roots(sign=-1), "constant term"),
        (by_roots(size=lambda s: abs(s[s.real.argmax()])), "both roots"),
        (by_roots(size=lambda s: abs(s.real)), "imaginary part"),
        (by_roots(limit=lambda c, mu: 2 / max(c)), "limit of plain descent"),
        (by_roots(limit=lambda c, mu: (2 + 2 * mu) / min(c)), "every curvature"),
        (by_roots(limit=lambda c, mu: (2 + 2 * mu) / c[-1]), "not right yet"),
        (lambda c, *rule: by_matrix(c[[c.argmax()]], *rule), "need not be the"),
        (by_formula(lambda a, mu: real_or_complex(a, mu, abs)), "the product μ"),
        (by_formula(real_or_complex, zeros=np.zeros_like), "are integers"),
        (by_formula(by_running), "running descent"),
        (by_formula(forgets_equal_roots), "not right yet"),
        (by_formula(by_the_sign), "not right yet"),
        (by_formula(by_the_product), "not right yet"),
    ],
}

HARMLESS = {
    "13.1": {
        f"v = np.zeros_like({name})": "a single 0 broadcasts to the shape of w"
        for name in ("gradient", "eta", "mu", "steps")
    },
    "13.4": {"root = np.sqrt(a ** 2 - 4 * mu - 0j)": "it only swaps the two roots"},
}
