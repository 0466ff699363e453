"""Names for the kinds of value that the playground passes around."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Targets: TypeAlias = NDArray[Any]  # the classes' numbers, or the values of a curve
Model: TypeAlias = Callable[[Array], Array]

Box: TypeAlias = tuple[float, float, float, float]  # left, right, bottom, top
Point: TypeAlias = tuple[float, float, int, int]  # across, up, class, 1 if held out
# After which epoch, in which layer of weights, from which unit, to which, and the value
Edit: TypeAlias = tuple[int, int, int, int, float]
Part: TypeAlias = Literal["train", "held"]
Value: TypeAlias = float | str  # of a setting

Json: TypeAlias = dict[str, Any]  # types.d.ts gives the fields
Variables: TypeAlias = dict[str, Any]  # what some lines of a recipe have defined
