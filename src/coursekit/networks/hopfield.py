"""A memory made of units that all feed one another."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_numbers, check_shape, check_values
from coursekit._base.checks import check_option
from coursekit._base.estimator import Estimator
from coursekit._base.limits import check_size
from coursekit._base.types import Array, Indices, Seed

TIE = 1e-10  # a sum this close to 0 is 0 but for rounding


def hebb(X: Array) -> Array:
    """Return w_ij = (1/N) Σ x_i x_j, summed over the rows of X, with w_ii = 0."""
    W = X.T @ X / X.shape[1]
    np.fill_diagonal(W, 0)
    return W


def projection(X: Array) -> Array:
    """Return the matrix that projects onto the span of the rows, with w_ii = 0."""
    W = np.linalg.pinv(X, rtol=1e-10) @ X
    np.fill_diagonal(W, 0)
    return (W + W.T) / 2  # symmetric already, but for rounding


RULES = {"hebb": hebb, "projection": projection}


def energy(W: Array, s: Array) -> Array:
    """Return E = −½ Σ w_ij s_i s_j, of one state or of each row."""
    return -0.5 * np.sum((s @ W) * s, axis=-1)


def settle(
    W: Array, s: Array, free: Indices, rng: np.random.Generator
) -> Iterator[int]:
    """Update the free units of s in place, one at a time, and yield each that flips."""
    changed = True
    while changed:
        changed = False
        for j in rng.permutation(free):
            z = W[j] @ s  # W is symmetric, and a row is quicker to read
            if s[j] * z < -TIE:  # the unit disagrees with its sum
                s[j] = -s[j]
                changed = True
                yield j


def _check_signs(values: Array, name: str) -> None:
    signs = np.abs(values) == 1
    if signs.all():
        return
    middle = (values.min() + values.max()) / 2
    fix = f"Convert it with np.where(np.asarray({name}) > {middle:g}, 1, -1)."
    if np.isin(values, (0, 1)).all():
        fix = f"Convert 0 and 1 with 2.0 * np.asarray({name}) - 1."
    elif np.isin(values, (-1, 0, 1)).all():
        fix = "Put a guess of -1 or 1 in place of each 0."
    axes = ["row", "unit"] if values.ndim == 2 else ["unit"]
    check_values(values, signs, name, f"a unit is -1 or 1. {fix}", axes)


def _free_units(clamp: ArrayLike | None, N: int) -> Indices:
    held = np.atleast_1d([] if clamp is None else clamp)
    if held.dtype == bool and held.shape == (N,):
        return np.flatnonzero(~held)
    free = np.setdiff1d(np.arange(N), held) if held.dtype.kind in "iuf" else None
    # Counting also catches a mask of 0s and 1s, which would pass for units 0 and 1.
    if free is None or held.ndim != 1 or len(free) + len(held) != N:
        raise ValueError(
            f"clamp={np.array2string(held, threshold=8)} must list distinct units from "
            f"0 to {N - 1}, or hold True or False for each of the {N} units."
        )
    return free


class Trace(NamedTuple):
    """A recall: the start, then one entry after each flip."""

    states: Array
    energies: Array


class Hopfield(Estimator):
    """Store patterns of −1 and 1, and recall one from a damaged or partial copy.

    Units are updated one at a time, in random order, until none changes. A unit
    whose sum is 0 stays as it is, so every flip lowers the energy.

    Parameters
    ----------
    rule : "hebb" or "projection"
        Hebb's associative rule holds about 0.138 N random patterns, and far fewer
        that resemble each other. The projection rule makes every pattern stable,
        but mends less damage the more it holds, and none at N independent patterns.

    Attributes
    ----------
    weights_ : array of shape (N, N), symmetric, with a zero diagonal

    Examples
    --------
    >>> memory = Hopfield().fit([[1, 1, 1, -1, -1, -1]])
    >>> memory.recall([1, -1, 1, -1, -1, -1])
    array([ 1.,  1.,  1., -1., -1., -1.])
    >>> memory.trace([1, -1, 1, -1, -1, -1]).energies.round(2)
    array([-0.83, -2.5 ])
    """

    def __init__(self, rule: str = "hebb") -> None:
        self.rule = rule

    def fit(self, patterns: ArrayLike, y: object = None) -> Self:
        """Store the rows of `patterns`, of shape (n, N); `y` is ignored."""
        self._fitted = False
        check_option("rule", self.rule, RULES)
        X = as_numbers(patterns, "patterns")
        fix = "Pass rows of two or more units: [pattern], or pictures.reshape(n, -1)."
        check_shape(X, X.ndim == 2 and len(X) > 0 and X.shape[1] > 1, "patterns", fix)
        check_size(X.shape[1], "Hopfield units")
        _check_signs(X, "patterns")
        self._start_fit(patterns)
        self.weights_ = RULES[self.rule](X)
        return self._finish_fit()

    def _read_states(self, state: ArrayLike) -> Array:
        self._check_fitted()
        s = as_numbers(state, "state")
        N = self.n_features_in_
        fix = f"The network has {N} units. Pass rows of {N}, or picture.ravel()."
        check_shape(s, s.ndim in (1, 2) and s.shape[-1] == N, "state", fix)
        _check_signs(s, "state")
        return self._read_queries(state, "state") if s.ndim == 2 else s

    def energy(self, state: ArrayLike) -> Array:
        """Return the energy of a state of shape (N,), or of each row of (m, N)."""
        s = self._read_states(state)
        return energy(self.weights_, s)

    def recall(
        self,
        state: ArrayLike,
        clamp: ArrayLike | None = None,
        *,
        random_state: Seed = None,
    ) -> Array:
        """Return where a state of shape (N,), or each row of (m, N), comes to rest.

        `clamp` names units that keep their values: their indices, or a boolean mask.
        """
        states = self._read_states(state)
        free = _free_units(clamp, self.n_features_in_)
        rng = np.random.default_rng(random_state)
        for s in np.atleast_2d(states):
            list(settle(self.weights_, s, free, rng))
        return states

    def trace(
        self,
        state: ArrayLike,
        clamp: ArrayLike | None = None,
        *,
        random_state: Seed = None,
    ) -> Trace:
        """Recall one state, and return all the `states` and `energies` on the way."""
        s = self._read_states(state)
        check_shape(s, s.ndim == 1, "state", "Trace one row at a time.")
        free = _free_units(clamp, len(s))
        rng = np.random.default_rng(random_state)
        W = self.weights_
        path = [s.astype(np.int8)]
        energies = [energy(W, s)]
        for j in settle(W, s, free, rng):
            path.append(s.astype(np.int8))
            check_size(len(path) * len(s), "entries in a trace")
            drop = 2 * s[j] * (W[j] @ s)  # only j's terms change
            energies.append(energies[-1] - drop)
        return Trace(np.array(path, dtype=float), np.array(energies))
