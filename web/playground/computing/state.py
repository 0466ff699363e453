"""All that decides what the playground shows. It is checked once, as it comes in."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from .aliases import Box, Edit, Point, Value
from .inputs import INPUTS, offered
from .presets import COLORS, MOST_POINTS, PRESETS, Preset
from .settings import (
    BIAS,
    LARGEST_WEIGHT,
    LAST_EPOCH,
    MOST_EDITS,
    MOST_LAYERS,
    MOST_UNITS,
    SEEDS,
    SETTINGS,
)

Check: TypeAlias = Callable[[object], bool]

LARGEST = 1e15
LONGEST_NAME = 40


class Refused(ValueError):
    """Something cannot be done. The message is a sentence for the reader."""


@dataclass(frozen=True)
class State:
    """A link leaves out what is at its default, so no default may change."""

    data: str = "spirals"
    size: int = 200
    noise: float = 0.05
    held: int = 40
    seed: int = 0

    metric: str = "euclidean"
    standardize: int = 0
    k: int | str = 1
    weighting: str = "uniform"
    width: float | str = 0.2
    degree: int = 0
    condense: int = 0
    query: tuple[float, ...] = ()

    inputs: tuple[str, ...] = ("x1", "x2")
    hidden: tuple[int, ...] = (8, 8)
    activation: str = "tanh"
    rate: float = 0.01
    momentum: float = 0.9
    batch: int | str = 16
    decay: float = 0
    start: int = 0  # the seed of the weights and of the batches
    epoch: int = 0
    edits: tuple[Edit, ...] = ()  # weights that were set by hand
    edited: int = 0  # the mark of the network that they were set in

    challenge: str = ""

    # A moved point is one removed and one added. Training rows are numbered first.
    removed: tuple[int, ...] = ()
    added: tuple[Point, ...] = ()
    # Pasted points bring these. Otherwise they are the preset's.
    box: Box | tuple[()] = ()
    names: tuple[str, ...] = ()  # of the two axes, then of the classes

    @property
    def preset(self) -> Preset:
        return PRESETS[self.data]

    @property
    def classifies(self) -> bool:
        return bool(self.preset.classes)

    @property
    def used_inputs(self) -> list[str]:
        """The inputs that are switched on and suit the task, in the diagram's order."""
        return [name for name in offered(self.classifies) if name in self.inputs]

    @property
    def given(self) -> int:
        """The number of points that the preset gives."""
        return self.size if self.preset.code else 0

    def edits_at(self, epoch: int) -> list[Edit]:
        return [edit for edit in self.edits if edit[0] == epoch]


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= 10 * LARGEST


def _is_weight(value: Any) -> bool:
    return _is_number(value) and abs(value) <= LARGEST_WEIGHT


def _is_name(value: object) -> bool:
    return type(value) is str and len(value) <= LONGEST_NAME


def _whole(allowed: range) -> Check:
    return lambda value: type(value) is int and value in allowed


def _list(is_item: Check, sizes: Container[int] | None = None) -> Check:
    def accepts(value: object) -> bool:
        if type(value) is not tuple:
            return False
        if sizes is not None and len(value) not in sizes:
            return False
        return all(is_item(item) for item in value)

    return accepts


def _one_of(choices: Iterable[Value]) -> Check:
    written = {repr(choice) for choice in choices}  # 1.0 equals 1, but is no count
    return lambda value: repr(value) in written


_is_four_numbers = _list(_is_number, sizes=[4])
_is_class = _whole(range(len(COLORS)))
_is_flag = _whole(range(2))


def _is_point(value: Any) -> bool:
    return _is_four_numbers(value) and _is_class(value[2]) and _is_flag(value[3])


def _is_box(value: Any) -> bool:
    if not _is_four_numbers(value):
        return False
    left, right, bottom, top = value
    return min(right - left, top - bottom) > 1e-100


_is_epoch = _whole(range(LAST_EPOCH + 1))
EDIT: list[Check] = [
    _is_epoch,
    _whole(range(MOST_LAYERS + 1)),
    _whole(range(BIAS, MOST_UNITS)),
    _whole(range(MOST_UNITS)),
    _is_weight,
]


def _is_edit(value: object) -> bool:
    if type(value) is not tuple or len(value) != len(EDIT):
        return False
    return all(accepts(part) for accepts, part in zip(EDIT, value))


ACCEPTS: dict[str, Check] = {
    **{name: _one_of(setting.choices) for name, setting in SETTINGS.items()},
    "seed": _whole(range(SEEDS)),
    "start": _whole(range(SEEDS)),
    "epoch": _is_epoch,
    "edits": _list(_is_edit, sizes=range(MOST_EDITS + 1)),
    "edited": _whole(range(2**32)),
    "inputs": _list(_one_of(INPUTS), sizes=range(len(INPUTS) + 1)),
    "hidden": _list(_whole(range(1, MOST_UNITS + 1)), sizes=range(MOST_LAYERS + 1)),
    "query": _list(_is_number, sizes=[0, 2]),
    "challenge": lambda value: type(value) is str,
    "removed": _list(_whole(range(MOST_POINTS))),
    "added": _list(_is_point),
    "box": lambda value: value == () or _is_box(value),
    "names": _list(_is_name, sizes=[0, 2, 5]),
}
NAMES = [field.name for field in fields(State)]


def _frozen(value: object) -> object:
    """Turn JSON's lists into tuples."""
    if type(value) is list:
        return tuple(_frozen(item) for item in value)
    return value


def checked(given: Mapping[str, object]) -> State:
    """Return the state with these values, and its preset's defaults for the rest."""
    values: dict[str, Any] = {name: _frozen(value) for name, value in given.items()}
    for name, value in values.items():
        if name not in ACCEPTS or not ACCEPTS[name](value):
            raise Refused(f"its setting “{name[:20]}” is unknown or has a wrong value")
    preset = PRESETS[values.get("data", State.data)]
    values = preset.defaults | values
    state = State(**values)
    gone = {row for row in state.removed if row < state.given}
    size_fits = state.size in preset.sizes
    removed_fit = len(gone) == len(state.removed)
    names_fit = len(state.names) in (0, 2 + len(preset.classes))
    if not (size_fits and removed_fit and names_fit):
        raise Refused("its settings do not fit its data")
    count = state.given - len(gone) + len(state.added)
    if count > MOST_POINTS:
        raise Refused(f"it has {count:,} points, and the limit is {MOST_POINTS:,}")
    return state
