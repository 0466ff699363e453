"""The shared drawings put the right color in the right place."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager
from matplotlib.colors import to_hex, to_rgb
from numpy.testing import assert_allclose

from coursekit.datasets import load_motorcycle, load_penguins
from coursekit.neighbors import KNNClassifier
from coursekit.notebook import plots
from tests.needs import unavailable


@pytest.fixture
def ax():
    return plots.figure()[1]


def pixel(ax, x, y):
    """Return the drawn color at a place in the data's coordinates."""
    ax.figure.canvas.draw()
    column, row = ax.transData.transform((x, y)).astype(int)
    return np.asarray(ax.figure.canvas.buffer_rgba())[-row, column, :3].astype(int)


def leans(color):
    """Tell tints of the first two classes apart."""
    return (
        "orange" if color[0] > color[2] else "blue" if color[0] < color[2] else "gray"
    )


def test_margins_are_in_inches_whatever_the_labels():
    fig, (left, right) = plots.figure(
        2, height=3, left=1, column_gap=0.5, widths=[2, 1]
    )
    left.set(ylabel="two\nlines", ylim=(0, 1e6))
    fig.canvas.draw()
    a, b = left.bbox, right.bbox
    assert_allclose(
        [a.x0, b.x0 - a.x1, fig.bbox.height], np.array([1, 0.5, 3]) * fig.dpi
    )
    assert a.width == pytest.approx(2 * b.width)
    with pytest.raises(ValueError, match="'gap' is not a margin"):
        plots.figure(gap=1)


def test_every_class_color_has_a_marker_of_its_own():
    assert len(set(plots.COLORS)) == len(set(plots.MARKERS)) == 10


def test_a_class_keeps_its_color_when_another_is_absent(ax):
    plots.classes(ax, [[1, 2], [3, 4]], ["c", "a"], order=["a", "b", "c"])
    drawn = {
        to_hex(c.get_facecolor()[0]): c.get_offsets().tolist() for c in ax.collections
    }
    assert drawn == {plots.BLUE: [[3, 4]], plots.ORANGE: [], plots.GREEN: [[1, 2]]}


def test_labels_may_be_a_column(ax):
    plots.classes(ax, [[1, 2], [3, 4]], pd.DataFrame({"kind": ["b", "a"]}))
    assert [c.get_offsets().tolist() for c in ax.collections] == [[[3, 4]], [[1, 2]]]


@pytest.mark.parametrize("X", [[1, 2, 3, 4], np.ones((4, 3)), np.ones((3, 2))])
def test_classes_are_drawn_from_two_columns_only(ax, X):
    with pytest.raises(ValueError, match="Pass two columns"):
        plots.classes(ax, X, [0, 0, 1, 1])


def test_a_class_name_is_not_read_as_a_formula(ax):
    plots.classes(ax, [[0, 0], [1, 1]], ["$5%-$10%", "$5_-$"])  # neither would parse
    legend = ax.legend()
    ax.figure.canvas.draw()
    assert legend.get_texts()[0].get_text().replace("\\", "") == "$5%-$10%"


def test_a_region_keeps_its_color_when_the_model_lacks_a_class(ax):
    plots.regions(ax, KNNClassifier().fit([[0, 0]], ["a"]), order=["z", "a"])
    assert leans(pixel(ax, 0.5, 0.5)) == "orange"


def test_regions_and_surfaces_are_the_right_way_up(ax):
    corners = [[1, 11], [1, 19], [9, 11], [9, 19]]
    model = KNNClassifier().fit(corners, ["a", "z", "a", "a"])
    other = plots.figure()[1]
    for axes in (ax, other):
        axes.set(xlim=(0, 10), ylim=(10, 20))
    plots.regions(ax, model, steps=20)
    plots.surface(other, lambda X: model.predict_proba(X)[:, 1], steps=20)
    for axes in (ax, other):
        assert [leans(pixel(axes, *c)) for c in corners] == [
            "blue",
            "orange",
            "blue",
            "blue",
        ]
        assert axes.axis() == (0, 10, 10, 20)


