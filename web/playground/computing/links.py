"""A state as the part of an address after the #. CONTRIBUTING.md gives the form."""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from .state import NAMES, Refused, State, checked

VERSION = 1
PACKED = ("removed", "added", "box", "names")
LISTS = ("hidden", "query")
LONGEST = 500_000  # bytes, unpacked; several times what the most points need


@lru_cache(maxsize=1)
def _pack(*values: Any) -> str:
    text = json.dumps(dict(zip(PACKED, values)), separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpack(text: str) -> dict[str, Any]:
    unpacker = zlib.decompressobj()  # its checksum notices a changed character
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), LONGEST)
        if unpacker.eof:
            found = json.loads(content)
            return {name: found[name] for name in PACKED}
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        pass
    raise Refused("the points in it are damaged")


def _value(text: str) -> Any:
    is_number = re.fullmatch(r"-?(0|[1-9][0-9]{0,20})(\.[0-9]+)?(e[-+]?[0-9]+)?", text)
    return json.loads(text) if is_number else text


def write(state: State) -> str:
    usual, parts = checked({"data": state.data}), [f"data={state.data}"]
    for name in NAMES:
        if name not in PACKED and (value := getattr(state, name)) != getattr(
            usual, name
        ):
            text = ",".join(map(str, value)) if name in LISTS else value
            parts.append(f"{name}={text}")
    if any(own := [getattr(state, name) for name in PACKED]):
        parts.append(f"points={_pack(*own)}")
    # The version stands last, so that a link that was cut short is noticed.
    return "&".join([*parts, f"v={VERSION}"])


def read(link: str) -> State:
    *parts, last = unquote(link).split("&")
    if not re.fullmatch("v=[1-9][0-9]*", last):
        raise Refused("it is damaged: its end is missing or changed")
    if last != f"v={VERSION}":
        raise Refused("it is from a newer edition of the book")
    texts = dict(part.partition("=")[::2] for part in parts)
    if len(texts) < len(parts):
        raise Refused("it is damaged: a setting stands in it twice")
    own = _unpack(texts.pop("points")) if "points" in texts else {}
    lists = {n: texts.pop(n).split(",") for n in LISTS if n in texts}
    return checked(
        {name: _value(text) for name, text in texts.items()}
        | {name: [_value(text) for text in lists[name] if text] for name in lists}
        | own
    )
