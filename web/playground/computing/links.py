"""A state as the part of an address after the #. ../README.md gives the form."""

import base64
import json
import re
import zlib
from functools import lru_cache
from urllib.parse import unquote

from .state import NAMES, Refused, State, checked

VERSIONS = ("v=1", "v=2")
PACKED = ("removed", "added", "box", "names")
LISTS = ("inputs", "hidden", "query", "edits")
NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,20})(\.[0-9]+)?(e[-+]?[0-9]+)?")
LONGEST = 500_000  # bytes, unpacked; several times what the most points need


@lru_cache(maxsize=1)
def _pack(*values: object) -> str:
    text = json.dumps(dict(zip(PACKED, values)), separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpack(text: str) -> dict[str, object]:
    unpacker = zlib.decompressobj()  # its checksum notices a changed character
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), LONGEST)
        if unpacker.eof:
            found = json.loads(content)
            return {name: found[name] for name in PACKED}
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        pass
    raise Refused("the points in it are damaged")


def _value(text: str) -> object:
    return json.loads(text) if NUMBER.fullmatch(text) else text


def _item(text: str) -> object:
    """Read one item of a list. An edit's numbers are joined by underscores."""
    if "_" in text:
        return [_value(part) for part in text.split("_")]
    return _value(text)


def _item_text(item: object) -> str:
    if isinstance(item, tuple):
        return "_".join(str(part) for part in item)
    return str(item)


def _version(state: State) -> str:
    """Return the first version that can hold a state, which most editions can open."""
    plain_network = state.inputs == State.inputs and not (state.edits or state.edited)
    return "v=1" if plain_network and state.data != "rings" else "v=2"


def write(state: State) -> str:
    usual = checked({"data": state.data})
    parts = [f"data={state.data}"]
    for name in NAMES:
        value = getattr(state, name)
        if name in PACKED or value == getattr(usual, name):
            continue
        if name in LISTS:
            value = ",".join(_item_text(item) for item in value)
        parts.append(f"{name}={value}")
    own = [getattr(state, name) for name in PACKED]
    if any(own):
        parts.append(f"points={_pack(*own)}")
    # The version stands last, so that a link that was cut short is noticed.
    return "&".join([*parts, _version(state)])


def read(link: str) -> State:
    *parts, last = unquote(link).split("&")
    if not re.fullmatch("v=[1-9][0-9]*", last):
        raise Refused("it is damaged: its end is missing or changed")
    if last not in VERSIONS:
        raise Refused("it is from a newer edition of the book")
    texts = {}
    for part in parts:
        name, _, text = part.partition("=")
        if name in texts:
            raise Refused("it is damaged: a setting stands in it twice")
        texts[name] = text
    own = _unpack(texts.pop("points")) if "points" in texts else {}
    values = {name: _value(text) for name, text in texts.items() if name not in LISTS}
    for name in LISTS:
        if name in texts:
            values[name] = [_item(item) for item in texts[name].split(",") if item]
    state = checked(values | own)
    if VERSIONS.index(last) < VERSIONS.index(_version(state)):
        raise Refused("it is damaged: it has a setting that its version does not have")
    return state
