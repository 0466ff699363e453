"""Notice when an answer computes with fewer digits than its check asks for.

The result alone cannot tell: it may be converted back, be a label, or be far off
because a subtraction lost the digits that were left.
"""

from types import FrameType
from typing import Any

import numpy as np

from coursekit.exercises.libraries import in_library

DIGITS = {"float32": 7, "float16": 3}


def too_few_digits(frame: FrameType, event: str, value: Any) -> str:
    """Return advice, if an event of a `Watched` answer shows such numbers."""
    if event == "c_call":
        seen = [getattr(value, "__self__", None)]  # the x of x.tolist()
    elif event == "return":
        seen = [value]
        if not in_library(frame):
            seen += frame.f_locals.values()
    elif event == "call":
        seen = list(frame.f_locals.values())
    else:
        seen = []
    for thing in seen:
        name = _type_of_numbers(thing)
        if name in DIGITS:
            return (
                f"Your code computes in {name}, which keeps only about {DIGITS[name]} "
                "digits. That alone can cause this difference: use float64."
            )
    return ""


def _type_of_numbers(thing: object) -> str:
    dtype = getattr(thing, "dtype", None)
    if isinstance(dtype, np.dtype):
        return dtype.type.__name__  # far quicker than str(dtype)
    return str(dtype).removeprefix("torch.")
