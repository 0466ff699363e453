"""Generated data, for experiments that need to know the truth."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from coursekit._base.arrays import as_matrix
from coursekit._base.checks import check_count, check_option, check_positive
from coursekit._base.types import Array, Labels, Seed

#: The true functions behind `make_curve`, each on 0 ≤ x ≤ 1.
CURVES: dict[str, Callable[[Array], Array]] = {
    "zigzag": lambda x: np.interp(x, [0, 0.4, 0.7, 1], [0, 0.8, 0.3, 1]),
    "parabola": lambda x: 1 - 4 * (x - 0.5) ** 2,
    "slope": lambda x: x,
}


def _noise(shape: tuple[int, ...], noise: float, random_state: Seed) -> Array:
    scale = check_positive("noise", noise, or_zero=True)
    return np.random.default_rng(random_state).normal(0, scale, shape)


def make_curve(
    name: str, n: int = 40, *, noise: float = 0.05, random_state: Seed = None
) -> tuple[Array, Array]:
    """Sample the test curve "zigzag", "parabola" or "slope" at random places.

    Returns
    -------
    x : sorted array of shape (n,), uniform between 0 and 1
    y : array of shape (n,): CURVES[name](x) plus Gaussian noise, with σ = `noise`

    Examples
    --------
    >>> x, y = make_curve("slope", 5, noise=0)
    >>> bool((x == y).all())
    True
    """
    check_option("name", name, CURVES)
    rng = np.random.default_rng(random_state)
    x = np.sort(rng.random(check_count("n", n)))
    return x, CURVES[name](x) + _noise(x.shape, noise, rng)


def make_xor(
    n: int = 4, *, noise: float = 0.0, random_state: Seed = None
) -> tuple[Array, Labels]:
    """Return the XOR table, or n points scattered around its four corners.

    Returns
    -------
    X : array of shape (n, 2)
    y : array of shape (n,), 0 or 1

    Examples
    --------
    >>> make_xor()[1]
    array([0, 1, 1, 0])
    """
    corner = np.arange(check_count("n", n)) % 4
    x1, x2 = np.divmod(corner, 2)
    X = np.column_stack([x1, x2]) + _noise((n, 2), noise, random_state)
    return X, x1 ^ x2


def make_spirals(
    n: int = 200, *, turns: float = 1.0, noise: float = 0.03, random_state: Seed = None
) -> tuple[Array, Labels]:
    """Return two interlocked spirals of radius 1, one for each class.

    Returns
    -------
    X : array of shape (n, 2)
    y : array of shape (n,), 0 and 1 in turn

    Examples
    --------
    >>> make_spirals(6, random_state=0)[1]
    array([0, 1, 0, 1, 0, 1])
    """
    rng = np.random.default_rng(random_state)
    y = np.arange(check_count("n", n)) % 2
    radius = np.sqrt(rng.uniform(0.02, 1, n))  # the root spreads points evenly
    angle = 2 * np.pi * check_positive("turns", turns) * radius + np.pi * y
    X = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return X + _noise(X.shape, noise, rng), y


class GaussianMixture:
    """Two equally likely classes in the plane, each made of three Gaussian blobs.

    The densities are known, and so are the best possible rule and its error.

    Parameters
    ----------
    spread : float
        Each blob's standard deviation. The classes overlap more as it grows.

    Examples
    --------
    >>> round(GaussianMixture().bayes_error(), 2)
    0.16
    """

    #: The blobs' centers, of shape (class, blob, 2).
    centers = np.array(
        [
            [[-1.5, 0.9], [0.0, -0.7], [1.5, 0.9]],
            [[-1.5, -0.9], [0.0, 0.7], [1.5, -0.9]],
        ]
    )

    def __init__(self, *, spread: float = 0.55) -> None:
        self.spread = check_positive("spread", spread)

    def sample(self, n: int, *, random_state: Seed = None) -> tuple[Array, Labels]:
        """Draw points X of shape (n, 2) and their classes y, 0 or 1."""
        rng = np.random.default_rng(random_state)
        y = rng.integers(2, size=check_count("n", n))
        blob = rng.integers(3, size=n)
        return rng.normal(self.centers[y, blob], self.spread), y

    def posterior(self, X: ArrayLike) -> Array:
        """Return the true probability of class 1 at each row of X."""
        offsets = as_matrix(X, n_features=2)[:, None, None] - self.centers
        exponent = (offsets**2).sum(axis=-1) / (2 * self.spread**2)
        # A common factor cancels, and keeps far points from underflowing to 0 / 0.
        density = np.exp(exponent.min(axis=(1, 2), keepdims=True) - exponent).sum(-1)
        return density[:, 1] / density.sum(axis=1)

    def bayes_error(self) -> float:
        """Return the error of the best rule, by summing on a grid around each blob."""
        z = np.linspace(-6, 6, 241)
        grid = np.stack(np.meshgrid(z, z), axis=-1).reshape(-1, 2)
        mass = np.exp(-(grid**2).sum(axis=1) / 2)
        errors = []
        for center in self.centers.reshape(-1, 2):
            p = self.posterior(center + self.spread * grid)
            errors.append(np.average(np.minimum(p, 1 - p), weights=mass))
        return float(np.mean(errors))
