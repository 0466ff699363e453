"""Find the header, and the rows of data among titles and notes."""

from collections.abc import Sequence
from itertools import islice
from statistics import mode
from unicodedata import normalize

from ._options import Options
from ._rows import OTHER_ENCODING, Rows
from .numerals import is_number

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
    head = {n: [key(text) for text in row] for n, row in islice(rows.items(), HEAD)}
    # A title may be one of the names, but it fills fewer fields.
    half = mode(_width(row) for row in head.values()) / 2
    if names:
        most = max(len(row) for row in head.values())
        if most < len(names):
            fault = f"There are {len(names)} names, but no row has over {most} fields."
            raise ValueError(f"{fault} {NOT_PARTED}")
        allowed = {key(name) for name in names} | {""}
        for line, row in head.items():
            if allowed.issuperset(row) and _filled(row) >= half:
                return line
        return 0
    needed = {key(name) for name in wanted}
    lines = [n for n, row in head.items() if needed.issubset(row)] or list(head)
    return next((n for n in lines if _filled(head[n]) > half), lines[0])


def find_column(name: str, header: list[str], needed: int) -> int:
    """Return the position of a name. Case counts only if it tells two apart."""
    alike = [i for i, text in enumerate(header) if key(text) == key(name)]
    found = [i for i in alike if header[i] == name.strip()] or alike
    if not found:
        fix = (
            "Check the spelling. If the file has no header, pass names=[...], with a "
            f"name for every column. Do the names look garbled? {OTHER_ENCODING}"
        )
        if len(header) < max(2, needed):
            fix = NOT_PARTED
        raise ValueError(f"There is no column {name!r}, only {header[:30]}. {fix}")
    if len(found) > 1:
        names = header.copy()
        for i in found[1:]:
            names[i] += f"_{i + 1}"
        raise ValueError(
            f"Columns {found[0] + 1} and {found[1] + 1} are both called {name!r}. "
            f"To tell them apart, pass names={names}."
        )
    return found[0]


def _notes_at_end(data: Rows, named: int) -> list[int]:
    """Return the last lines, as far as they fill few fields and hold no number."""
    notes = []
    for line, row in reversed(data.items()):
        is_short = len(row) < named
        is_one_of_many = _filled(row) == 1 and named > 2
        if not (is_short or is_one_of_many) or any(is_number(text) for text in row):
            break
        notes.append(line)
    return notes[::-1]


def _uneven_lines(data: Rows, header: list[str], options: Options) -> list[int]:
    """Return the lines of an odd length, and refuse one with a value past the names."""
    size = len(header)
    named = _width(header)
    usual = mode(len(row) for row in data.values())
    uneven = []
    for n, row in data.items():
        if any(row[size:]):
            if usual <= size:
                fix = f"Put quotes around the value, or pass {options.skipping(n)}."
            elif size == 1:
                fix = "If that is one value, as in 1,5, pass sep=';'."
            else:
                names = [f"column {i + 1}" for i in range(usual - size)] + header
                fix = f"If the first column has no name, pass names={names}."
            raise ValueError(
                f"Line {n} has {len(row)} fields, {list(row)}, but there are {size} "
                f"names. {fix}"
            )
        is_oddly_long = len(row) > size and len(row) != usual
        if len(row) < named or is_oddly_long:
            uneven.append(n)
    return uneven


def find_data(
    rows: Rows, line: int, header: list[str], options: Options
) -> tuple[Rows, list[str]]:
    """Return the rows under the header, all of its length, and any doubts."""
    named = _width(header)
    repeat = rows.get(line) if named > 1 else None  # one word could be a category
    data = {n: row for n, row in rows.items() if n > line and row != repeat}
    doubts = []
    if notes := _notes_at_end(data, named):
        doubts.append(
            f"The end of the file, from line {notes[0]} ({max(data[notes[0]])!r}), "
            "looks like a note, and was left out. To confirm, pass "
            f"{options.skipping(*notes)}."
        )
        for n in notes:
            del data[n]
    if not data:
        raise ValueError(f"There are no rows of data under the names {header}.")
    if uneven := _uneven_lines(data, header, options):
        doubts.append(
            f"Line {uneven[0]} has {len(data[uneven[0]])} fields for {named} names "
            f"(such lines: {len(uneven)}). They were filled in from the left, so see "
            "that no value has moved. To leave it out, pass "
            f"{options.skipping(uneven[0])}."
        )
    padding = ("",) * len(header)
    return {n: (row + padding)[: len(header)] for n, row in data.items()}, doubts
