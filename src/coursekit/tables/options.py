"""The options for reading a table, and the doubts that they settle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from coursekit._base.checks import check_count, check_option


class Doubt(ValueError):
    """A table can be read in two ways. Each reading has the options that choose it."""

    def __init__(self, finding: str, readings: dict[str, dict[str, Any]]) -> None:
        super().__init__(finding, readings)
        self.finding = finding
        self.readings = readings

    def __str__(self) -> str:
        sentences = [self.finding]
        for meaning, options in self.readings.items():
            spelled = ", ".join(f"{name}={value!r}" for name, value in options.items())
            sentences.append(f"If {meaning}, pass {spelled}.")
        return " ".join(sentences)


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
    accounting: bool = False
    names: list[str] = field(default_factory=list)
    skip_lines: list[int] = field(default_factory=list)
    keep_lines: list[int] = field(default_factory=list)
    na_values: list[str] | None = None
    keep_values: list[str] = field(default_factory=list)
    pad_rows: bool = False
    merge_spellings: bool | None = None

    @classmethod
    def given(cls, options: dict[str, Any], numeric: list[str]) -> Self:
        for name in "decimal", "accounting":
            if options.get(name) and not numeric:
                raise ValueError(f"{name} acts on numeric columns. Name some.")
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

    def _with(self, name: str, *items: int | str) -> dict[str, Any]:
        """Return an option that lists these items, and those that it has already."""
        given = getattr(self, name) or []
        return {name: sorted({*given, *items})}

    def adding(self, name: str, *items: int | str) -> str:
        return f"{name}={self._with(name, *items)[name]}"

    def skip_or_keep(self, finding: str, lines: list[int]) -> Doubt:
        skip = self._with("skip_lines", *lines)
        keep = self._with("keep_lines", *lines)
        return Doubt(finding, {"that is not data": skip, "it is data": keep})

    def gap_or_value(self, finding: str, text: str) -> Doubt:
        gap = self._with("na_values", text)
        value = self._with("keep_values", text)
        return Doubt(finding, {"it marks a gap": gap, "it is a real value": value})
