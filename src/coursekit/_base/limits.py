"""Sizes past which a job would end in a `MemoryError`, or never."""

# What is counted, the most that is allowed, and a way down. The API page lists them.
LIMITS = {
    "hidden units": (50_000, "Use smaller layers."),
    "network weights": (100_000_000, "Use smaller layers, or fewer features."),
    "unit outputs in a batch": (200_000_000, "Lower batch_size."),
    "Hopfield units": (20_000, "Use shorter patterns, such as smaller pictures."),
    "entries in a trace": (
        100_000_000,
        "Trace a smaller case, or call recall or query, which keep only the result.",
    ),
    "neighbors to return": (100_000_000, "Lower k, or pass fewer rows at a time."),
    "class probabilities": (100_000_000, "Pass fewer rows at a time, or call predict."),
    "hash tables": (10_000, "Lower tables, or use an exact search."),
    "numbers in the hash tables": (
        500_000_000,
        "Lower tables, or use an exact search.",
    ),
    "terms in a local fit": (2_000, "Lower the degree, or use fewer features."),
    "products to try one width": (
        100_000_000_000,
        "Pass a number as the width, lower the degree, or choose it on fewer rows.",
    ),
    "distances": (500_000_000, "Pass fewer rows at a time, or use LinearSearch."),
    "one-hot values": (500_000_000, "Merge rare categories, or leave the column out."),
    "bytes in a table's file": (
        100_000_000,
        "Save fewer rows or columns in a file of their own.",
    ),
    "pasted characters": (
        2_000_000,
        "Paste fewer rows or columns, or save them in a file for read_table.",
    ),
    "cells in a table": (
        20_000_000,
        "Save fewer rows or columns in a file of their own.",
    ),
    "points in a picture": (10_000, "Draw a part, such as every hundredth: X[::100]."),
    "curves or classes in a picture": (10, "Draw fewer: there are ten colors."),
    "bars in a picture": (50, "Draw fewer, or use draw.curves."),
    "small pictures side by side": (100, "Draw a part, such as images[:100]."),
    "pixels in a picture": (300_000, "Draw a part, such as image[::4, ::4]."),
    "pictures in one run": (
        20,
        "Collect the results in your loop, and draw them once, after it.",
    ),
}


def check_size(size: int, what: str) -> None:
    """Refuse at once a size past its limit."""
    limit, fix = LIMITS[what]
    if size > limit:
        raise ValueError(
            f"That makes {size:,} {what}, and the limit is {limit:,}. {fix}"
        )
