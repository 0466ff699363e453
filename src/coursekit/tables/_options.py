"""The options of `read_table`, checked at the door."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from coursekit._base.checks import check_option


def as_list(value: object) -> list[Any]:
    """Let a single name or number stand for a list of one."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [value]


def as_texts(name: str, value: object) -> list[str]:
    if isinstance(value, Mapping):
        raise ValueError(f"{name} must be one list, not a dictionary.")
    return [str(item) for item in as_list(value)]


@dataclass
class Options:
    encoding: str | None = None
    sep: str | None = None
    quotechar: str | None = None
    decimal: str | None = None
    names: list[str] = field(default_factory=list)
    na_values: list[str] | None = None
    skip_lines: list[int] = field(default_factory=list)

    @classmethod
    def given(cls, options: dict[str, Any]) -> Self:
        known = [option.name for option in fields(cls)]
        if unknown := sorted(options.keys() - known):
            raise ValueError(f"There is no option {unknown[0]!r}, only {known}.")
        return cls(**{name: v for name, v in options.items() if v is not None})

    def __post_init__(self) -> None:
        self.names = as_texts("names", self.names)
        self.skip_lines = as_list(self.skip_lines)
        if self.na_values is not None:
            self.na_values = as_texts("na_values", self.na_values)
        is_character = isinstance(self.sep, str) and len(self.sep) == 1
        if self.sep is not None and not is_character:
            raise ValueError(
                f"sep={self.sep!r} must be one character, like ';' or ' '."
            )
        if self.quotechar not in (None, '"', "'", ""):
            raise ValueError(f"quotechar={self.quotechar!r} must be a quote, or ''.")
        if self.decimal is not None:
            check_option("decimal", self.decimal, [".", ","])

    def skipping(self, *lines: int) -> str:
        """Spell the option that leaves out these lines too."""
        numbers = {int(line) for line in [*self.skip_lines, *lines]}
        return f"skip_lines={sorted(numbers)}"
