"""Translate between a `State` and the page's state, which remembers more.

A state's `removed` counts within one sample and one split, as its recipe does. The
page's `erased` names rows of the whole data, which are the same in every sample.

A state has the edits of its own network. The page has those of each, by its mark.
"""

from dataclasses import replace

from .aliases import Json
from .edits import network_mark
from .points import ABOUT_SAMPLE, data_rows, points_of
from .state import State, checked


def _with_own_edits(state: State, by_mark: Json) -> State:
    if not by_mark:
        return state
    mark = network_mark(state, points_of(state))
    edits = checked({"edits": by_mark.get(str(mark), ())}).edits
    return replace(state, edits=edits, edited=mark) if edits else state


def from_page(page: Json) -> State:
    values = dict(page)
    erased = set(values.pop("erased", ()))
    by_mark = values.pop("edits", {})
    sample = checked({name: page[name] for name in ABOUT_SAMPLE if name in page})
    removed = [i for i, row in enumerate(data_rows(sample)) if row in erased]
    return _with_own_edits(checked(values | {"removed": removed}), by_mark)


def for_page(state: State) -> Json:
    values = dict(vars(state))
    rows = data_rows(state)
    values["erased"] = [rows[i] for i in values.pop("removed")]
    mark = values.pop("edited")
    values["edits"] = {str(mark): state.edits} if state.edits else {}
    return values
