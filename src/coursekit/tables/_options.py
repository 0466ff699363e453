"""The options of `read_table`, checked at the door."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from coursekit._base.checks import check_count, check_option


def as_list(name: str, value: object) -> list[Any]:
    """Let a single name or number stand for a list of one."""
    if isinstance(value, Mapping):
        raise ValueError(f"{name} must be one list, not a dictionary.")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [value]


def as_texts(name: str, value: object) -> list[str]:
    return [str(item) for item in as_list(name, value)]


def as_lines(name: str, value: object) -> list[int]:
    return [check_count(name, item) for item in as_list(name, value)]


@dataclass
class Options:
    sheet: str | None = None
    encoding: str | None = None
    sep: str | None = None
    quotechar: str | None = None
    decimal: str | None = None
    names: list[str] = field(default_factory=list)
    skip_lines: list[int] = field(default_factory=list)
    keep_lines: list[int] = field(default_factory=list)
    na_values: list[str] | None = None
    keep_values: list[str] = field(default_factory=list)
    pad_rows: bool = False
    merge_spellings: bool | None = None

    @classmethod
    def given(cls, options: dict[str, Any]) -> Self:
        known = [option.name for option in fields(cls)]
        if unknown := sorted(options.keys() - known):
            raise ValueError(f"There is no option {unknown[0]!r}, only {known}.")
        return cls(**{name: v for name, v in options.items() if v is not None})

    def __post_init__(self) -> None:
        self.names = as_texts("names", self.names)
        self.skip_lines = as_lines("skip_lines", self.skip_lines)
        self.keep_lines = as_lines("keep_lines", self.keep_lines)
        self.keep_values = as_texts("keep_values", self.keep_values)
        if self.na_values is not None:
            self.na_values = as_texts("na_values", self.na_values)
        is_character = isinstance(self.sep, str) and len(self.sep) == 1
        if self.sep is not None and not is_character:
            raise ValueError(f"sep={self.sep!r} must be one character, like ';'.")
        if self.quotechar not in (None, '"', "'", ""):
            raise ValueError(f"quotechar={self.quotechar!r} must be a quote, or ''.")
        if self.decimal is not None:
            check_option("decimal", self.decimal, [".", ","])

    def lines_to_skip(self, last: int) -> list[int]:
        if max(self.skip_lines, default=0) > last:
            raise ValueError(
                f"{self.adding('skip_lines')} is past the last line, {last}."
            )
        return self.skip_lines

    def adding(self, name: str, *items: int | str) -> str:
        """Spell an option that lists these items, and those that it has already."""
        given = getattr(self, name) or []
        return f"{name}={sorted({*given, *items})}"

    def skip_or_keep(self, lines: list[int]) -> str:
        skip = self.adding("skip_lines", *lines)
        keep = self.adding("keep_lines", *lines)
        return f"If that is not data, pass {skip}. If it is, pass {keep}."

    def gap_or_value(self, text: str) -> str:
        gap = self.adding("na_values", text)
        value = self.adding("keep_values", text)
        return f"If it marks a gap, pass {gap}. If it is a real value, pass {value}."
