import numpy as np
import pytest

from coursekit.neighbors import KNNClassifier
from coursekit.notebook import Slider


def test_values_become_plain_and_the_first_one_opens():
    slider = Slider(np.array([1, 3]))
    assert slider.opening == 0 and [type(v) for v in slider.values] == [int, int]
    assert Slider(n for n in (1, 3)).values == [1, 3]


@pytest.mark.parametrize(
    "values, start, position",
    [
        (["a", "b"], "b", 1),
        ([None, 0], 0, 1),
        ([0.1, 0.1 + 0.2], 0.3, 1),
        (np.arange(-0.3, 0.4, 0.1), 0, 3),
        (np.float32([0.1, 0.2]), 0.2, 1),
        ([1e-20, 1e-10, 0, 1], 0, 2),
        (np.eye(2), [0, 1], 1),
    ],
)
def test_opens_at_its_start(values, start, position):
    assert Slider(values, start=start).opening == position


@pytest.mark.parametrize(
    "slider, names",
    [
        (Slider([1 / 3, 2.0, "a"]), ["0.3333", "2", "a"]),
        (Slider([7, 9], names=range(1, 3)), ["1", "2"]),
        (Slider.between(1990, 1991, 3), ["1990", "1990.5", "1991"]),
        (Slider.between(-0.3, 0.3, 3), ["-0.3", "0", "0.3"]),
        (Slider.between(1e-50, 1e50, 3, log=True), ["1e-50", "1", "1e+50"]),
    ],
)
def test_names_are_short_but_distinct(slider, names):
    assert slider.names == names
    assert len(set(slider.in_jupyter.names)) == len(slider.in_jupyter.values)


@pytest.mark.parametrize("log", [False, True])
def test_jupyter_has_finer_steps_and_opens_on_the_same_value(log):
    site = Slider.between(1.0, 9, 3, log=log, start=3.5, label="Width")
    live = site.in_jupyter
    assert site.values == live.values[::10] == [1, 3 if log else 5, 9]
    assert site.opening == 1 and live.opening == 10 and live.label == "Width"


@pytest.mark.parametrize(
    "make, message",
    [
        (lambda: Slider([1]), "two or more values"),
        (lambda: Slider(5), "list of values, not 5"),
        (lambda: Slider("uniform"), "list of values, not 'uniform'"),
        (lambda: Slider([1, 2], start=1.01), r"start=1.01 .* \['1', '2'\]"),
        (lambda: Slider([1, 2], start="1"), "start='1'"),
        (lambda: Slider([1, 2], names=["a"]), "2 values but 1 names"),
        (lambda: Slider.between(2, 1, 5), "low < high"),
        (lambda: Slider.between(0, 1, 5, log=True), "0 < low"),
        (lambda: Slider.between(0, 1, 0.1), "positions=0.1"),
    ],
)
def test_bad_sliders(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.parametrize(
    ("slider", "values"),
    [
        (Slider.between(1, 9, 5), [1, 3, 5, 7, 9]),
        (Slider.between(np.int64(1), 9, 3, log=True, start=4), [1, 3, 9]),
    ],
)
def test_whole_positions_between_integers_can_be_counts(slider, values):
    assert slider.values == values and slider.in_jupyter.values == list(range(1, 10))
    for k in slider.values + slider.in_jupyter.values:
        assert KNNClassifier(k).fit(range(9), [7] * 9).predict([0]) == 7


def test_other_positions_between_integers_are_fractions():
    assert Slider.between(0, 1, 3).values == [0, 0.5, 1]
