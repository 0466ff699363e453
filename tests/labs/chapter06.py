"""What lab 6 says will happen."""

import numpy as np

from tests.labs.trying import Try

RETURN = "    return local_fit(x[:, None], y, q, w, p)[0]"
NO_NOISE = {"noise = 0.05": "noise = 0"}
HIGH_DEGREE = {"degree = 1": "degree = 8"}


def errors(lab):
    """Return the errors at each query: the polynomial's, then the average's."""
    return np.array(list(lab.fits.values())) - lab.f(lab.x)


def rms(values):
    return np.sqrt(np.mean(values**2))


def the_average_is_late_and_the_line_is_not(after, before):
    line, average = errors(after)
    assert average.mean() < -0.03
    assert abs(line.mean()) < 0.02
    assert rms(average) > rms(line) > rms(errors(before)[0])


def only_the_line_leaves_the_range(after, before):
    line, average = after.fits.values()
    assert 0 <= average.min() < average.max() < 1 + 1e-9
    assert line[0] < -0.05


def it_is_worse_than_the_line(after, before):
    assert rms(errors(after)[0]) > rms(errors(before)[0])


def without_noise_it_is_exact(after, before):
    assert "Degree 8: error 0.000" in after.printed


TRIES = [
    Try(
        1,
        {RETURN: f"    w[x > q] = 0\n{RETURN}"},
        the_average_is_late_and_the_line_is_not,
    ),
    Try(
        2,
        {"x + np.sin(6 * x) / 8": "1.0 * (x > 0.1)"} | NO_NOISE,
        only_the_line_leaves_the_range,
    ),
    Try(3, HIGH_DEGREE, it_is_worse_than_the_line),
    Try(3, HIGH_DEGREE | NO_NOISE, without_noise_it_is_exact),
]
