"""Translate between the two ways to name an erased point.

A state's `removed` counts within one sample and one split, as its recipe does. The
page's `erased` names rows of the whole data, which are the same in every sample.
"""

from .aliases import Json
from .points import ABOUT_SAMPLE, data_rows
from .state import State, checked


def from_page(page: Json) -> State:
    values = dict(page)
    erased = set(values.pop("erased", ()))
    sample = checked({name: page[name] for name in ABOUT_SAMPLE if name in page})
    removed = [i for i, row in enumerate(data_rows(sample)) if row in erased]
    return checked(values | {"removed": removed})


def for_page(state: State) -> Json:
    values = dict(vars(state))
    rows = data_rows(state)
    values["erased"] = [rows[i] for i in values.pop("removed")]
    return values
