"""What the text says will happen in a lab does happen, with several seeds."""

import pytest

from tests.labs.trying import SEEDS, edited, run, tries_of, with_seed
from tools.labs import listed_labs

TRIES = [
    pytest.param(lab, each, id=f"{lab.path.stem}-{each.claim.__name__}")
    for lab in listed_labs()
    for each in tries_of(lab)
]


@pytest.mark.slow
@pytest.mark.parametrize("lab, tried", TRIES)
def test_the_outcome_is_as_the_text_says(lab, tried):
    changed = edited(lab.code, tried.edits)
    for seed in SEEDS:
        after = run(with_seed(changed, seed))
        assert after.drawn
        tried.claim(after, run(with_seed(lab.code, seed)))
