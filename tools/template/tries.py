"""What lab XX says will happen."""

from types import SimpleNamespace

from tests.labs.trying import Try


# Each claim gets the lab's names, with the edit and without it.
def the_mass_decides_alone(after: SimpleNamespace, before: SimpleNamespace) -> None:
    short, long = after.model.predict([[35, 5000], [55, 5000]])
    assert short == long
    assert after.error > before.error


def corners_are_much_worse(after: SimpleNamespace, before: SimpleNamespace) -> None:
    assert after.error > 2 * before.error


TRIES = [
    Try(
        1,
        {'second = "bill_depth_mm"': 'second = "body_mass_g"'},
        the_mass_decides_alone,
    ),
    Try(2, {"mean(axis=0)": "max(axis=0)"}, corners_are_much_worse),
]
