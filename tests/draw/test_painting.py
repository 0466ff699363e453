"""The pictures in Jupyter. tests/site/test_labs.py asks the same of the page."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.text import Text
from numpy.testing import assert_allclose

from coursekit import draw
from coursekit.notebook.painting import displaying, paint
from coursekit.notebook.plots import BLUE, COLORS, INK, ORANGE
from coursekit.notebook.plots.style import tint
from tools.notebooks import ROOT

AWKWARD = "_$5 < $10 & " + "long " * 30


def color_at(figure, place):
    figure.canvas.draw()
    x, y = figure.axes[0].transData.transform(place)
    return np.asarray(figure.canvas.buffer_rgba())[-round(y), round(x), :3] / 255


def test_points_stand_in_their_regions(drawn):
    X = [[0, 0], [4, 2]]
    figure = paint(drawn(draw.points, X, [0, 1], model=lambda X: X[:, 1] > 1))
    expected = {
        (0, 0): to_rgb(BLUE),
        (4, 2): to_rgb(ORANGE),
        (3, 0.5): tint(BLUE),
        (1, 1.5): tint(ORANGE),
    }
    for place, color in expected.items():
        assert_allclose(color_at(figure, place), color, atol=0.02)


def test_a_pictures_first_row_is_at_the_top(drawn):
    figure = paint(drawn(draw.pictures, [[1, 0], [0, 0]]))
    left, _, _, top = figure.axes[0].images[0].get_extent()
    assert_allclose(color_at(figure, (left + 0.5, top + 0.5)), to_rgb(INK), atol=0.02)
    assert_allclose(color_at(figure, (left + 0.5, top + 2.5)), 1, atol=0.02)


@pytest.mark.parametrize(
    "function, data",
    [
        (draw.curves, {AWKWARD: [1, 2], "b": [2, 1]}),
        (draw.pictures, {AWKWARD: np.eye(2), "b": np.eye(3)}),
        (draw.bars, {AWKWARD: 1, "b": -1e-9}),
    ],
)
def test_labels_stay_text_and_inside_the_picture(function, data, drawn):
    figure = paint(drawn(function, data, title=AWKWARD))
    figure.canvas.draw()
    labels = [text for text in figure.findobj(Text) if "long" in text.get_text()]
    assert len(labels) == 2
    for label in labels:
        assert r"_\$5 < \$10 &" in label.get_text()
        for corner in label.get_window_extent().corners():
            assert figure.bbox.contains(*corner)


def test_the_page_has_the_same_colors():
    css = (ROOT / "web/drawing/drawing.css").read_text("utf-8")
    light, _, dark = css.partition('[data-theme="dark"]')
    assert tuple(re.findall(r"--plot-class-\d: (#\w+)", light)) == COLORS
    assert len(set(re.findall(r"--plot-class-\d: (#\w+)", dark))) == len(COLORS)


def test_a_cell_may_draw_twenty_pictures_each_time_it_runs(monkeypatch):
    shell = SimpleNamespace(parent_header={"header": {"msg_id": "first run"}})
    shown = []
    monkeypatch.setattr(displaying, "get_ipython", lambda: shell)
    monkeypatch.setattr(displaying, "paint", lambda picture: None)
    monkeypatch.setattr(displaying, "image_html", lambda figure, alt: alt)
    monkeypatch.setattr(displaying, "display", lambda data, raw: shown.append(data))
    with pytest.raises(ValueError, match="21 pictures in one run"):
        for _ in range(1000):
            draw.bars([1])
    shell.parent_header = {"header": {"msg_id": "second run"}}
    draw.bars([1])
    assert len(shown) == 21
