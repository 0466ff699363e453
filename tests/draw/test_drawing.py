"""What each call puts into its picture, and what it refuses."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from coursekit import draw
from coursekit.neighbors import KNNClassifier
from coursekit.notebook.painting.parts import cells

X = np.array([[0, 0], [4, 0], [0, 2], [4, 2]])
SIDES = ["left", "right", "left", "right"]


def test_curves_keep_their_values_and_say_how_they_run(drawn):
    curves = {"error": [3, 1, 2], "other": [0, 5, 0]}
    plot = drawn(draw.curves, [1, 3, 9], curves, xlabel="k", title="Scores")
    assert [(s["name"], s["group"], s["x"], s["y"]) for s in plot["series"]] == [
        ("error", 0, [1, 3, 9], [3, 1, 2]),
        ("other", 1, [1, 3, 9], [0, 5, 0]),
    ]
    assert plot["description"].startswith(
        "Scores. A plot of y against k. error goes from 3 where k is 1, to 2 where k "
        "is 9; its lowest is 1 where k is 3. other goes"
    )


def test_without_x_each_curve_counts_from_0(drawn):
    plot = drawn(draw.curves, {"short": [7], "long": [7, 8, 9]})
    assert [series["x"] for series in plot["series"]] == [[0], [0, 1, 2]]


def test_data_as_users_bring_it_gives_the_same_picture(drawn):
    frame = pd.DataFrame({"a": [1, 2], "b": [4, 3]}, index=[9, 5])
    clean = drawn(draw.curves, [1.0, 2.0], {"a": [1.0, 2.0], "b": [4.0, 3.0]})
    assert drawn(draw.curves, frame["a"], frame) == clean
    assert drawn(draw.curves, np.uint8([[1], [2]]), {"a": (1, 2), "b": [4, 3]}) == clean

    clean = drawn(draw.points, [[1, 4], [2, 3]], ["p", "q"], xlabel="a", ylabel="b")
    assert drawn(draw.points, frame, pd.Series(["p", "q"], index=[9, 5])) == clean

    clean = drawn(draw.bars, ["9", "5"], [4.0, 3.0])
    assert drawn(draw.bars, frame["b"]) == drawn(draw.bars, {9: 4, 5: 3}) == clean

    clean = drawn(draw.pictures, [[[0.0, 255.0]]], ["a"])
    assert drawn(draw.pictures, np.uint8([[0, 255]]), "a") == clean
    assert drawn(draw.pictures, {"a": pd.DataFrame([[0, 255]])}) == clean


def test_a_logarithmic_axis_has_its_ticks_where_their_values_stand(drawn):
    plot = drawn(draw.curves, [1, 10, 100], [2, 4, 6], log="xy")
    assert_allclose(plot["series"][0]["x"], [0, 1, 2])
    assert [text for _, text in plot["across"]["ticks"]] == ["1", "10", "100"]
    for place, text in plot["up"]["ticks"]:
        assert 10**place == pytest.approx(float(text))
    tiny = drawn(draw.curves, [1e-6, 1e-4], log="y")
    assert [text for _, text in tiny["up"]["ticks"]] == ["10⁻⁶", "10⁻⁵", "10⁻⁴"]


def test_every_axis_has_room_for_its_values_whatever_their_size(drawn):
    rng = np.random.default_rng(0)
    for _ in range(100):
        scale, spread = 10.0 ** rng.integers(-300, 99), 10.0 ** rng.integers(-20, 1)
        values = scale * (1 + spread * rng.random(3))
        plot = drawn(draw.curves, values, log=rng.choice(["", "y"]).item())
        low, high = plot["up"]["low"], plot["up"]["high"]
        assert all(low < y < high for y in plot["series"][0]["y"])
        assert high - low > 1e-10 * max(abs(low), abs(high))  # or ticks would coincide


def test_regions_have_the_colors_of_their_classes_from_the_top_left(drawn):
    plot = drawn(draw.points, X, SIDES, model=KNNClassifier(1).fit(X, SIDES))
    assert [(s["name"], s["group"], s["x"]) for s in plot["series"]] == [
        ("left", 0, [0, 0]),
        ("right", 1, [4, 4]),
    ]
    regions = cells(plot["regions"])
    assert (regions[:, :75] == 0).all() and (regions[:, 75:] == 1).all()

    plot = drawn(draw.points, X, [0, 0, 1, 1], model=lambda rows: rows[:, 1] > 1)
    regions = cells(plot["regions"])
    assert (regions[:75] == 1).all() and (regions[75:] == 0).all()
    assert len(plot["series"]) == 2  # True is the class 1


def test_axes_share_a_scale_only_if_their_ranges_are_alike(drawn):
    assert drawn(draw.points, [[0, 10], [3, 12]])["equal"]
    assert not drawn(draw.points, [[0, 10], [3, 11]])["equal"]


def test_a_class_keeps_its_color_when_the_model_lacks_one_or_adds_one(drawn):
    plot = drawn(draw.points, X, SIDES, model=lambda rows: ["right"] * len(rows))
    assert (cells(plot["regions"]) == 1).all()
    plot = drawn(draw.points, X, SIDES, model=lambda rows: ["a tie"] * len(rows))
    assert [series["name"] for series in plot["series"]] == ["left", "right", "a tie"]
    assert (cells(plot["regions"]) == 2).all()


def test_marked_points_get_rings_and_the_query_is_in_view(drawn):
    plot = drawn(draw.points, X, marked=[-1], query=(9, 1))
    assert plot == drawn(draw.points, X, marked=X.sum(axis=1) == 6, query=[[9, 1]])
    _, rings, star = plot["series"]
    assert (rings["look"], rings["x"], rings["y"]) == ("rings", [4], [2])
    assert (star["look"], star["x"]) == ("star", [9]) and plot["across"]["high"] > 9


def test_pictures_of_any_shapes_share_one_scale(drawn):
    picture = drawn(draw.pictures, [[[0, 8]], [[4], [4], [4]]])
    assert [cells(tile["pixels"]).tolist() for tile in picture["tiles"]] == [
        [[0, 254]],
        [[127], [127], [127]],
    ]
    assert (picture["signed"], picture["scale"]) == (False, ["0", "8"])
    picture = drawn(draw.pictures, [[-2, 0, 1]])
    assert cells(picture["tiles"][0]["pixels"]).tolist() == [[0, 127, 190]]
    assert (picture["signed"], picture["scale"]) == (True, ["−2", "2"])


def test_bars_start_at_0(drawn):
    picture = drawn(draw.bars, {"up": 3, "down": -1})
    spans = [(bar["value"], bar["start"], bar["end"]) for bar in picture["bars"]]
    assert spans == [("3", 0.25, 1), ("−1", 0, 0.25)] and picture["zero"] == 0.25
    assert [bar["end"] for bar in drawn(draw.bars, [99, 100])["bars"]] == [0.99, 1]


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: draw.curves({"loss": [1, np.nan]}), "'loss' at position 1 is nan"),
        (lambda: draw.points([[0, 0], [1, np.inf]]), "X at row 1, column 1 is inf"),
        (lambda: draw.pictures([[0, np.nan]]), "only finite numbers"),
        (lambda: draw.bars([1, None]), "missing"),
        (lambda: draw.points(X, [0, 1, np.nan, 1]), "y at row 2 is nan"),
        (lambda: draw.curves([1, 2, 3], [1, 2]), "x has 3 values, but y has 2"),
        (lambda: draw.curves([1], dots=([1, 2], [1])), "the dots' y has 1"),
        (lambda: draw.points(X, [0, 1]), "X has 4 rows but y has 2"),
        (lambda: draw.pictures([X, X], ["one"]), "1 labels for 2 pictures"),
        (lambda: draw.bars(["one"], [1, 2]), "1 names for 2 values"),
        (lambda: draw.points(np.zeros((10**6, 2))), "1,000,000 points in a picture"),
        (lambda: draw.curves([]), "nothing to draw"),
        (lambda: draw.curves({}), "nothing to draw"),
        (lambda: draw.curves([1], np.sin), "Pass the numbers"),
        (lambda: draw.curves(X), "pass a dictionary"),
        (lambda: draw.curves(["a"]), "Only numbers can be drawn"),
        (lambda: draw.curves([1, 0], log="y"), "only numbers above 0"),
        (lambda: draw.curves([1], log=True), "Choose from"),
        (lambda: draw.curves([1], yrange=(2, 1)), "the lower number first"),
        (lambda: draw.points(np.eye(3)), "Pass two columns"),
        (lambda: draw.points(np.eye(11)[:, :2], range(11)), "at most 10 classes"),
        (lambda: draw.points(X, model=lambda X: X[:, 0]), "Turn outputs into classes"),
        (lambda: draw.points(X, model=lambda X: X > 0), "one class for each"),
        (lambda: draw.points(X, model=X), "Pass a fitted classifier"),
        (lambda: draw.points(X, marked=[4]), "row numbers below 4"),
        (lambda: draw.points(X, query=X), "Pass one point"),
        (lambda: draw.pictures(np.zeros(64)), "Reshape"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(call, words, drawn):
    with pytest.raises(ValueError, match=words):
        drawn(call)
