"""The options of `read_table`, checked at the door."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any, Self

from coursekit._checks import check_option


def as_list(value: Any) -> list[Any]:
    """Let a single name or number stand for a list of one."""
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    return [value] if is_one else list(value)


@dataclass
class Options:
    encoding: str | None = None
    sep: str | None = None
    quotechar: str | None = None
    names: list[str] | None = None
    skip_lines: list[int] = field(default_factory=list)
    na_values: list[str] | None = None
    decimal: str | None = None
    replace: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def given(cls, options: dict[str, Any]) -> Self:
        known = [option.name for option in fields(cls)]
        if unknown := sorted(options.keys() - known):
            raise ValueError(f"There is no option {unknown[0]!r}, only {known}.")
        return cls(**{name: v for name, v in options.items() if v is not None})

    def __post_init__(self) -> None:
        self.sep = " " if self.sep == r"\s+" else self.sep  # as pandas spells it
        if self.sep is not None and not (
            isinstance(self.sep, str) and len(self.sep) == 1
        ):
            raise ValueError(f"sep={self.sep!r} must be one character, such as ';'.")
        if self.quotechar not in (None, '"', "'", ""):
            raise ValueError(f"quotechar={self.quotechar!r} must be a quote, or ''.")
        if self.decimal is not None:
            check_option("decimal", self.decimal, [".", ","])
        if self.names is not None:
            self.names = [str(name).strip() for name in as_list(self.names)]
            if not self.names:
                raise ValueError("names must list a name for every column.")
        if self.na_values is not None:
            if isinstance(self.na_values, Mapping):
                raise ValueError("na_values must be one list, for all the columns.")
            self.na_values = [str(mark).strip() for mark in as_list(self.na_values)]
        self.skip_lines = as_list(self.skip_lines)
        if not all(isinstance(n, Integral) and int(n) > 0 for n in self.skip_lines):
            raise ValueError("skip_lines must list line numbers, which start at 1.")
        if not isinstance(self.replace, Mapping) or not all(
            old and isinstance(old, str) and isinstance(new, str)
            for old, new in self.replace.items()
        ):
            raise ValueError("replace must map text to text, as in {'mm': ''}.")

    def skipping(self, *lines: int) -> str:
        """Spell the option that leaves out these lines too."""
        return f"skip_lines={sorted(map(int, {*self.skip_lines, *lines}))}"
