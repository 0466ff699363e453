"""Exercises of chapter 18, Neighbors or networks?"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from coursekit._types import Array
from coursekit.evaluation import Standardizer
from coursekit.exercises.kinds import Exercise, Function, Values
from coursekit.neighbors import KNNClassifier
from coursekit.networks import Network


def _scale(train: Array, rows: Array) -> Array:
    scalers = [Standardizer().fit(column[~np.isnan(column)]) for column in train.T]
    mean, scale = np.hstack([[s.mean_, s.scale_] for s in scalers])
    return (rows - mean) / scale


def _fill_and_scale(train: Array, rows: Array) -> Array:
    return np.nan_to_num(_scale(train, rows))


def _divide_by(spread: Array, train: Array, rows: Array) -> Array:
    scaled = (rows - np.nanmean(train, axis=0)) / np.where(spread > 0, spread, 1)
    return np.nan_to_num(scaled)


def _filled(train: Array) -> Array:
    return np.where(np.isnan(train), np.nanmean(train, axis=0), train)


def _scaling_cases() -> Iterator[tuple[Any, ...]]:
    yield np.array([[1.0], [5.0]]), np.array([[7.0], [3.0]])
    yield np.array([[1.0], [np.nan], [5.0]]), np.array([[np.nan], [7.0]])
    yield np.array([[2.0, 0.0], [2.0, 4.0]]), np.array([[5.0, 1.0], [2.0, 0.0]])
    rng = np.random.default_rng(0)
    table = rng.normal(3, 2, (12, 3)).round(1)
    table[[0, 4, 9, 10], [0, 2, 1, 2]] = np.nan
    yield table[:8], table[8:]


def _noise_scores() -> dict[str, Any]:
    X, y = np.random.default_rng(0).normal(size=(200, 5000)), np.arange(200) % 2
    scores = {}
    for name, n in [("leaky", 200), ("honest", 100)]:
        ratings = np.abs((2 * y[:n] - 1) @ X[:n])
        train, test = np.split(X[:, np.argsort(ratings)[-100:]], 2)
        scores[name] = KNNClassifier(15).fit(train, y[:100]).score(test, y[100:])
    return scores


def _work_by_hand() -> dict[str, Any]:
    n, d, epochs = 1000, 19, 40
    weights = Network([d, 20, 5], scale=0).n_weights
    training = 3 * weights * n * epochs
    return {
        "weights": weights,
        "training": training,
        "1-NN query": n * d,
        "queries": training // (n * d - weights) + 1,
    }


EXERCISES: dict[str, Exercise] = {
    "18.1": Function(
        _fill_and_scale,
        _scaling_cases,
        slips={
            "You measured `rows`. Take the mean and the deviation from `train`.": (
                lambda train, rows: _fill_and_scale(rows, rows)
            ),
            "That leaks: `rows` must have no part in the mean or the deviation.": (
                lambda train, rows: _fill_and_scale(np.vstack([train, rows]), rows)
            ),
            "The gaps are still NaN. Put 0 in them, after scaling.": _scale,
            "Put 0 in the gaps after scaling, when 0 is the mean, not before.": (
                lambda train, rows: _scale(train, np.nan_to_num(rows))
            ),
            "For the deviation, divide by the count, not by one less: ddof=0.": (
                lambda train, rows: _divide_by(np.nanstd(train, 0, ddof=1), train, rows)
            ),
            "Filling `train` first shrinks its deviation. Skip its gaps instead.": (
                lambda train, rows: _fill_and_scale(_filled(train), rows)
            ),
            "One gap makes a plain mean NaN. Use np.nanmean and np.nanstd.": (
                lambda train, rows: (
                    _fill_and_scale(train, rows) * ~np.isnan(train).any(axis=0)
                )
            ),
            "A constant column has deviation 0. Divide it by 1 instead.": (
                lambda train, rows: np.nan_to_num(
                    (rows - np.nanmean(train, axis=0)) / np.nanstd(train, axis=0)
                )
            ),
        },
    ),
    "18.2": Values(
        _noise_scores,
        slips={
            "Give the accuracy as a share between 0 and 1.": {"leaky": 91},
            "That is the honest score. The leaky rating sees all 200 rows.": {
                "leaky": 0.53
            },
            "That is the leaky score. Rate the columns anew, on the first 100 rows.": {
                "honest": 0.91
            },
        },
    ),
    "18.3": Values(
        _work_by_hand,
        slips={
            "Each hidden unit and each output unit has a bias too.": {"weights": 480},
            "Training uses each weight three times for each example.": {
                "training": 20_200_000
            },
            "The network's queries are not free: each saves 19,000 − 505.": {
                "queries": 3190
            },
            "Round up: after 3,276 queries 1-NN is still ahead.": {"queries": 3276},
        },
    ),
}
