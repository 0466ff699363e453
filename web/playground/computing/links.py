"""A state as the part of an address after the #. ../README.md gives the form."""

import base64
import json
import re
import zlib
from functools import lru_cache
from urllib.parse import unquote

from .state import NAMES, Refused, State, checked

VERSION = 1
PACKED = ("removed", "added", "box", "names")
LISTS = ("hidden", "query")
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


def write(state: State) -> str:
    usual = checked({"data": state.data})
    parts = [f"data={state.data}"]
    for name in NAMES:
        value = getattr(state, name)
        if name in PACKED or value == getattr(usual, name):
            continue
        if name in LISTS:
            value = ",".join(str(item) for item in value)
        parts.append(f"{name}={value}")
    own = [getattr(state, name) for name in PACKED]
    if any(own):
        parts.append(f"points={_pack(*own)}")
    # The version stands last, so that a link that was cut short is noticed.
    return "&".join([*parts, f"v={VERSION}"])


def read(link: str) -> State:
    *parts, last = unquote(link).split("&")
    if not re.fullmatch("v=[1-9][0-9]*", last):
        raise Refused("it is damaged: its end is missing or changed")
    if last != f"v={VERSION}":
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
            values[name] = [_value(item) for item in texts[name].split(",") if item]
    return checked(values | own)
