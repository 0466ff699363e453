"""Find the header, and the rows of data among titles and notes."""

import unicodedata
from collections.abc import Sequence
from itertools import islice
from statistics import mode
from typing import Any

from ._options import Options
from ._rows import Rows, split_rows
from ._values import is_number

HEAD = 1000  # rows in which the header is sought


def key(name: str) -> str:
    """Return what is left of a name without its case and padding."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def _width(row: Sequence[str]) -> int:
    """Count the fields up to the last one that is filled."""
    return max((i for i, text in enumerate(row, 1) if text), default=0)


def _holding(rows: Rows, wanted: list[str]) -> list[int]:
    keys = set(map(key, wanted))
    return [n for n, row in rows.items() if keys <= set(map(key, row))]


def find_header(
    rows: Rows, wanted: list[str], options: Options
) -> tuple[int, Sequence[str]]:
    """Return the header's line, or 0 if the file has none, and the columns' names."""
    head = dict(islice(rows.items(), HEAD))
    width = mode(map(_width, head.values()))
    if names := options.names:
        if (most := max(map(len, head.values()))) < len(names):
            raise ValueError(
                f"There are {len(names)} names, but no row has over {most} fields. "
                "If blanks part the columns, pass sep=' '."
            )
        own = {"", *map(key, names)}  # the file's header may have some of these names
        found = (n for n, row in head.items() if set(map(key, row)) <= own)
        return next((n for n in found if _filled(head[n]) >= width / 2), 0), names
    lines = _holding(head, wanted) or list(head)
    # A title may be one of the names, but it fills fewer fields.
    line = next((n for n in lines if _filled(head[n]) > width / 2), lines[0])
    return line, head[line]


def find_column(name: str, header: Sequence[str]) -> int | None:
    """Return the position of a name. Case counts only if it tells two apart."""
    alike = [i for i, text in enumerate(header) if key(text) == key(name)]
    found = [i for i in alike if header[i] == name.strip()] or alike
    if len(found) > 1:
        names = [f"{t}_{i + 1}" if i in found[1:] else t for i, t in enumerate(header)]
        raise ValueError(
            f"Columns {found[0] + 1} and {found[1] + 1} are both called {name!r}. "
            f"To tell them apart, pass names={names}."
        )
    return found[0] if found else None


def why_not_found(wanted: list[str], lines: list[str], dialect: dict[str, Any]) -> str:
    """Return advice for names that no row holds."""
    for sep in ",;\t|:；， ":
        other = dialect | {"delimiter": sep, "quotechar": None}
        unquoted = [line.replace('"', "") for line in lines[:HEAD]]
        if sep != dialect["delimiter"] and _holding(
            split_rows(unquoted, other), wanted
        ):
            return f"To part the columns at {sep!r}, pass sep={sep!r}."
    return (
        "Check the spelling. If the file has no header, pass names=[...], with a name "
        "for every column. If the names look garbled, pass encoding=, such as 'gbk'."
    )


def find_data(
    rows: Rows, line: int, header: Sequence[str], options: Options
) -> tuple[Rows, list[str]]:
    """Return the rows under the header, all of its length, and any doubts."""
    size, named = len(header), _width(header)
    repeat = rows.get(line) if named > 1 else None  # one word could be a category
    data = {n: row for n, row in rows.items() if n > line and row != repeat}
    notes, doubts = [], []
    for n, row in reversed(data.items()):
        is_sparse = len(row) < named or _filled(row) == 1 < named - 1
        if not is_sparse or any(map(is_number, row)):
            break
        notes.append(n)
    if len(notes) == len(data):
        raise ValueError(f"There are no rows of data under the names {list(header)}.")
    if notes:
        first = [data.pop(n) for n in notes][-1]
        doubts.append(
            f"The end of the file, from line {notes[-1]} ({max(first)!r}), looks like "
            f"a note, and was left out. To confirm, pass {options.skipping(*notes)}."
        )
    usual, uneven = mode(map(len, data.values())), []
    for n in [n for n, row in data.items() if len(row) != size]:
        row = data[n]
        if any(row[size:]):
            raise ValueError(_too_long(n, row, header, usual, options))
        if len(row) < named or size < len(row) != usual:
            uneven.append((n, len(row)))
        data[n] = (row + ("",) * size)[:size]
    if uneven:
        doubts.append(
            f"Line {uneven[0][0]} has {uneven[0][1]} fields for {named} names (such "
            f"lines: {len(uneven)}). They were filled in from the left, so see that no "
            f"value has moved. To leave it out, pass {options.skipping(uneven[0][0])}."
        )
    return data, doubts


def _too_long(
    n: int, row: Sequence[str], header: Sequence[str], usual: int, options: Options
) -> str:
    fault = f"Line {n} has {len(row)} fields, {list(row)}, but there are {len(header)}"
    if usual <= len(header):
        return (
            f"{fault} names. Put quotes around a value that holds the separator, or "
            f"pass {options.skipping(n)}."
        )
    if len(header) == 1:
        return f"{fault} names. If that is one value, as in 1,5, pass sep=';'."
    extra = [f"column {i + 1}" for i in range(usual - len(header))]
    return (
        f"{fault} names. If the first column has no name, pass names="
        f"{[*extra, *header]}; if another has none, put the new name in its place."
    )
