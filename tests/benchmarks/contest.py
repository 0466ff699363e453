"""Time the kit beside a peer: interleaved, on one thread, with the answers compared."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

from threadpoolctl import threadpool_limits

from tests.memory import traced


@dataclass
class Contest:
    """Two ways to do one job. `agree` asserts on both results, and may add a remark."""

    ours: Callable
    peer: Callable
    agree: Callable


@dataclass
class Row:
    """A line of the speed table. `prepare(scale)` makes the data and the contest."""

    work: str
    peer: str
    target: float | None
    prepare: Callable
    generated: bool = True  # if so, it also runs at ten times the size
    target_at_any_size: bool = False


def timed(function):
    start = time.process_time()
    result = function()
    return time.process_time() - start, result


def run(row, scale=1, rounds=5, patience=8.0):
    """Return a table line of medians. Slow contests stop after `patience` seconds."""
    with threadpool_limits(1):
        contest = row.prepare(scale)
        peak = traced(contest.ours)[0] / 1e6  # doubles as the warm-up
        ours, peer = [], []
        while len(ours) < rounds and sum(ours) + sum(peer) < patience:
            our_time, our_result = timed(contest.ours)
            peer_time, peer_result = timed(contest.peer)
            ours.append(our_time)
            peer.append(peer_time)
        remark = contest.agree(our_result, peer_result) or ""
    ratio = statistics.median(a / b for a, b in zip(ours, peer))
    target = ""
    if row.target and (scale == 1 or row.target_at_any_size):
        target = f"≤ {row.target:g}"
        if ratio > row.target:
            target += ", **missed**"
    cells = [
        row.work + (f" (× {scale})" if scale > 1 else ""),
        row.peer + (f"; {remark}" if remark else ""),
        f"{statistics.median(ours):.3f}",
        f"{statistics.median(peer):.3f}",
        f"{ratio:.2g}",
        target,
        f"{peak:.0f}",
    ]
    return "| " + " | ".join(cells) + " |"
