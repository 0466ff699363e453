"""The shipped data sets. Their makers and terms are in data/CREDITS.md."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from coursekit._base.checks import check_option
from coursekit._base.types import Array, Labels

_DATA = Path(__file__).parent / "data"

PENGUIN_FEATURES = (
    "bill_length_mm",
    "bill_depth_mm",
    "flipper_length_mm",
    "body_mass_g",
)


def _load_digits(name: str) -> tuple[Array, Labels]:
    with np.load(_DATA / name) as data:
        return data["X"].astype(np.float64), data["y"].astype(np.int64)


def load_optdigits(part: str = "all") -> tuple[Array, Labels]:
    """Load 8 × 8 handwritten digits (Alpaydin and Kaynak, 1998).

    Parameters
    ----------
    part : "all", "train" or "test"
        The official split has 3,823 training rows and 1,797 test rows, written by
        different people.

    Returns
    -------
    X : array of shape (n, 64), ink from 0 to 16
    y : array of shape (n,), the digit

    Examples
    --------
    >>> load_optdigits("test")[0].shape
    (1797, 64)
    """
    parts = {"all": slice(None), "train": slice(3823), "test": slice(3823, None)}
    check_option("part", part, parts)
    X, y = _load_digits("optdigits.npz")
    return X[parts[part]], y[parts[part]]


def load_mnist() -> tuple[Array, Labels]:
    """Load 5,000 of the 28 × 28 MNIST digits (LeCun, Cortes and Burges).

    The digits take turns (0, 1, …, 9, 0, 1, …), so any run of rows is balanced.

    Returns
    -------
    X : array of shape (5000, 784), ink from 0 to 255
    y : array of shape (5000,), the digit

    Examples
    --------
    >>> load_mnist()[1][:12]
    array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1])
    """
    return _load_digits("mnist.npz")


def load_motorcycle() -> tuple[Array, Array]:
    """Load head acceleration in a simulated motorcycle crash (Silverman, 1985).

    Returns
    -------
    time : array of shape (133,), in ms after impact; 94 values are distinct
    acceleration : array of shape (133,), in g

    Examples
    --------
    >>> len(load_motorcycle()[0])
    133
    """
    table = np.loadtxt(_DATA / "motorcycle.csv", delimiter=",", skiprows=1)
    return table[:, 0], table[:, 1]


def load_co2() -> tuple[Array, Array]:
    """Load weekly CO₂ at Mauna Loa, 1958 to 2001 (Keeling and Whorf, 2004).

    The 59 weeks without a measurement are left out.

    Returns
    -------
    year : array of shape (2225,), with the date as its fraction
    co2 : array of shape (2225,), in parts per million

    Examples
    --------
    >>> year, co2 = load_co2()
    >>> print(f"{year[0]:.2f}: {co2[0]}")
    1958.24: 316.1
    """
    table = np.loadtxt(_DATA / "co2.csv", delimiter=",", skiprows=1, dtype=str)
    table = table[table[:, 1] != ""]
    days = table[:, 0].astype("datetime64[D]").astype(np.float64)
    return 1970 + days / 365.25, table[:, 1].astype(np.float64)


def penguins_csv() -> Path:
    """Return the path of the raw penguin table, with its gaps and text columns.

    Examples
    --------
    >>> penguins_csv().name
    'penguins.csv'
    """
    return _DATA / "penguins.csv"


def load_penguins(features: Sequence[str] = PENGUIN_FEATURES) -> tuple[Array, Labels]:
    """Load the 342 measured Palmer penguins (Gorman, Williams and Fraser, 2014).

    Parameters
    ----------
    features : sequence of names from PENGUIN_FEATURES

    Returns
    -------
    X : array of shape (342, len(features)), in the units that the names give
    y : array of shape (342,): "Adelie", "Chinstrap" or "Gentoo"

    Examples
    --------
    >>> X, y = load_penguins(["bill_length_mm", "body_mass_g"])
    >>> print(X[0].tolist(), y[0])
    [39.1, 3750.0] Adelie
    """
    features = [features] if isinstance(features, str) else list(features)
    for feature in features:
        check_option("features", feature, PENGUIN_FEATURES)
    lines = penguins_csv().read_text(encoding="utf-8").splitlines()
    rows = [row for row in csv.DictReader(lines) if row["body_mass_g"] != "NA"]
    X = np.array([[float(row[feature]) for feature in features] for row in rows])
    return X, np.array([row["species"] for row in rows])
