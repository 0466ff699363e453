"""The keys of chapter 6's questions, computed."""

import numpy as np
import pytest

from coursekit.neighbors import LocallyWeightedRegressor, local_fit
from tests.questions.keys import key, letters


def predict(x, y, queries, K, degree=1):
    return LocallyWeightedRegressor(K, degree=degree).fit(x, y).predict(queries)


def test_q6_1_a_local_line_continues_a_line():
    x = np.arange(11)
    found = np.round([predict(x, 3 * x, [12], K) for K in (2, 5, 100)], 6)
    assert predict(x, 3 * x, [12], 5, degree=0) < 30
    assert key("6.1") == letters(
        A=(found < 30).all(),
        B=(found == 30).all(),
        C=((found > 30) & (found < 36)).all(),
        D=(found == 36).all(),
    )


def test_q6_2_straight_fits_give_a_curve_that_bends_everywhere():
    x = np.arange(6)
    curve = predict(x, x**2, np.linspace(0, 5, 101), K=2)
    has_straight_piece = (abs(np.diff(curve, 2)) < 1e-9).any()
    one_fit = local_fit(x[:, None], x**2, 2, np.exp(-((x - 2) ** 2)), degree=1)
    assert key("6.2") == letters(
        A=has_straight_piece,
        B=has_straight_piece,
        C=not has_straight_piece,
        D=len(one_fit) > 2,
    )


def test_q6_3_only_the_ratios_of_the_weights_matter():
    x, y, w = np.random.default_rng(0).random((3, 8))

    def line(x, y, w):
        return np.polyfit(x, y, 1, w=np.sqrt(w))

    before = line(x, y, w)
    assert key("6.3") == letters(
        A=np.allclose(before, line(x, y, w + 1)),
        B=np.allclose(before, line(x, y, 5 * w)),
        C=np.allclose(before, line(*np.tile([x, y, w], 2))),
        D=np.allclose(before, line([*x, 100], [*y, -100], [*w, 0])),
    )


def test_q6_4_a_factor_on_the_residual_is_squared():
    y, g = np.array([0, 20]), np.array([1, 1 / 3])
    found = min(range(21), key=lambda constant: np.sum((g * (y - constant)) ** 2))
    assert np.average(y, weights=g) == pytest.approx(5)
    assert np.average(y, weights=g**-2) == pytest.approx(18)
    assert key("6.4") == letters(
        A=found == 2, B=found == 5, C=found == 10, D=found == 18
    )


@pytest.mark.parametrize("K", [1, 3, 30])
def test_q6_5_a_line_does_not_mend_a_bend(K):
    x = np.arange(-2, 3)
    average, line, parabola = (predict(x, x**2, [0], K, p).round(9) for p in range(3))
    assert parabola == 0
    assert key("6.5") == letters(
        A=average > line == 0,
        B=average == line > 0,
        C=average > line > 0,
        D=average == line == 0,
    )


def test_q6_6_degree_two_is_exact_up_to_parabolas():
    x, queries = np.linspace(-1, 1, 21), np.linspace(-1, 1, 34)

    def is_exact(f):
        return np.allclose(predict(x, f(x), queries, K=1, degree=2), f(queries))

    assert key("6.6") == letters(
        A=is_exact(lambda x: 5 - 2 * x),
        B=is_exact(abs),
        C=is_exact(lambda x: 3 * x**2 + x),
        D=is_exact(lambda x: x**3 - x),
    )
