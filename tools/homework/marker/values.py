"""Turn values into JSON and back. Unlike unpickling, decoding runs no code."""

import base64
import io
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from coursekit.exercises.comparing import plain
from coursekit.exercises.wording import text

# The parts of the kit whose objects, such as a fitted model, may be an answer.
KIT = ("coursekit.neighbors.", "coursekit.networks.", "coursekit.evaluation")
CONTAINERS: dict[str, type] = {"list": list, "tuple": tuple, "set": set}

Function = Callable[..., Any]


@dataclass(repr=False)
class Opaque:
    """Stands for a value that cannot be sent. It equals no right answer."""

    shown: str

    def __repr__(self) -> str:
        return self.shown


def _in_kit(thing: object) -> bool:
    return str(getattr(thing, "__module__", "")).startswith(KIT)


def _array(value: object) -> str:
    file = io.BytesIO()
    np.save(file, np.asarray(value), allow_pickle=False)
    return base64.b64encode(file.getvalue()).decode()


def encode(value: Any, lend: Callable[[Function], int] | None = None) -> list[Any]:
    """Return `value` in JSON's types. For a function, `lend` gives a number."""
    if isinstance(value, np.generic) and value.dtype != object:
        return ["scalar", _array(value)]
    if value is None or isinstance(value, bool | str):
        return ["plain", value]
    if value is ...:
        return ["ellipsis"]
    if isinstance(value, Integral):
        return ["plain", plain(int(value))]
    if isinstance(value, Real):
        return ["plain", float(value)]
    if callable(value) and lend:
        return ["function", lend(value), text(value)]
    if callable(value) and _in_kit(value):  # a network's activation
        return ["kit function", value.__module__, value.__name__]
    for kind in filter(_in_kit, type(value).__mro__):
        if hasattr(value, "__dict__"):
            return ["kit object", kind.__module__, kind.__name__, encode(vars(value))]
    if isinstance(value, Mapping):
        return ["dict", [encode(pair, lend) for pair in value.items()]]
    if hasattr(value, "__array__"):
        if np.asarray(value).dtype.hasobject:
            return encode(np.asarray(value).tolist(), lend)
        return ["array", _array(value)]
    if isinstance(value, Iterable):
        items = [encode(item, lend) for item in value]
        if isinstance(value, set | frozenset):
            return ["set", items]
        return ["tuple" if isinstance(value, tuple) else "list", items]
    return ["opaque", text(value)]


def _from_kit(module: str, name: str) -> Any:
    thing = getattr(sys.modules.get(module), name, None)
    return thing if _in_kit(thing) else None


def _kit_object(kind: Any, attributes: dict[str, Any]) -> object:
    thing = object.__new__(kind)
    for name, value in attributes.items():
        if not callable(getattr(kind, name, None)):  # the methods stay the kit's
            vars(thing)[name] = value
    return thing


def decode(data: Any, borrow: Callable[[int, str], Function] | None = None) -> Any:
    """Undo `encode`. `borrow` makes a function from its number and its name."""
    match data:
        case ["plain", None | bool() | int() | float() | str() as value]:
            return plain(value)
        case ["ellipsis"]:
            return ...
        case ["array" | "scalar" as kind, str(content)]:
            array = np.load(io.BytesIO(base64.b64decode(content)), allow_pickle=False)
            return array[()] if kind == "scalar" else np.array(array)
        case ["list" | "tuple" | "set" as kind, items]:
            return CONTAINERS[kind](decode(item, borrow) for item in items)
        case ["dict", pairs]:
            return dict(decode(pair, borrow) for pair in pairs)
        case ["function", int(number), str(name)] if borrow:
            return borrow(number, name)
        case ["kit function", module, str(name)] if not borrow:
            return _from_kit(module, name) or Opaque(name)
        case ["kit object", module, str(name), attributes]:
            kind = _from_kit(module, name)
            return _kit_object(kind, decode(attributes)) if kind else Opaque(name)
        case ["opaque", str(shown)]:
            return Opaque(shown)
    raise ValueError("This is not an encoded value.")
