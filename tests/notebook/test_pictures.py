"""Pictures of any shape are drawn, or one message says what is missing."""

import numpy as np
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_array_equal

from coursekit.notebook import plots

PICTURES = np.arange(3 * 30 * 32).reshape(3, 30, 32)
FLAT = PICTURES.reshape(3, -1)


def drawn(X, **options):
    ax = Figure().add_subplot()
    plots.images(ax, X, **options)
    return ax


@pytest.mark.parametrize(
    ("X", "shape"), [(PICTURES, None), (PICTURES, (30, 32)), (FLAT, np.int8([30, 32]))]
)
def test_each_picture_fills_its_frame(X, shape):
    ax = drawn(X, shape=shape, columns=np.int8(2), captions="abc")
    sheet = ax.images[0].get_array()
    for picture, frame, text in zip(PICTURES, ax.patches, ax.texts, strict=True):
        left, top, right, bottom = (frame.get_bbox().extents + 0.5).astype(int)
        assert_array_equal(sheet[top:bottom, left:right], picture)
        x, y = text.get_position()
        assert left < x < right and bottom < y < bottom + 5


@pytest.mark.parametrize("X", [PICTURES[1], FLAT[1]])
def test_one_picture_needs_no_list_around_it(X):
    sheet = drawn(X, shape=(30, 32)).images[0].get_array()
    assert_array_equal(sheet.compressed(), FLAT[1])


def test_a_blank_picture_may_have_its_own_largest_value_as_the_limit():
    assert drawn(np.zeros(4), limit=0).images[0].get_clim() == (0, 1)


@pytest.mark.parametrize(
    ("X", "options", "message"),
    [
        (FLAT, {}, r"960 values are not square.*shape=\(height, width\)"),
        (PICTURES[0], {}, r"32 values are not square.*shape=\(height, width\)"),
        (PICTURES, {"shape": (32, 30)}, "does not hold pictures of 32 × 30"),
        (FLAT, {"shape": (30, 16)}, "does not hold pictures of 30 × 16"),
        (FLAT, {"shape": 30}, "must be a pair"),
        (np.ones((2, 4, 4, 3)), {}, "gray pictures"),
        (PICTURES, {"captions": "abcd"}, "4 captions for 3 pictures"),
        (PICTURES, {"columns": 0}, "columns=0"),
        (PICTURES, {"limit": 0}, "limit=0"),
    ],
)
def test_what_cannot_be_drawn_is_named(X, options, message):
    with pytest.raises(ValueError, match=message):
        drawn(X, **options)
