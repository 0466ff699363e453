"""Cut long work into blocks, which bounds its memory and lets it report progress."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

BLOCK = 2**18  # numbers in one temporary array: 2 MB, which stays in the cache
PATIENCE = 10.0  # processor seconds, after which work is long


def blocks(n_rows: int, row_size: int = 1, budget: int = BLOCK) -> list[slice]:
    """Cut the rows into runs of at most `budget` numbers, and at least one row."""
    step = max(1, budget // row_size)
    return [slice(i, min(i + step, n_rows)) for i in range(0, n_rows, step)]


def with_progress(parts: Sequence[T], work: str) -> Iterator[T]:
    """Yield the parts of some work. If it proves long, print how far it has come."""
    start = time.process_time()
    shown = ""
    for done, part in enumerate(parts, start=1):
        yield part
        if time.process_time() - start > PATIENCE:
            line = f"\r{work}: {100 * done // len(parts)}%"
            if line != shown:
                print(line, end="", file=sys.stderr, flush=True)
                shown = line
    if shown:
        print(file=sys.stderr)