@pytest.mark.parametrize("direction", [1, -1], ids=["rising", "falling"])
def test_the_dot_lies_on_the_curve_of_a_log_axis(ax, direction):
    plots.log_axis(ax, [1, 1000])
    plots.score(ax, [1, 100][::direction], [0, 8][::direction], at=10)
    assert_allclose(ax.lines[1].get_xydata(), [[10, 4]])
    assert [tick.get_text() for tick in ax.get_xticklabels()] == ["1", "1,000"]


def test_images_fill_a_grid_row_by_row(ax):
    rows = np.arange(12).reshape(3, 4)
    plots.images(ax, rows, columns=2, captions="abc", signed=True)
    sheet = ax.images[0].get_array()
    assert sheet[:2, 3:5].tolist() == [[4, 5], [6, 7]]
    assert sheet[4:6, :2].tolist() == [[8, 9], [10, 11]]
    assert ax.images[0].get_clim() == (-11, 11)
    assert [text.get_text() for text in ax.texts] == ["a", "b", "c"]


def test_captions_follow_the_rows_of_a_shuffled_table(ax):
    plots.images(ax, np.ones((3, 4)), captions=pd.Series(list("abc"), index=[2, 0, 1]))
    assert [text.get_text() for text in ax.texts] == ["a", "b", "c"]


def test_an_edge_runs_from_its_row_to_its_column(ax):
    inputs, outputs = plots.network(ax, [[[1, -2], [0, 1]]], text=[["a", "b"]])
    edges = ax.collections[0]
    assert_allclose(edges.get_segments()[1], [inputs[0], outputs[1]])
    colors = [plots.ORANGE, plots.BLUE, plots.LIGHT, plots.ORANGE]
    assert_allclose(edges.get_colors()[:, :3], list(map(to_rgb, colors)))
    assert np.argmax(edges.get_linewidths()) == 1
    assert_allclose([text.get_position() for text in ax.texts], inputs)


@pytest.mark.parametrize("grid", [(1, 4), (8, 1), (6, 4)])
def test_the_figure_grows_until_its_panels_are_usable(grid):
    fig, _ = plots.figure(*grid)
    boxes = [ax.bbox for ax in fig.axes]
    assert min(min(box.size) for box in boxes) / fig.dpi == pytest.approx(0.7)
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
    assert all(
        fig.bbox.contains(*box.min) and fig.bbox.contains(*box.max) for box in boxes
    )


def drawn_width(text):
    text.figure.canvas.draw()
    return text.get_window_extent().width


@pytest.mark.parametrize("words", ["_other", "$$", "$x_1$", r"a\$b"])
def test_labels_and_captions_are_drawn_as_given(ax, words):
    plain = ax.text(0, 0, words, parse_math=False, fontsize=11)
    plots.classes(ax, [[0, 0]], [words])
    [entry] = ax.legend().get_texts()
    plots.images(ax, [[0, 1, 1, 0]], captions=[words])
    assert drawn_width(entry) == drawn_width(ax.texts[-1]) == drawn_width(plain)


CHINESE = """
from coursekit.notebook import plots

fig, ax = plots.figure()
plots.classes(ax, [[0, 0]], ["阿德利"])
ax.legend()
fig.canvas.draw()
"""


@pytest.mark.slow
def test_chinese_labels_use_an_installed_font(tmp_path):
    fonts = font_manager.findSystemFonts()
    if not any("NotoSansCJK" in path for path in fonts):
        unavailable("No Noto CJK font. On Debian: apt-get install fonts-noto-cjk")
    # A new process, since Matplotlib keeps the list of fonts from its first run.
    command = [sys.executable, "-W", "error:Glyph", "-c", CHINESE]
    subprocess.run(
        command, env=os.environ | {"MPLCONFIGDIR": str(tmp_path)}, check=True
    )


def test_the_shared_axes_hold_all_their_data(ax):
    plots.crash_axes(ax)
    assert_allclose(ax.collections[0].get_offsets().T, load_motorcycle())
    assert all(ax.viewLim.contains(*point) for point in zip(*load_motorcycle()))
    ax = plots.figure()[1]
    plots.penguin_axes(ax, xlabel="Length")
    bills, species = load_penguins(["bill_length_mm", "bill_depth_mm"])
    assert all(ax.viewLim.contains(*bill) for bill in bills)
    assert ax.get_xlabel() == "Length"
    names = [(text.get_text(), text.get_color()) for text in ax.texts]
    assert names == list(zip(np.unique(species), plots.COLORS))
