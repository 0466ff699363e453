"""What passes between a student's process and the judge's."""

import json
import os
from contextlib import suppress
from fractions import Fraction
from threading import Thread

import numpy as np
import pandas as pd
import pytest

from coursekit.networks import NetworkRegressor
from tools.homework.marker.channel import Broken, Channel
from tools.homework.marker.values import Opaque, decode, encode


def sent(value):
    return decode(json.loads(json.dumps(encode(value))))


@pytest.mark.parametrize(
    "value",
    [
        [None, True, 3, -0.0, float("nan"), float("inf"), "最近邻", ...],
        {(1, 2): {3}, "a": [(), []]},
        np.zeros((0, 3)),
        np.arange(6, dtype=np.uint8).reshape(2, 3).T,
        np.array(["red", "blue"]),
        np.float32(0.1),
        np.True_,
    ],
    ids=repr,
)
def test_a_value_arrives_with_its_types(value):
    assert repr(sent(value)) == repr(value)


def test_other_holders_arrive_as_plain_ones():
    value = [Fraction(1, 4), range(2), iter("ab"), pd.Series([1, 2]), np.array([...])]
    assert repr(sent(value)) == "[0.25, [0, 1], ['a', 'b'], array([1, 2]), [Ellipsis]]"


def test_a_value_that_equals_everything_does_not():
    class Joker:
        def __eq__(self, other):
            return True

    class Number(Joker, float):
        pass

    assert sent(Joker()) != 1
    assert sent(Number(2)) != 1


def test_a_model_arrives_with_its_weights_and_the_kits_own_methods():
    class Mine(NetworkRegressor):
        def predict(self, X):
            return 0

    x = np.linspace(0, 1, 8)[:, None]
    expected = NetworkRegressor(epochs=2, random_state=0).fit(x, x[:, 0]).predict(x)
    model = Mine(epochs=2, random_state=0).fit(x, x[:, 0])
    model.predict = lambda X: 1
    np.testing.assert_array_equal(sent(model).predict(x), expected)


@pytest.mark.parametrize(
    "data",
    [
        ["kit function", "os", "system"],
        ["kit function", "coursekit.networks.network", "np"],
        ["kit object", "subprocess", "Popen", ["dict", []]],
    ],
)
def test_nothing_outside_the_kit_is_made(data):
    assert isinstance(decode(data), Opaque)


@pytest.fixture
def remote():
    """Return a function that puts a function behind a channel."""
    there, back = os.pipe(), os.pipe()
    with (
        open(there[0], "rb") as their_in,
        open(back[1], "wb") as their_out,
        open(back[0], "rb") as our_in,
        open(there[1], "wb") as our_out,
    ):
        theirs = Channel(their_in, their_out)

        def serve():
            with suppress(Broken):
                theirs.serve()

        thread = Thread(target=serve)
        thread.start()
        ours = Channel(our_in, our_out)
        yield lambda function: ours.borrow(theirs.lend(function), "function")
        our_out.close()
        thread.join()


def test_a_function_calls_back_and_changes_its_arguments(remote):
    def step(gradient, w, layers):
        w -= gradient(w)
        layers.append(1)
        return w.sum()

    w = np.array([1.0, 2.0])
    layers = []
    assert remote(step)(lambda w: 3 * w, w, layers) == -6
    assert w.tolist() == [-2, -4]
    assert layers == [1]


def test_an_error_arrives_with_its_name_and_line(remote):
    with pytest.raises(Exception, match=r"by zero\n  at line \d+: .*1 / 0") as caught:
        remote(lambda: 1 / 0)()
    assert caught.typename == "ZeroDivisionError"
    assert repr(caught.value) == "ZeroDivisionError('division by zero')"
