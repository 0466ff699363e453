"""What lab 1 says will happen."""

import base64

import numpy as np

from tests.labs.trying import Try

FIT = "model = KNNClassifier(k).fit(X_train, y_train)"
SHUFFLE = "np.random.default_rng(seed).shuffle(y_train)"


def species_map(lab):
    """Return the map's cells: 0 for Adelie, 1 for Chinstrap and 2 for Gentoo."""
    regions = lab.drawn[0]["regions"]
    cells = np.frombuffer(base64.b64decode(regions["cells"]), np.uint8)
    return cells.reshape(regions["height"], regions["width"])


def boundary_length(lab):
    cells = species_map(lab)
    return np.count_nonzero(np.diff(cells)) + np.count_nonzero(np.diff(cells.T))


def the_errors_depend_on_the_seed(after, before):
    errors = {0: 4, 1: 8, 2: 7, 3: 6}
    assert before.wrong.sum() == errors[before.seed]
    assert after.wrong.sum() == errors[after.seed] != before.wrong.sum()


def more_chinstraps_are_missed(after, before):
    chinstraps = after.y_test == "Chinstrap"
    assert after.wrong[chinstraps].sum() > before.wrong[chinstraps].sum()
    assert np.any(species_map(after) == 1)
    assert after.wrong.mean() < 0.3


def the_chinstraps_region_is_gone(after, before):
    assert len(after.X_train) == 51
    assert not np.any(species_map(after) == 1)


def the_map_is_patchy_and_useless(after, before):
    assert boundary_length(after) > 2 * boundary_length(before)
    assert 0.45 < after.wrong.mean() < 0.8


TRIES = [
    Try(1, {"seed = 0": "seed = 1"}, the_errors_depend_on_the_seed),
    Try(2, {"k = 5": "k = 50"}, more_chinstraps_are_missed),
    Try(
        2,
        {"k = 5": "k = 50", "test_size = 0.4": "test_size = 0.85"},
        the_chinstraps_region_is_gone,
    ),
    Try(3, {FIT: f"{SHUFFLE}\n{FIT}"}, the_map_is_patchy_and_useless),
]
