"""Names for the kinds of value that the kit passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Labels: TypeAlias = NDArray[Any]
Examples: TypeAlias = tuple[Array, Array]  # inputs and targets
Seed: TypeAlias = int | np.random.Generator | None
