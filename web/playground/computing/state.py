"""All that decides what the playground shows. It is checked once, as it comes in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from .presets import MOST_POINTS, PRESETS, Box, Preset
from .settings import LAST_EPOCH, MOST_LAYERS, MOST_UNITS, SEEDS, SETTINGS

Point: TypeAlias = tuple[float, float, int, int]  # across, up, class, 1 if held out

LARGEST, LONGEST_NAME = 1e15, 40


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

    hidden: tuple[int, ...] = (8, 8)
    activation: str = "tanh"
    rate: float = 0.01
    momentum: float = 0.9
    batch: int | str = 16
    decay: float = 0
    start: int = 0  # the seed of the weights and of the batches
    epoch: int = 0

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
    def given(self) -> int:
        """The number of points that the preset gives."""
        return self.size if self.preset.code else 0


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= 10 * LARGEST


def _below(stop: int, start: int = 0) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and start <= value < stop


def _list(is_item: Callable[[Any], bool], *sizes: int) -> Callable[[Any], bool]:
    def accepts(value: Any) -> bool:
        fits = type(value) is tuple and (not sizes or len(value) in sizes)
        return fits and all(map(is_item, value))

    return accepts


def _is_point(p: Any) -> bool:
    return _list(_is_number, 4)(p) and _below(3)(p[2]) and _below(2)(p[3])


def _is_box(b: Any) -> bool:
    return b == () or _list(_is_number, 4)(b) and min(b[1] - b[0], b[3] - b[2]) > 1e-100


def _one_of(choices: Sequence[Any]) -> Callable[[Any], bool]:
    written = {*map(repr, choices)}  # 1.0 equals 1, but is no count
    return lambda value: repr(value) in written


ACCEPTS: dict[str, Callable[[Any], bool]] = {
    **{name: _one_of([*setting.choices]) for name, setting in SETTINGS.items()},
    "seed": _below(SEEDS),
    "start": _below(SEEDS),
    "epoch": _below(LAST_EPOCH + 1),
    "hidden": _list(_below(MOST_UNITS + 1, 1), *range(MOST_LAYERS + 1)),
    "query": _list(_is_number, 0, 2),
    "challenge": lambda value: type(value) is str,
    "removed": _list(_below(MOST_POINTS)),
    "added": _list(_is_point),
    "box": _is_box,
    "names": _list(lambda s: type(s) is str and len(s) <= LONGEST_NAME, 0, 2, 5),
}
NAMES = [field.name for field in fields(State)]


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if type(value) is list else value


def checked(given: dict[str, Any]) -> State:
    """Return the state with these values, and its preset's defaults for the rest."""
    given = {name: _frozen(value) for name, value in given.items()}
    for name, value in given.items():
        if name not in ACCEPTS or not ACCEPTS[name](value):
            raise Refused(f"its setting “{name[:20]}” is unknown or has a wrong value")
    state = State(**PRESETS[given.get("data", State.data)].defaults | given)
    gone = {row for row in state.removed if row < state.given}
    if (
        state.size not in state.preset.sizes
        or len(gone) < len(state.removed)
        or len(state.names) not in (0, 2 + len(state.preset.classes))
    ):
        raise Refused("its settings do not fit its data")
    if (count := state.given - len(gone) + len(state.added)) > MOST_POINTS:
        raise Refused(f"it has {count:,} points, and the limit is {MOST_POINTS:,}")
    return state
