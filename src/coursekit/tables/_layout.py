"""Find the header, and the rows of data among titles and notes."""

from collections.abc import Sequence
from itertools import islice
from statistics import mode
from unicodedata import normalize

from ._options import Options
from ._rows import OTHER_ENCODING, Rows
from ._values import is_number

HEAD = 1000  # rows in which the header is sought
NOT_PARTED = (
    "If spaces separate the columns, pass sep=' '; if something else does, pass that."
)


def key(name: str) -> str:
    """Return what is left of a name without its case and padding."""
    return " ".join(normalize("NFKC", name).casefold().split())


def _filled(row: Sequence[str]) -> int:
    return len(row) - row.count("")


def _width(row: Sequence[str]) -> int:
    """Count the fields up to the last one that is filled."""
    return max((i for i, text in enumerate(row, 1) if text), default=0)


def find_header(rows: Rows, wanted: list[str], names: list[str]) -> int:
    """Return the header's line, or 0 if `names` are given and the file has none."""
    head = {n: [*map(key, row)] for n, row in islice(rows.items(), HEAD)}
    # A title may be one of the names, but it fills fewer fields.
    half = mode(map(_width, head.values())) / 2
    if names:
        if (most := max(map(len, head.values()))) < len(names):
            fault = f"There are {len(names)} names, but no row has over {most} fields."
            raise ValueError(f"{fault} {NOT_PARTED}")
        own = {"", *map(key, names)}
        return next(
            (n for n, r in head.items() if {*r} <= own and _filled(r) >= half), 0
        )
    lines = [n for n, row in head.items() if {*map(key, wanted)} <= {*row}] or [*head]
    return next((n for n in lines if _filled(head[n]) > half), lines[0])


def find_column(name: str, header: Sequence[str], needed: int) -> int:
    """Return the position of a name. Case counts only if it tells two apart."""
    alike = [i for i, text in enumerate(header) if key(text) == key(name)]
    found = [i for i in alike if header[i] == name.strip()] or alike
    if not found:
        fix = (
            "Check the spelling. If the file has no header, pass names=[...], with a "
            f"name for every column. Do the names look garbled? {OTHER_ENCODING}"
        )
        fix = NOT_PARTED if len(header) < max(2, needed) else fix
        raise ValueError(f"There is no column {name!r}, only {[*header][:30]}. {fix}")
    if len(found) > 1:
        names = [f"{t}_{i + 1}" if i in found[1:] else t for i, t in enumerate(header)]
        raise ValueError(
            f"Columns {found[0] + 1} and {found[1] + 1} are both called {name!r}. "
            f"To tell them apart, pass names={names}."
        )
    return found[0]


def find_data(
    rows: Rows, line: int, header: Sequence[str], options: Options
) -> tuple[Rows, list[str]]:
    """Return the rows under the header, all of its length, and any doubts."""
    size, named, doubts, notes = len(header), _width(header), [], []
    repeat = rows.get(line) if named > 1 else None  # one word could be a category
    data = {n: row for n, row in rows.items() if n > line and row != repeat}
    for n, row in reversed(data.items()):
        is_sparse = len(row) < named or _filled(row) == 1 < named - 1
        if not is_sparse or any(map(is_number, row)):
            break
        notes.append(n)
    if notes:
        first = [data.pop(n) for n in notes][-1]
        doubts.append(
            f"The end of the file, from line {notes[-1]} ({max(first)!r}), looks like "
            f"a note, and was left out. To confirm, pass {options.skipping(*notes)}."
        )
    if not data:
        raise ValueError(f"There are no rows of data under the names {list(header)}.")
    usual, uneven = mode(map(len, data.values())), []
    for n, row in data.items():
        if any(row[size:]):
            fault = (
                f"Line {n} has {len(row)} fields, {[*row]}, but there are {size} names."
            )
            if usual <= size:
                fix = f"Put quotes around the value, or pass {options.skipping(n)}."
            elif size == 1:
                fix = "If that is one value, as in 1,5, pass sep=';'."
            else:
                names = [*(f"column {i + 1}" for i in range(usual - size)), *header]
                fix = f"If the first column has no name, pass names={names}."
            raise ValueError(f"{fault} {fix}")
        if len(row) < named or size < len(row) != usual:
            uneven.append(n)
    if uneven:
        doubts.append(
            f"Line {uneven[0]} has {len(data[uneven[0]])} fields for {named} names "
            f"(such lines: {len(uneven)}). They were filled in from the left, so see "
            "that no value has moved. To leave it out, pass "
            f"{options.skipping(uneven[0])}."
        )
    return {n: (row + ("",) * size)[:size] for n, row in data.items()}, doubts
