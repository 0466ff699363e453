"""A point that the reader erased stays erased, whatever the sample's settings do."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from coursekit import datasets
from tests.web.playground.states import random_state, state
from web.playground.computing.page_state import for_page, from_page
from web.playground.computing.points import points_of, split_again
from web.playground.computing.presets import PRESETS


def places(chosen):
    """Count the points that the panels have, whether held out or not."""
    points = points_of(chosen)
    rows = [np.column_stack(points.part(part)) for part in ("train", "held")]
    return Counter(map(tuple, np.vstack(rows).tolist()))


@pytest.mark.parametrize("data", PRESETS)
def test_held_out_only_splits_the_same_points_again(data):
    rng = random.Random(data)
    start = state(f"data={data}")
    removed = tuple(rng.sample(range(start.given), min(start.given, 30)))
    start = replace(start, removed=removed, added=((0.1, 0.2, 0, 1), (0.3, 0.4, 0, 0)))
    expected = places(start)
    for held in 0, 10, 50:
        changed = split_again(from_page(for_page(start) | {"held": held}))
        assert places(changed) == expected
        assert (points_of(changed).count("held") == 0) == (held == 0)


def test_an_erased_species_is_in_no_sample_of_the_penguins():
    start = state("data=penguins")
    given = points_of(start).given
    chinstraps = tuple(i for i, point in enumerate(given) if point[2] == 1)
    page = for_page(replace(start, removed=chinstraps))
    for change in {"seed": 1}, {"size": 50, "seed": 7}, {"noise": 0.3, "held": 0}:
        whole = places(replace(start, **change))
        others = Counter({point: n for point, n in whole.items() if point[2] != 1})
        assert places(from_page(page | change)) == others != whole


def test_the_page_names_a_point_by_its_row_in_the_data():
    time, y = datasets.load_motorcycle()
    left = places(from_page({"data": "crash", "seed": 3, "erased": [0, 1, 2]}))
    assert left == Counter(zip(time[3:], y[3:]))


@pytest.mark.parametrize("seed", range(10))
def test_a_links_points_come_back_from_the_page(seed):
    chosen = random_state(seed)
    in_order = replace(chosen, removed=tuple(sorted(chosen.removed)))
    assert from_page(for_page(chosen)) == in_order
